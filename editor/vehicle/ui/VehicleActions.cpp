#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/selection/SelectTools.h"
#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "editor/vehicle/ui/VehicleRows.h"
#include "editor/vehicle/ui/balance/SideWindows.h"

namespace glacis {
namespace {

bool hasCurrentShot(const VehicleSession& session) {
    return session.currentShot() != nullptr;
}

void addEditRows(VehicleRows& table, VehicleWorkspace& workspace) {
    table.group(Menu::Edit, ActionPlacement::OutlinerMenu);
    table.add("delete", "Delete", "trash3", "Del", table.acting([&workspace](VehicleSession& session) {
        return deleteSelection(session, workspace.tools.pointMirroring);
    }),
              [](const VehicleSession& session) {
                  const Selection& selection = session.view.selection;
                  return (selection.part && selection.part != session.vehicle().root()) || selection.plate ||
                         selection.box || selection.point;
              });
    table.group(Menu::Edit);
    table.add("grow", "Grow the selection", {}, "Ctrl+=", table.acting(growSelection), selectsGeometry);
    table.add("shrink", "Shrink the selection", {}, "Ctrl+-", table.acting(shrinkSelection), selectsGeometry);
    table.add("mirror-selection", "Select the other side too", "symmetry-vertical", "Ctrl+M",
              table.acting(mirrorSelection), selectsGeometry);
    table.add("deselect", "Deselect", {}, "Alt+Shift+A",
              table.viewing([](VehicleSession& session) { session.view.selection = {}; }),
              [](const VehicleSession& session) { return session.view.selection != Selection{}; });
}

void addViewRows(VehicleRows& table, VehicleWorkspace& workspace) {
    table.group(Menu::View, ActionPlacement::Views);
    constexpr std::array shadingIcons{"image", "shield-shaded", "diagram-3", "radioactive", "bullseye"};
    for (const Shading shading : allOf<Shading>()) {
        const auto number = static_cast<std::size_t>(shading);
        table
            .add("view-" + qt(nameOf(shading)), qt(capitalised(nameOf(shading))), shadingIcons[number],
                 QString("Ctrl+%1").arg(number + 1), table.viewing([&workspace, shading](VehicleSession& session) {
                     session.view.shading = shading;
                     // Switch to the Fire tool, so that a click on the map gives its shot card.
                     workspace.tools.tool = shading == Shading::Protection ? ToolKind::Fire : workspace.tools.tool;
                 }))
            .checked = table.when([shading](const VehicleSession& session) { return session.view.shading == shading; });
    }
    table.group(Menu::View, ActionPlacement::Views);
    table.addViewToggle("view-boxes", "Boxes", "bounding-box", "Ctrl+6", &ViewState::showsBoxes);
    table.addViewToggle("view-suspension", "Suspension points", "suspension", "Ctrl+7", &ViewState::showsSuspension);
    table.addViewToggle("view-section", "Section", "scissors", "Ctrl+8", &ViewState::showsSection);

    table.group(Menu::View);
    table.addViewToggle("view-leaks", "Leaks", {}, {}, &ViewState::showsLeaks);

    table.group(Menu::View, ActionPlacement::OutlinerMenu);
    const auto canHide = [](const VehicleSession& session) {
        return selectsGeometry(session) || session.view.selection.plate;
    };
    table.add("hide", "Hide the selection", "eye-slash", "H", table.acting(hideSelection), canHide);
    table.add("isolate", "Isolate the selection", {}, "Shift+H", table.acting(isolateSelection), canHide);
    table.add("show-all", "Show everything", "eye", "Ctrl+H",
              table.viewing([](VehicleSession& session) { session.view.hidden.reset(); }),
              [](const VehicleSession& session) { return session.view.hidden != nullptr; });

    table.group(Menu::View);
    table.add("frame", "Frame the selection", "fullscreen", "F",
              table.viewing([](VehicleSession& session) { session.frame(session.view.selection); }));
}

void addShotRows(VehicleRows& table) {
    table.group(Menu::Shots, ActionPlacement::Tools);
    table.addTool(ToolKind::Fire, "fire", "S");
    table.addTool(ToolKind::Gun, "gun", "M");
    table.group(Menu::Shots, ActionPlacement::ShotMenu);
    table.add("shot-side", "View the shot from the side", "eye", "V", table.viewing(viewShotFromSide), hasCurrentShot);
    table.add(
        "shot-delete", "Delete the shot", "trash3", "Shift+Del",
        table.editing("Delete shot", [](Vehicle& vehicle, const ViewState& view) { removeShot(vehicle, view.shot); }),
        hasCurrentShot);
    table.add("shots-clear", "Delete all shots", {}, {},
              table.editing("Delete all shots", [](Vehicle& vehicle, const ViewState&) { vehicle.shots.clear(); }),
              [](const VehicleSession& session) { return !session.vehicle().shots.empty(); });
}

} // namespace

Workspace::ActionGroups VehicleWorkspace::actions() {
    ActionRows create;
    create.group(Menu::File, ActionPlacement::NewVehicle);
    create.add("import", "Import a model…", "box-arrow-in-down", "Ctrl+I", [this] { askToImport(); });
    for (const Sample sample : allOf<Sample>()) {
        create.add("sample-" + qt(nameOf(sample)), "Open the sample " + qt(titleOf(sample)), "tank", {},
                   [this, sample] { openSample(sample); });
    }

    VehicleRows file(*this);
    file.group(Menu::File);
    file.add(
        "reimport", "Re-import", "arrow-repeat", "Ctrl+R", [this] { reimport(); },
        [](const VehicleSession& shown) { return !shown.vehicle().source.files.empty(); });
    file.add("reimport-from", "Re-import from another file…", {}, {}, [this] { askToReimport(); });

    VehicleRows table(*this);
    addEditRows(table, *this);
    addViewRows(table, *this);
    addRigRows(table, *this);
    addArmourRows(table, *this);
    addShotRows(table);
    std::ranges::move(sideWindows_->actions(), std::back_inserter(table.rows));
    return {create.rows, file.rows, table.rows};
}

} // namespace glacis
