#include "sim/ballistics/Resistance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace glacis {
namespace {

/// The formulas for rods, HEAT and HE hold to this angle.
constexpr double steepestDeg = 89;

double ricochetChanceAt(const RicochetAngles& angles, double angleDeg) {
    // A plate modelled at exactly one of the angles comes out a little to either side in single precision.
    constexpr double toleranceDeg = 1e-4;
    if (angleDeg >= angles.allDeg - toleranceDeg) {
        return 1;
    }
    if (angleDeg >= angles.halfDeg - toleranceDeg) {
        return 0.5 + 0.5 * std::max(0.0, angleDeg - angles.halfDeg) / (angles.allDeg - angles.halfDeg);
    }
    return angleDeg <= angles.noneDeg + toleranceDeg
               ? 0
               : 0.5 * (angleDeg - angles.noneDeg) / (angles.halfDeg - angles.noneDeg);
}

void weighRicochet(Resistance& resistance, const ShotParameters& parameters, double angleDeg, double thicknessMm) {
    const ShellRules& forShell = parameters.rules.forShell(parameters.shell.type);
    const double overmatchMm = parameters.rules.overmatchRatio * thicknessMm;
    const double usual = forShell.ricochet ? ricochetChanceAt(*forShell.ricochet, angleDeg) : 0;
    resistance.ricochetChance = usual;
    if (parameters.shell.calibreMm >= parameters.rules.noRicochetRatio * thicknessMm) {
        resistance.isTooThinToDeflect = usual > 0;
        resistance.ricochetChance = 0;
    } else if (forShell.overmatchEnters && parameters.shell.calibreMm > overmatchMm * (1 + 1e-12)) {
        resistance.ricochetChance = 0;
    } else if (forShell.overmatchedRicochet && parameters.shell.calibreMm >= overmatchMm * (1 - 1e-12)) {
        resistance.ricochetChance = ricochetChanceAt(*forShell.overmatchedRicochet, angleDeg);
    }
    resistance.overmatch = resistance.ricochetChance < usual;
}

/// Takes the running maximum down the rows, so that more slope never helps the shell.
double slopeFactorAt(const ShotParameters& parameters, double angleDeg, double thicknessMm) {
    const double logRatio = std::log(std::clamp(thicknessMm / parameters.shell.calibreMm, 0.25, 2.0));
    double lastDeg = 0;
    double lastFactor = 0;
    for (const SlopeRow& row : parameters.rules.slopeFactors) {
        const double factor = std::max(lastFactor, parameters.shell.type == ShellType::Apcr
                                                       ? row.apcrFactor
                                                       : row.apFactor * std::exp(row.apExponent * logRatio));
        if (angleDeg <= row.angleDeg) {
            return lastFactor == 0 ? factor
                                   : std::lerp(lastFactor, factor, (angleDeg - lastDeg) / (row.angleDeg - lastDeg));
        }
        lastDeg = row.angleDeg;
        lastFactor = factor;
    }
    return lastFactor;
}

/// The formula for the speed that is left, in terms of penetration.
void weighPassing(Resistance& resistance, const Layer& layer, const ShotParameters& parameters) {
    constexpr double plugKgM3 = 7850;
    const Shell& shell = parameters.shell;
    const double cosine = layer.box ? 1 : std::max(std::cos(glm::radians(layer.angleDeg)), 1e-9);
    const double z = layer.nominalMm * layer.materialFactor / shell.calibreMm / std::pow(cosine, 0.75);
    const double plugKg = plugKgM3 * std::numbers::pi * std::pow(shell.calibreMm / 1000, 3) * z / 4;
    const double exponent = parameters.rules.deMarre.speedExponent;
    resistance.passingPower = std::min(8.0, 2 + z / 3) / exponent;
    resistance.passingKeeps = std::pow(shell.massKg / (shell.massKg + plugKg / 3), exponent);
}

} // namespace

Resistance resistanceOf(const Layer& layer, const ShotParameters& parameters, bool mayRicochet) {
    const Rules& rules = parameters.rules;
    const Shell& shell = parameters.shell;
    const ShellRules& forShell = rules.forShell(shell.type);
    const double thicknessMm = layer.nominalMm * layer.materialFactor;
    Resistance resistance{.spacedFactor = layer.kind == LayerKind::Main ? 1 : forShell.spacedFactor};
    if (losesSpeed(parameters)) {
        weighPassing(resistance, layer, parameters);
    }
    if (layer.box) {
        resistance.effectiveMm = thicknessMm * resistance.spacedFactor;
        return resistance;
    }
    if (mayRicochet) {
        weighRicochet(resistance, parameters, layer.angleDeg, thicknessMm);
    }
    double normalisationDeg = forShell.normalisationDeg;
    if (shell.calibreMm > rules.normalisationRatio * thicknessMm) {
        normalisationDeg *= rules.normalisationGain * shell.calibreMm / (rules.normalisationRatio * thicknessMm);
    }
    resistance.normalisationDeg = std::min(normalisationDeg, layer.angleDeg);
    const double angleDeg = layer.angleDeg - resistance.normalisationDeg;
    const bool hasFactors = !rules.slopeFactors.empty();
    if (hasFactors && isFullBore(shell.type)) {
        resistance.slopeFactor = slopeFactorAt(parameters, angleDeg, thicknessMm);
    }
    const double slope = resistance.slopeFactor
                             ? *resistance.slopeFactor
                             : 1 / std::cos(glm::radians(hasFactors ? std::min(angleDeg, steepestDeg) : angleDeg));
    resistance.effectiveMm = thicknessMm * slope * resistance.spacedFactor;
    if (shell.type == ShellType::Apfsds && shell.rod && rules.penetration == PenetrationSource::Speed) {
        resistance.rodGain =
            std::pow(std::cos(glm::radians(std::min(angleDeg, steepestDeg))), -rules.longRod.slopeExponent);
    }
    return resistance;
}

double leftAfterMm(const Resistance& resistance, double arrivingMm) {
    const double penetrationMm = arrivingMm - resistance.reactiveMm;
    const double effectiveMm = resistance.effectiveMm.value_or(0) - resistance.reactiveMm;
    const double power = resistance.passingPower;
    return penetrationMm <= effectiveMm ? 0
                                        : penetrationMm * resistance.passingKeeps *
                                              std::pow(1 - std::pow(effectiveMm / penetrationMm, power), 1 / power);
}

double neededBeforeMm(const Resistance& resistance, double leftMm) {
    const double effectiveMm = resistance.effectiveMm.value_or(0) - resistance.reactiveMm;
    const double power = resistance.passingPower;
    return resistance.reactiveMm +
           (leftMm == 0 ? effectiveMm
                        : std::pow(std::pow(leftMm / resistance.passingKeeps, power) + std::pow(effectiveMm, power),
                                   1 / power));
}

void addReactive(Resistance& resistance, const Reactive& reactive, ShellType type) {
    resistance.reactiveMm = isChemical(type) ? reactive.chemicalMm : reactive.kineticMm;
    resistance.effectiveMm = resistance.effectiveMm.value_or(0) + resistance.reactiveMm;
}

double keptAcrossGap(const Layer& before, const Layer& layer, const ShotParameters& parameters) {
    const double gapM = std::max(0.0, glm::distance(before.point, layer.point) - before.nominalMm / 1000);
    // Behind a tile that a tandem charge has set off, the main charge has yet to fire.
    return before.tileState == TileState::Defeated
               ? 1
               : std::max(0.0, 1 - parameters.rules.forShell(parameters.shell.type).gapLossPerM * gapM);
}

} // namespace glacis
