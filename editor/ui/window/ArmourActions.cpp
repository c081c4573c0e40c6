#include "editor/edits/ArmourEdits.h"
#include "editor/edits/ArmourMeshEdits.h"
#include "editor/edits/TriangleQueries.h"
#include "editor/tools/MarkTools.h"
#include "editor/ui/panels/SharedMenus.h"
#include "editor/ui/window/VehicleRows.h"

namespace glacis {
namespace {

void useSelectionAsArmourMesh(Desk& desk) {
    const Workbench& bench = *desk.bench();
    const std::vector<NodeNumber> nodes =
        nodesOfTriangles(bench.vehicle().mesh(), selectedTriangles(bench.vehicle(), bench.view.selection));
    desk.editSlowly("Use as armour mesh",
                    [nodes, model = bench.vehicle().model](Vehicle& vehicle, Progress&) -> Result<> {
                        return vehicle.model == model ? useAsArmourMesh(vehicle, nodes)
                                                      : fail("The model has changed. Select the meshes again");
                    });
}

} // namespace

void addArmourRows(VehicleRows& table, Desk& desk, FileFlow& files) {
    table.group(Menu::Armour, Shelf::Tools);
    table.addTool(ToolKind::Triangle, "triangle", "T");
    table.addTool(ToolKind::Brush, "brush", "B");
    table.addTool(ToolKind::Fill, "paint-bucket", "G");
    table.addTool(ToolKind::Erase, "eraser", "X");
    table.addTool(ToolKind::Pick, "eyedropper", "I");
    table.group(Menu::Armour);
    table.add("add-plate", "Add a plate", "plus-lg", "P",
              table.acting([](Workbench& bench) { return addActivePlate(bench, Plate{}.thicknessMm); }));
    for (const auto& [name, keys, factor] : {std::tuple("smaller", "[", 0.8), {"larger", "]", 1.25}}) {
        table.add(QString("brush-") + name, QString("Make the brush ") + name, {}, keys, [&desk, by = factor] {
            desk.tools.brushRadiusM = std::clamp(desk.tools.brushRadiusM * by, ToolSettings::brushRadiusRangeM.min,
                                                 ToolSettings::brushRadiusRangeM.max);
        });
    }
    table.group(Menu::Armour);
    for (const ArmourPreset& preset : Catalogue<ArmourPreset>::builtIns()) {
        table.add("preset-" + qt(preset.name), qt(fmt::format("Armour all of it as a {} tank", preset.name)), {}, {},
                  [&desk, name = preset.name] { applyPreset(desk, {name}); });
    }
    table.group(Menu::Armour);
    table.addMirrorToggle("mirror-marking", "Mark on both sides", &ToolSettings::markMirroring);
    for (const Side side : {Side::Left, Side::Right}) {
        const bool isLeft = side == Side::Left;
        table.add(isLeft ? "marks-mirror-left" : "marks-mirror-right",
                  isLeft ? "Mirror the marks, left to right" : "Mirror the marks, right to left", {}, {},
                  table.working("Mirror marks", [side](Vehicle& vehicle) { return mirrorMarks(vehicle, side); }),
                  [](const Workbench& bench) { return !bench.vehicle().plates.empty(); });
    }
    table.group(Menu::Armour, Shelf::OutlinerMenu);
    table.add("mark-selection", "Mark the selection with the current plate", {}, {},
              table.acting([&desk](Workbench& bench) { return markSelection(bench, desk.tools.markMirroring); }),
              selectsGeometry);
    table.add(
        "armour-mesh-selection", "Use the selection as the armour mesh", {}, {},
        [&desk] { useSelectionAsArmourMesh(desk); }, selectsGeometry);
    table.group(Menu::Armour);
    table.add("armour-mesh-file", "Add an armour mesh from a file…", {}, {}, [&files] { files.askForArmourMesh(); });
    table.add("armour-mesh-drop", "Armour the visible mesh again", {}, {},
              table.working("Drop armour mesh", dropArmourMesh),
              [](const Workbench& bench) { return !bench.vehicle().armourNodes.empty(); });
}

} // namespace glacis
