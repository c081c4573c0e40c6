#include "app/cli/Command.h"

#include "editor/checks/Problem.h"
#include "editor/checks/leaks/FindLeaks.h"
#include "sim/format/VehicleFile.h"

namespace glacis::cli {
namespace {

Result<Report> runCheck(const Arguments& arguments) {
    GLACIS_TRY(const Vehicle vehicle, loadVehicle(arguments.text("FILE")));
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const LeakReport leaks =
        findLeaks(vehicle, std::make_shared<TriangleIndex>(vehicle.model), MeshTopology(vehicle.mesh()));
    const std::vector<Problem> problems = findProblems({vehicle, parts, measurePlates(vehicle), &leaks});
    Report report{.text = problems.empty() ? "No problems found\n" : ""};
    report.json["problems"] = toJsonList(problems, [&](const Problem& problem) {
        report.text += fmt::format("{}: {} [{}]\n", nameOf(problem.severity), problem.message, nameOf(problem.kind));
        report.failed = report.failed || problem.severity == Severity::Error;
        return Json{{"id", nameOf(problem.kind)},
                    {"severity", nameOf(problem.severity)},
                    {"message", problem.message},
                    {"point",
                     toJson(tidied((problem.placeM.empty() ? boundsInUse(vehicle, parts) : problem.placeM).centre()))}};
    });
    return report;
}

} // namespace

Command checkCommand() {
    return {"check",
            "List a vehicle's problems. It exits 1 if any is an error",
            "check tank.gvehicle --json",
            {{"FILE", "", "A .gvehicle file", Need::Required}},
            runCheck};
}

} // namespace glacis::cli
