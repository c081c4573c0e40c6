#include "sim/ballistics/Penetration.h"

#include "sim/ballistics/Flight.h"

namespace glacis {

bool usesFormula(const Shell& shell, const Rules& rules) {
    return hasFormula(shell) && (rules.penetration == PenetrationSource::Speed || shell.penetration.empty());
}

double formulaPenetrationMm(const Shell& shell, const Rules& rules, double speedMps) {
    if (shell.type == ShellType::Apfsds && shell.rod) {
        const LongRodFormula& formula = rules.longRod;
        const double speedKmS = std::max(speedMps, 1e-3) / 1000;
        return formula.factor * shell.rod->lengthMm /
               std::tanh(0.283 + 0.0656 * shell.rod->lengthMm / shell.rod->diameterMm) *
               std::sqrt(formula.rodKgM3 / formula.plateKgM3) *
               std::exp(-formula.strengthMpa / (formula.rodKgM3 * speedKmS * speedKmS));
    }
    const DeMarreFormula& formula = rules.deMarre;
    return 100 * std::pow(speedMps / shell.deMarreK.value_or(infinity), formula.speedExponent) *
           std::pow(shell.massKg, formula.massExponent) / std::pow(shell.calibreMm / 100, formula.calibreExponent);
}

double arrivalSpeedMps(const ShotParameters& parameters) {
    if (parameters.speedMps) {
        return *parameters.speedMps;
    }
    const Flight flight(parameters.shell, parameters.rules.penetration == PenetrationSource::Speed
                                              ? parameters.rules
                                              : Rules{.flight = FlightModel::Drag});
    FlightState state = flight.launch(boreAt(0));
    flight.flyUntil(state, [&](const FlightState& now) { return parameters.rangeM - now.positionM.z; });
    return state.speedMps();
}

double arrivalPenetrationMm(const ShotParameters& parameters) {
    return parameters.penetrationShare *
           (usesFormula(parameters.shell, parameters.rules)
                ? formulaPenetrationMm(parameters.shell, parameters.rules, arrivalSpeedMps(parameters))
                : tablePenetrationMm(parameters.shell, parameters.rangeM));
}

} // namespace glacis
