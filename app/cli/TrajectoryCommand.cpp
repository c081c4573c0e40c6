#include "app/cli/Firing.h"
#include "sim/ballistics/Solver.h"
#include "sim/ballistics/Trajectory.h"

namespace glacis::cli {
namespace {

Result<TrajectoryRequest> requestOf(const Arguments& arguments, const ShotParameters& parameters) {
    GLACIS_CHECK(arguments.oneOf({"--elevation", "--to"}));
    GLACIS_TRY(const std::optional<double> elevationDeg, arguments.number("--elevation", {-90, 90}));
    GLACIS_TRY(const std::optional<double> toM, arguments.number("--to", limits::rangeM));
    GLACIS_TRY(const std::optional<double> windMps, arguments.number("--crosswind", {-200, 200}));
    GLACIS_TRY(const std::optional<double> stepM, arguments.number("--step", {0.001, limits::rangeM.max}));
    GLACIS_TRY(const std::optional<double> endM, arguments.number("--max-range", limits::rangeM));
    TrajectoryRequest request{elevationDeg.value_or(0), windMps.value_or(0), stepM.value_or(TrajectoryRequest{}.stepM),
                              endM ? endM : toM};
    if (toM) {
        GLACIS_TRY(request.elevationDeg, withContext("--to", elevationToLandAt(parameters.shell, parameters.rules, *toM,
                                                                               request.crosswindMps)));
    }
    return request;
}

Result<Report> runTrajectory(const Arguments& arguments) {
    GLACIS_TRY(Firing firing, firingOf(arguments));
    firing.rules = arguments.has("--rules") ? firing.rules : Reference<Rules>{"physical"};
    GLACIS_TRY(const ShotParameters parameters, loadShotParameters(firing));
    GLACIS_TRY(const TrajectoryRequest request, requestOf(arguments, parameters));
    GLACIS_TRY(const std::vector<TrajectoryRow> rows,
               withContext(arguments.has("--to") ? "--to" : "--max-range",
                           flyTrajectory(parameters.shell, parameters.rules, request)));
    Report report;
    if (rows.size() == 1 && !request.endM) {
        report.warnings.emplace_back(
            "A level shot is under the muzzle's height at once. Give --max-range to follow it");
    }
    if (request.crosswindMps != 0 &&
        (parameters.rules.flight != FlightModel::Drag || parameters.shell.drag == DragModel::None)) {
        report.warnings.emplace_back("--crosswind has no effect, since this flight has no drag");
    }
    if (!arguments.has("--json")) {
        report.text = trajectoryCsv(rows);
        return report;
    }
    const auto rowJson = [](const TrajectoryRow& row) {
        return Json{{"range_m", row.rangeM},   {"time_s", row.timeS},   {"speed_mps", row.speedMps},
                    {"height_m", row.heightM}, {"drift_m", row.driftM}, {"penetration_mm", row.penetrationMm}};
    };
    report.json = {{"elevation_deg", request.elevationDeg}, {"rows", toJsonList(rows, rowJson)}};
    return report;
}

} // namespace

Command trajectoryCommand() {
    return {"trajectory",
            "Fire from sea level, and print the flight as CSV",
            "trajectory --shell '75 mm PzGr 39' --to 2000 --crosswind 5",
            {shellOption,
             {"--rules", "R", "A built-in rule set or a JSON file (default: physical)"},
             {"--elevation", "DEG", "Raise the gun by this much"},
             {"--to", "RANGE", "Or find the low elevation that lands at this range"},
             {"--crosswind", "MPS", "A wind square across the line of fire"},
             {"--step", "M", "The level range between rows (default: 100)"},
             {"--max-range", "M", "End at this range, with no ground in the way"}},
            runTrajectory};
}

} // namespace glacis::cli
