#include "editor/edits/ShotEdits.h"
#include "editor/tools/FireTools.h"
#include "editor/tools/RigTools.h"
#include "editor/tools/SelectTools.h"
#include "editor/ui/desk/Settings.h"
#include "editor/ui/window/ActionRows.h"

namespace glacis {
namespace {

bool hasCurrentShot(const Workbench& bench) {
    return bench.currentShot() != nullptr;
}

void addEditRows(ActionRows& table, Desk& desk) {
    table.group(Menu::Edit, Shelf::History);
    for (const bool undoes : {true, false}) {
        const QString verb = undoes ? "Undo" : "Redo";
        const auto possible = [undoes](const Workbench& bench) {
            return undoes ? bench.document.canUndo() : bench.document.canRedo();
        };
        const auto step = [undoes](Workbench& bench) {
            undoes ? bench.document.undo() : bench.document.redo();
            return Result<>();
        };
        table
            .add(verb.toLower(), verb, undoes ? "arrow-counterclockwise" : "arrow-clockwise",
                 undoes ? "Ctrl+Z" : "Ctrl+Shift+Z", table.acting(step), possible)
            .label = [&desk, verb, undoes, enabled = table.when(possible)] {
            const Document* document = enabled() ? &desk.bench()->document : nullptr;
            return document == nullptr
                       ? verb
                       : verb + ": " + qt(document->steps()[document->currentStep() + (undoes ? 0 : 1)].name).left(48);
        };
    }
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

void addViewRows(ActionRows& table, Desk& desk) {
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
    table.add("frame-all", "Frame everything", {}, "Home", table.viewing([](Workbench& bench) { bench.frame(); }));
    for (const auto& [name, keys, side] :
         {std::tuple("front", "1", axisZ), {"side", "3", axisX}, {"top", "7", axisY}}) {
        table.add(QString("look-") + name, QString("Look from the ") + name, {}, keys,
                  table.viewing([from = side](Workbench& bench) { bench.view.camera.lookFrom(from); }));
    }
    table
        .add("orthographic", "Orthographic", {}, "5",
             table.viewing([](Workbench& bench) { bench.view.camera.orthographic = !bench.view.camera.orthographic; }))
        .checked = table.when([](const Workbench& bench) { return bench.view.camera.orthographic; });

    table.group(Menu::View);
    for (const Quality quality : allOf<Quality>()) {
        ActionSpec& row = table.add("quality-" + qt(nameOf(quality)), qt(capitalised(nameOf(quality))) + " quality", {},
                                    {}, [&desk, quality] {
                                        desk.quality = quality;
                                        settings::setQuality(quality);
                                    });
        row.enabled = nullptr;
        row.checked = [&desk, quality] { return desk.quality == quality; };
    }
}

void addShotRows(ActionRows& table) {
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

std::vector<ActionSpec> fileActions(Desk& desk, FileFlow& files) {
    ActionRows table(desk);
    table.add("open", "Open…", "folder2-open", "Ctrl+O", [&files] { files.askToOpen(); }).enabled = nullptr;
    table.add("import", "Import a model…", "box-arrow-in-down", "Ctrl+I", [&files] { files.askToImport(); }).enabled =
        nullptr;
    for (const Sample sample : allOf<Sample>()) {
        table
            .add("sample-" + qt(nameOf(sample)), "Open the sample " + qt(titleOf(sample)), "tank", {},
                 [&files, sample] { files.openSample(sample); })
            .enabled = nullptr;
    }
    table.group(Menu::File);
    table.add(
        "reimport", "Re-import", "arrow-repeat", "Ctrl+R", [&files] { files.reimport(); },
        [](const Workbench& bench) { return !bench.vehicle().source.files.empty(); });
    table.add("reimport-from", "Re-import from another file…", {}, {}, [&files] { files.askToReimport(); });
    table.group(Menu::File, Shelf::History);
    table.add("save", "Save", "save", "Ctrl+S", [&] { files.save(desk.current()); });
    table.add("save-as", "Save as…", {}, "Ctrl+Shift+S", [&] { files.saveAs(desk.current()); }).shelf = Shelf::None;
    table.add("close", "Close", {}, "Ctrl+W", [&] { files.close(desk.current()); }).shelf = Shelf::None;
    return table.rows;
}

std::vector<ActionSpec> vehicleActions(Desk& desk, FileFlow& files) {
    ActionRows table(desk);
    addEditRows(table, desk);
    addViewRows(table, desk);
    addRigRows(table, desk);
    addArmourRows(table, desk, files);
    addShotRows(table);
    return table.rows;
}

} // namespace glacis
