#include "editor/edits/ArmourEdits.h"
#include "editor/edits/ArmourMeshEdits.h"
#include "editor/edits/MeshEdits.h"
#include "editor/edits/TriangleQueries.h"
#include "editor/tools/MarkTools.h"
#include "editor/ui/panels/SharedMenus.h"
#include "editor/ui/window/VehicleRows.h"

namespace glacis {
namespace {

/// An action that edits the selected triangles in the background.
std::function<void()> editingSelection(Desk& desk, const std::string& stepName,
                                       Result<> (*edit)(Vehicle&, const TriangleList&)) {
    return [&desk, stepName, edit] {
        const Workbench& bench = *desk.bench();
        TriangleList triangles = selectedTriangles(bench.vehicle(), bench.view.selection);
        std::ranges::sort(triangles);
        desk.editSlowly(stepName, [triangles, edit, model = bench.vehicle().model](Vehicle& vehicle, Progress&) {
            return vehicle.model == model ? edit(vehicle, triangles) : fail("The model has changed. Select them again");
        });
    };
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
    table.add("armour-mesh-selection", "Use the selection as the armour mesh", {}, {},
              editingSelection(desk, "Use as armour mesh",
                               [](Vehicle& vehicle, const TriangleList& triangles) {
                                   return useAsArmourMesh(vehicle, nodesOfTriangles(vehicle.mesh(), triangles));
                               }),
              selectsGeometry);
    table.add("flip-selection", "Flip the selected triangles", {}, {},
              editingSelection(desk, "Flip triangles",
                               [](Vehicle& vehicle, const TriangleList& triangles) {
                                   flipTriangles(vehicle, triangles);
                                   return Result<>();
                               }),
              selectsGeometry);
    table.add("delete-caps", "Delete the selected caps", {}, {}, editingSelection(desk, "Delete caps", removeCaps),
              [](const Workbench& bench) { return bench.vehicle().capNode && selectsGeometry(bench); });
    table.group(Menu::Armour);
    table.add("armour-mesh-file", "Add an armour mesh from a file…", {}, {}, [&files] { files.askForArmourMesh(); });
    table.add("armour-mesh-drop", "Armour the visible mesh again", {}, {},
              table.working("Drop armour mesh", dropArmourMesh),
              [](const Workbench& bench) { return !bench.vehicle().armourNodes.empty(); });
}

} // namespace glacis
