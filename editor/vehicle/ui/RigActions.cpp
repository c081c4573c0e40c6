#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "editor/vehicle/ui/VehicleRows.h"
#include "editor/vehicle/ui/panels/SharedMenus.h"

namespace glacis {
namespace {

void addPartRows(VehicleRows& table, VehicleWorkspace& workspace) {
    table.group(Menu::Rig, ActionPlacement::Tools);
    table.addTool(ToolKind::Select, "cursor", "Q");
    table.addTool(ToolKind::Move, "arrows-move", "W");
    table.addTool(ToolKind::Rotate, "arrow-repeat", "E");
    table.addTool(ToolKind::Resize, "bounding-box-circles", "R");
    table.group(Menu::Rig, ActionPlacement::OutlinerMenu);
    for (const Role role : allOf<Role>()) {
        table.add("make-" + qt(nameOf(role)), "Make " + qt(nameOf(role)), {}, {},
                  table.acting([role](VehicleSession& session) { return giveSelectionRole(session, role); }),
                  [](const VehicleSession& session) {
                      return selectsGeometry(session) && session.view.selection.part != session.vehicle().root();
                  });
    }
    table.group(Menu::Rig);
    table.add("reset-pivot", "Reset the pivot", {}, {}, table.acting(resetPivot),
              [](const VehicleSession& session) { return static_cast<bool>(session.view.selection.part); });
    table.add("reset-pose", "Centre the turret and gun", {}, {},
              table.editing("Reset pose", [](Vehicle& vehicle, const ViewState&) { setPose(vehicle, {}); }),
              [](const VehicleSession& session) { return session.vehicle().pose != Pose{}; });
    table.group(Menu::Rig);
    table.add("find-rig", "Find the rig again", "magic", {}, table.working("Find the rig", findRigAgain));
    table.add("turn-round", "Turn the vehicle round", {}, {}, table.working("Turn round", turnVehicleRound));
    table.add("scale", "Scale to hull length…", {}, {}, [&workspace] { Q_EMIT workspace.hullLengthWanted(); });
}

void addBoxRows(VehicleRows& table, VehicleWorkspace& workspace) {
    table.group(Menu::Boxes);
    table.add("interior", "Lay out the interior", "magic", {}, [&workspace] { workspace.layOutInterior(); });
    table.group(Menu::Boxes);
    for (const std::optional<ModuleType> module : boxTypes()) {
        table.add("add-box-" + qt(module ? nameOf(*module) : "track"), addBoxText(module), {}, {},
                  [&workspace, module] { workspace.addBox(module); });
    }
    table.group(Menu::Boxes);
    table.add("mirror-box", "Mirror the box", "symmetry-vertical", {}, table.acting(mirrorSelectedBox),
              [](const VehicleSession& session) { return static_cast<bool>(session.view.selection.box); });
    table.add("fit-tracks", "Fit a box round each track", {}, {}, table.working("Fit track boxes", fitTrackBoxes));
}

void addSuspensionRows(VehicleRows& table) {
    const auto hasPoints = [](const VehicleSession& session) { return !session.vehicle().suspension.empty(); };
    table.group(Menu::Suspension, ActionPlacement::Tools);
    table.addTool(ToolKind::Suspension, "suspension", "U");
    table.group(Menu::Suspension);
    table.addMirrorToggle("mirror-points", "Change points on both sides", &ToolSettings::pointMirroring);
    table.group(Menu::Suspension, ActionPlacement::SuspensionOptions);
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
    table.group(Menu::Suspension, ActionPlacement::SuspensionOptions);
    const auto toggleRest = [](VehicleSession& session) {
        session.view.rests = !session.showsStance();
        session.view.showsSuspension = true;
    };
    table.add("rest", "Resting pose", {}, {}, table.viewing(toggleRest), hasPoints).checked =
        table.when(&VehicleSession::showsStance);
}

} // namespace

void addRigRows(VehicleRows& table, VehicleWorkspace& workspace) {
    addPartRows(table, workspace);
    addBoxRows(table, workspace);
    addSuspensionRows(table);
}

} // namespace glacis
