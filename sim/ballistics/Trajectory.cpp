#include "sim/ballistics/Trajectory.h"

#include "sim/ballistics/Aim.h"
#include "sim/ballistics/Penetration.h"
#include "sim/core/Text.h"

namespace glacis {
namespace {

constexpr double mostRows = 1e6;

Result<FlightState> endOf(const Flight& flight, const TrajectoryRequest& request) {
    FlightState state = flight.launch(boreAt(request.elevationDeg));
    if (request.endM) {
        if (!flight.flyUntil(state, [&](const FlightState& now) { return *request.endM - now.positionM.z; })) {
            return fail("at {}° the shell never gets to {} m: it has all but stopped at {} m",
                        formatNumber(request.elevationDeg, 3), formatNumber(*request.endM),
                        formatNumber(state.positionM.z));
        }
        state.positionM.z = *request.endM;
        return state;
    }
    if (flight.gravityMps2() == 0 || request.elevationDeg < 0 ||
        !flight.flyUntil(state, [](const FlightState& now) { return std::max(now.positionM.y, now.velocityMps.y); })) {
        return fail("the shell never comes back to the muzzle's height, so give the range at which to end");
    }
    state.positionM.y = 0;
    return state;
}

} // namespace

Result<std::vector<TrajectoryRow>> flyTrajectory(const Shell& shell, const Rules& rules,
                                                 const TrajectoryRequest& request) {
    const Flight flight(shell, rules, axisX * std::abs(request.crosswindMps));
    GLACIS_TRY(const FlightState end, endOf(flight, request));
    if (!(end.positionM.z / request.stepM <= mostRows)) {
        return fail("steps of {} m over {} m would make more than the limit of {}", request.stepM,
                    formatNumber(end.positionM.z), counted(static_cast<std::size_t>(mostRows), "row"));
    }
    // A formula that stands in for a table goes by the speed of a level shot with drag, as it does for a probe.
    const Flight probe(shell, Rules{.flight = FlightModel::Drag});
    const bool followsProbe = usesFormula(shell, rules) && rules.penetration == PenetrationSource::Table;
    FlightState probed = probe.launch(boreAt(0));
    bool probeFlies = followsProbe;
    std::vector<TrajectoryRow> rows;
    const auto addRow = [&](const FlightState& state, double rangeM) {
        probeFlies =
            probeFlies && probe.flyUntil(probed, [=](const FlightState& now) { return rangeM - now.positionM.z; });
        const double penetrationMm =
            usesFormula(shell, rules) ? formulaPenetrationMm(shell, rules, (followsProbe ? probed : state).speedMps())
                                      : tablePenetrationMm(shell, rangeM);
        rows.push_back(
            {rangeM, state.timeS, state.speedMps(), state.positionM.y + 0.0, state.positionM.x + 0.0, penetrationMm});
    };
    FlightState state = flight.launch(boreAt(request.elevationDeg));
    addRow(state, 0);
    // A step that the end falls on, to the millimetre, is not listed twice.
    while (static_cast<double>(rows.size()) * request.stepM < end.positionM.z - std::min(1e-3, request.stepM / 2)) {
        const double rangeM = static_cast<double>(rows.size()) * request.stepM;
        flight.flyUntil(state, [=](const FlightState& now) { return rangeM - now.positionM.z; });
        addRow(state, rangeM);
    }
    if (end.timeS > 0) {
        addRow(end, end.positionM.z);
    }
    return rows;
}

Result<double> elevationToLandAt(const Shell& shell, const Rules& rules, double rangeM, double crosswindMps) {
    const tl::expected<double, OutOfReach> elevationDeg =
        elevationFor(Flight(shell, rules, axisX * crosswindMps), rangeM);
    if (!elevationDeg) {
        return fail("{} cannot reach {} m. Its longest range is {} m, at an elevation of {}°", shell.name,
                    formatNumber(rangeM), formatNumber(elevationDeg.error().longestM, 0),
                    formatNumber(elevationDeg.error().elevationDeg));
    }
    return *elevationDeg;
}

std::string trajectoryCsv(const std::vector<TrajectoryRow>& rows) {
    std::string text = "range_m,time_s,speed_mps,height_m,drift_m,penetration_mm\n";
    for (const TrajectoryRow& row : rows) {
        text += fmt::format("{},{},{},{},{},{}\n", formatNumber(row.rangeM, 3), formatNumber(row.timeS, 6),
                            formatNumber(row.speedMps, 4), formatNumber(row.heightM, 4), formatNumber(row.driftM, 4),
                            formatNumber(row.penetrationMm, 3));
    }
    return text;
}

} // namespace glacis
