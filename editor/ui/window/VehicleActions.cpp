#include "editor/edits/ShotEdits.h"
#include "editor/tools/FireTools.h"
#include "editor/tools/RigTools.h"
#include "editor/tools/SelectTools.h"
#include "editor/ui/window/VehicleRows.h"

namespace glacis {
namespace {

bool hasCurrentShot(const Workbench& bench) {
    return bench.currentShot() != nullptr;
}

void addEditRows(VehicleRows& table, Desk& desk) {
    table.group(Menu::Edit, Shelf::OutlinerMenu);
    table.add("delete", "Delete", "trash3", "Del",
              table.acting([&desk](Workbench& bench) { return deleteSelection(bench, desk.tools.pointMirroring); }),
              [](const Workbench& bench) {
                  const Selection& selection = bench.view.selection;
                  return (selection.part && selection.part != bench.vehicle().root()) || selection.plate ||
                         selection.box || selection.point;
              });
    table.group(Menu::Edit);
    table.add("grow", "Grow the selection", {}, "Ctrl+=", table.acting(growSelection), selectsGeometry);
    table.add("shrink", "Shrink the selection", {}, "Ctrl+-", table.acting(shrinkSelection), selectsGeometry);
    table.add("mirror-selection", "Select the other side too", "symmetry-vertical", "Ctrl+M",
              table.acting(mirrorSelection), selectsGeometry);
    table.add("deselect", "Deselect", {}, "Alt+Shift+A",
              table.viewing([](Workbench& bench) { bench.view.selection = {}; }),
              [](const Workbench& bench) { return bench.view.selection != Selection{}; });
}

void addViewRows(VehicleRows& table, Desk& desk) {
    table.group(Menu::View, Shelf::Views);
    constexpr std::array shadingIcons{"image", "shield-shaded", "diagram-3", "radioactive", "bullseye"};
    for (const Shading shading : allOf<Shading>()) {
        const auto number = static_cast<std::size_t>(shading);
        table
            .add("view-" + qt(nameOf(shading)), qt(capitalised(nameOf(shading))), shadingIcons[number],
                 QString("Ctrl+%1").arg(number + 1), table.viewing([&desk, shading](Workbench& bench) {
                     bench.view.shading = shading;
                     // So that a click on the map gives its shot card.
                     desk.tools.tool = shading == Shading::Protection ? ToolKind::Fire : desk.tools.tool;
                 }))
            .checked = table.when([shading](const Workbench& bench) { return bench.view.shading == shading; });
    }
    table.group(Menu::View, Shelf::Views);
    table.addViewToggle("view-boxes", "Boxes", "bounding-box", "Ctrl+6", &ViewState::showsBoxes);
    table.addViewToggle("view-suspension", "Suspension points", "suspension", "Ctrl+7", &ViewState::showsSuspension);

    table.group(Menu::View);
    table.addViewToggle("view-leaks", "Leaks", {}, {}, &ViewState::showsLeaks);

    table.group(Menu::View, Shelf::OutlinerMenu);
    const auto canHide = [](const Workbench& bench) { return selectsGeometry(bench) || bench.view.selection.plate; };
    table.add("hide", "Hide the selection", "eye-slash", "H", table.acting(hideSelection), canHide);
    table.add("isolate", "Isolate the selection", {}, "Shift+H", table.acting(isolateSelection), canHide);
    table.add("show-all", "Show everything", "eye", "Ctrl+H",
              table.viewing([](Workbench& bench) { bench.view.hidden.reset(); }),
              [](const Workbench& bench) { return bench.view.hidden != nullptr; });

    table.group(Menu::View);
    table.add("frame", "Frame the selection", "fullscreen", "F",
              table.viewing([](Workbench& bench) { bench.frame(bench.view.selection); }));
}

void addShotRows(VehicleRows& table) {
    table.group(Menu::Shots, Shelf::Tools);
    table.addTool(ToolKind::Fire, "fire", "S");
    table.addTool(ToolKind::Gun, "gun", "M");
    table.group(Menu::Shots, Shelf::ShotMenu);
    table.add("shot-side", "View the shot from the side", "eye", "V", table.viewing(viewShotFromSide), hasCurrentShot);
    table.add(
        "shot-delete", "Delete the shot", "trash3", "Shift+Del",
        table.editing("Delete shot", [](Vehicle& vehicle, const ViewState& view) { removeShot(vehicle, view.shot); }),
        hasCurrentShot);
    table.add("shots-clear", "Delete all shots", {}, {},
              table.editing("Delete all shots", [](Vehicle& vehicle, const ViewState&) { vehicle.shots.clear(); }),
              [](const Workbench& bench) { return !bench.vehicle().shots.empty(); });
}

} // namespace

std::vector<ActionSpec> vehicleActions(Desk& desk, FileFlow& files) {
    VehicleRows table(desk);
    addEditRows(table, desk);
    addViewRows(table, desk);
    addRigRows(table, desk);
    addArmourRows(table, desk, files);
    addShotRows(table);
    return table.rows;
}

} // namespace glacis
