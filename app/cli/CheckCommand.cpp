#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/vehicle/Problem.h"
#include "editor/vehicle/leaks/FindLeaks.h"
#include "sim/format/VehicleFile.h"

namespace glacis::cli {
namespace {

Result<Report> runCheck(const Arguments& arguments) {
    if (isLevelFile(arguments.text("FILE"))) {
        return checkLevel(arguments.text("FILE"));
    }
    GLACIS_TRY(const Vehicle vehicle, loadVehicle(arguments.text("FILE")));
    const IdTable<Part, PartMeasures> parts = measureParts(vehicle);
    const auto index = std::make_shared<const TriangleIndex>(vehicle.model);
    const LeakReport leaks = findLeaks(vehicle, index, MeshTopology(vehicle.mesh()));
    Report report = noProblems();
    for (const Problem& problem : findProblems({vehicle, parts, measurePlates(vehicle), &leaks, index})) {
        addProblem(report, nameOf(problem.kind), problem.severity, problem.message,
                   (problem.placeM.empty() ? boundsInUse(vehicle, parts) : problem.placeM).centre());
    }
    return report;
}

} // namespace

Command checkCommand() {
    return {"check",
            "List the problems of a vehicle or a level. It exits 1 if any is an error",
            "check tank.gvehicle --json",
            {{"FILE", "", "A .gvehicle or .glevel file", Need::Required}},
            runCheck};
}

} // namespace glacis::cli
