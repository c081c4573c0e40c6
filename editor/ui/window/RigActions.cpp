#include "editor/edits/BoxEdits.h"
#include "editor/edits/PartEdits.h"
#include "editor/edits/ShapeEdits.h"
#include "editor/edits/SuspensionEdits.h"
#include "editor/tools/BoxTools.h"
#include "editor/tools/RigTools.h"
#include "editor/ui/panels/SharedMenus.h"
#include "editor/ui/window/VehicleRows.h"

namespace glacis {
namespace {

void addPartRows(VehicleRows& table, Desk& desk) {
    table.group(Menu::Rig, Shelf::Tools);
    table.addTool(ToolKind::Select, "cursor", "Q");
    table.addTool(ToolKind::Move, "arrows-move", "W");
    table.addTool(ToolKind::Rotate, "arrow-repeat", "E");
    table.addTool(ToolKind::Resize, "bounding-box-circles", "R");
    table.group(Menu::Rig, Shelf::OutlinerMenu);
    for (const Role role : allOf<Role>()) {
        table.add("make-" + qt(nameOf(role)), "Make " + qt(nameOf(role)), {}, {},
                  table.acting([role](Workbench& bench) { return giveSelectionRole(bench, role); }),
                  [](const Workbench& bench) {
                      return selectsGeometry(bench) && bench.view.selection.part != bench.vehicle().root();
                  });
    }
    table.group(Menu::Rig);
    table.add("reset-pivot", "Reset the pivot", {}, {}, table.acting(resetPivot),
              [](const Workbench& bench) { return static_cast<bool>(bench.view.selection.part); });
    table.add("reset-pose", "Centre the turret and gun", {}, {},
              table.editing("Reset pose", [](Vehicle& vehicle, const ViewState&) { setPose(vehicle, {}); }),
              [](const Workbench& bench) { return bench.vehicle().pose != Pose{}; });
    table.group(Menu::Rig);
    table.add("find-rig", "Find the rig again", "magic", {}, table.working("Find the rig", findRigAgain));
    table.add("turn-round", "Turn the vehicle round", {}, {}, table.working("Turn round", turnVehicleRound));
    table.add("scale", "Scale to hull length…", {}, {}, [&desk] { Q_EMIT desk.hullLengthWanted(); });
}

void addBoxRows(VehicleRows& table, Desk& desk) {
    table.group(Menu::Boxes);
    for (const std::optional<ModuleType> module : boxTypes()) {
        table.add("add-box-" + qt(module ? nameOf(*module) : "track"), addBoxText(module), {}, {},
                  [&desk, module] { desk.addBox(module); });
    }
    table.group(Menu::Boxes);
    table.add("mirror-box", "Mirror the box", "symmetry-vertical", {}, table.acting(mirrorSelectedBox),
              [](const Workbench& bench) { return static_cast<bool>(bench.view.selection.box); });
    table.add("fit-tracks", "Fit a box round each track", {}, {}, table.working("Fit track boxes", fitTrackBoxes));
}

void addSuspensionRows(VehicleRows& table) {
    const auto hasPoints = [](const Workbench& bench) { return !bench.vehicle().suspension.empty(); };
    table.group(Menu::Suspension, Shelf::Tools);
    table.addTool(ToolKind::Suspension, "suspension", "U");
    table.group(Menu::Suspension);
    table.addMirrorToggle("mirror-points", "Change points on both sides", &ToolSettings::pointMirroring);
    table.group(Menu::Suspension, Shelf::SuspensionOptions);
    table.add("points-at-wheels", "Place at the wheels", "magic", {},
              table.working("Place suspension", placeSuspensionAtWheels));
    table.add("points-space", "Space evenly", {}, {}, table.working("Space evenly", spaceSuspensionEvenly), hasPoints);
    for (const Side side : {Side::Left, Side::Right}) {
        const bool isLeft = side == Side::Left;
        table.add(
            isLeft ? "points-mirror-left" : "points-mirror-right",
            isLeft ? "Mirror left to right" : "Mirror right to left", {}, {},
            table.working("Mirror suspension", [side](Vehicle& vehicle) { return mirrorSuspension(vehicle, side); }),
            hasPoints);
    }
    table.add(
        "points-clear", "Delete all points", {}, {},
        table.editing("Delete suspension", [](Vehicle& vehicle, const ViewState&) { vehicle.suspension.clear(); }),
        hasPoints);
    table.group(Menu::Suspension, Shelf::SuspensionOptions);
    const auto toggleRest = [](Workbench& bench) {
        bench.view.rests = !bench.showsStance();
        bench.view.showsSuspension = true;
    };
    table.add("rest", "Resting pose", {}, {}, table.viewing(toggleRest), hasPoints).checked =
        table.when(&Workbench::showsStance);
}

} // namespace

void addRigRows(VehicleRows& table, Desk& desk) {
    addPartRows(table, desk);
    addBoxRows(table, desk);
    addSuspensionRows(table);
}

} // namespace glacis
