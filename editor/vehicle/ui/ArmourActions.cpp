#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/armour/MarkTools.h"
#include "editor/vehicle/armour/MeshEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/ui/VehicleRows.h"
#include "editor/vehicle/ui/panels/SharedMenus.h"

namespace glacis {
namespace {

/// An action that edits the selected triangles in the background.
std::function<void()> editingSelection(VehicleWorkspace& workspace, const std::string& stepName,
                                       Result<> (*edit)(Vehicle&, const TriangleList&)) {
    return [&workspace, stepName, edit] {
        const VehicleSession& session = *workspace.session();
        TriangleList triangles = selectedTriangles(session.vehicle(), session.view.selection);
        std::ranges::sort(triangles);
        workspace.editInBackground(stepName, [triangles, edit, model = session.vehicle().model](Vehicle& vehicle,
                                                                                                Progress&) {
            return vehicle.model == model ? edit(vehicle, triangles) : fail("The model has changed. Select them again");
        });
    };
}

} // namespace

void addArmourRows(VehicleRows& table, VehicleWorkspace& workspace) {
    table.group(Menu::Armour, ActionPlacement::Tools);
    table.addTool(ToolKind::Triangle, "triangle", "T");
    table.addTool(ToolKind::Brush, "brush", "B");
    table.addTool(ToolKind::Fill, "paint-bucket", "G");
    table.addTool(ToolKind::Erase, "eraser", "X");
    table.addTool(ToolKind::Pick, "eyedropper", "I");
    table.addTool(ToolKind::Thickness, "contours", "K");
    table.group(Menu::Armour);
    table.add("add-plate", "Add a plate", "plus-lg", "P",
              table.acting([](VehicleSession& session) { return addActivePlate(session, Plate{}.thicknessMm); }));
    for (const auto& [name, keys, factor] : {std::tuple("smaller", "[", 0.8), {"larger", "]", 1.25}}) {
        table.add(QString("brush-") + name, QString("Make the brush ") + name, {}, keys, [&workspace, by = factor] {
            workspace.tools.brushRadiusM =
                std::clamp(workspace.tools.brushRadiusM * by, ToolSettings::brushRadiusRangeM.min,
                           ToolSettings::brushRadiusRangeM.max);
        });
    }
    table.group(Menu::Armour);
    for (const ArmourPreset& preset : Catalogue<ArmourPreset>::builtIns()) {
        table.add("preset-" + qt(preset.name), qt(fmt::format("Armour all of it as a {} tank", preset.name)), {}, {},
                  [&workspace, name = preset.name] { applyPreset(workspace, {name}); });
    }
    bool& keepsMarks = workspace.tools.presetKeepsMarks;
    table
        .add("preset-unmarked", "Presets fill only what is unmarked", {}, {},
             [&keepsMarks] { keepsMarks = !keepsMarks; })
        .checked = [&keepsMarks] { return keepsMarks; };
    table.group(Menu::Armour);
    table.addMirrorToggle("mirror-marking", "Mark on both sides", &ToolSettings::markMirroring);
    for (const Side side : {Side::Left, Side::Right}) {
        const bool isLeft = side == Side::Left;
        table.add(isLeft ? "marks-mirror-left" : "marks-mirror-right",
                  isLeft ? "Mirror the marks, left to right" : "Mirror the marks, right to left", {}, {},
                  table.working("Mirror marks", [side](Vehicle& vehicle) { return mirrorMarks(vehicle, side); }),
                  [](const VehicleSession& session) { return !session.vehicle().plates.empty(); });
    }
    table.group(Menu::Armour, ActionPlacement::OutlinerMenu);
    table.add("mark-selection", "Mark the selection with the current plate", {}, {},
              table.acting([&workspace](VehicleSession& session) {
                  return markSelection(session, workspace.tools.markMirroring);
              }),
              selectsGeometry);
    table.add("armour-mesh-selection", "Use the selection as the armour mesh", {}, {},
              editingSelection(workspace, "Use as armour mesh",
                               [](Vehicle& vehicle, const TriangleList& triangles) {
                                   return useAsArmourMesh(vehicle, nodesOfTriangles(vehicle.mesh(), triangles));
                               }),
              selectsGeometry);
    table.add("flip-selection", "Flip the selected triangles", {}, {},
              editingSelection(workspace, "Flip triangles",
                               [](Vehicle& vehicle, const TriangleList& triangles) {
                                   flipTriangles(vehicle, triangles);
                                   return Result<>();
                               }),
              selectsGeometry);
    table.add("delete-caps", "Delete the selected caps", {}, {}, editingSelection(workspace, "Delete caps", removeCaps),
              [](const VehicleSession& session) { return session.vehicle().capNode && selectsGeometry(session); });
    table.group(Menu::Armour);
    table.add("armour-mesh-file", "Add an armour mesh from a file…", {}, {},
              [&workspace] { workspace.askForArmourMesh(); });
    table.add("armour-mesh-drop", "Armour the visible mesh again", {}, {},
              table.working("Drop armour mesh", dropArmourMesh),
              [](const VehicleSession& session) { return !session.vehicle().armourNodes.empty(); });
}

} // namespace glacis
