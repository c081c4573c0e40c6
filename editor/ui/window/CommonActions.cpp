#include "editor/ui/desk/Settings.h"
#include "editor/ui/dialogs/UndoLimitDialog.h"
#include "editor/ui/window/ActionRows.h"

namespace glacis {

std::vector<ActionSpec> fileActions(Desk& desk, FileFlow& files) {
    const auto anyIsOpen = [&desk] { return desk.front() != nullptr; };
    ActionRows table;
    table.add("open", "Open…", "folder2-open", "Ctrl+O", [&files] { files.askToOpen(); });
    table.group(Menu::File, Shelf::NewVehicle);
    table.add("import", "Import a model…", "box-arrow-in-down", "Ctrl+I", [&files] { files.askToImport(); });
    for (const Sample sample : allOf<Sample>()) {
        table.add("sample-" + qt(nameOf(sample)), "Open the sample " + qt(titleOf(sample)), "tank", {},
                  [&files, sample] { files.openSample(sample); });
    }
    table.group(Menu::File, Shelf::NewLevel);
    table.add("new-level", "New level…", "plus-lg", "Ctrl+N", [&files] { files.askForNewLevel(); });
    table.add("import-heightmap", "Import a heightmap…", "box-arrow-in-down", "Ctrl+Shift+I",
              [&files] { files.askToImportHeightmap(); });
    for (const SampleLevel sample : allOf<SampleLevel>()) {
        table.add("sample-" + qt(nameOf(sample)), "Open the sample " + qt(titleOf(sample)).toLower(), "map", {},
                  [&files, sample] { files.openSample(sample); });
    }
    table.group(Menu::File);
    table
        .add(
            "reimport", "Re-import", "arrow-repeat", "Ctrl+R", [&files] { files.reimport(); },
            [&desk] { return desk.bench() != nullptr && !desk.bench()->vehicle().source.files.empty(); })
        .scope = DocumentKind::Vehicle;
    table.add("reimport-from", "Re-import from another file…", {}, {}, [&files] { files.askToReimport(); }).scope =
        DocumentKind::Vehicle;
    table.add(
        "export", "Export for a game…", "box-arrow-up", "Ctrl+E", [&files] { files.askToExport(); },
        [&desk] { return desk.front() && !desk.shows(DocumentKind::Range); });
    table.add("export-heights", "Export the heightmap…", "box-arrow-up", {}, [&files] { files.askToExportHeights(); })
        .scope = DocumentKind::Level;
    table.group(Menu::File, Shelf::History);
    table.add("save", "Save", "save", "Ctrl+S", [&] { files.save(desk.front()); }, anyIsOpen);
    table.add(
             "save-as", "Save as…", {}, "Ctrl+Shift+S", [&] { files.saveAs(desk.front()); }, anyIsOpen)
        .shelf = Shelf::None;
    table.add("close", "Close", {}, "Ctrl+W", [&] { files.close(desk.front()); }, anyIsOpen).shelf = Shelf::None;
    return table.rows;
}

std::vector<ActionSpec> undoActions(Desk& desk, QWidget* window) {
    ActionRows table;
    table.group(Menu::Edit, Shelf::History);
    for (const bool undoes : {true, false}) {
        const QString verb = undoes ? "Undo" : "Redo";
        const auto possible = [&desk, undoes] {
            return desk.front() && (undoes ? desk.front()->history().canUndo() : desk.front()->history().canRedo());
        };
        const auto step = [&desk, undoes] {
            desk.goToStep(undoes ? desk.front()->history().currentStep() - 1
                                 : desk.front()->history().currentStep() + 1);
        };
        table
            .add(verb.toLower(), verb, undoes ? "arrow-counterclockwise" : "arrow-clockwise",
                 undoes ? "Ctrl+Z" : "Ctrl+Shift+Z", step, possible)
            .label = [&desk, verb, undoes, possible] {
            const History* history = possible() ? &desk.front()->history() : nullptr;
            return history == nullptr
                       ? verb
                       : verb + ": " + qt(history->stepNames()[history->currentStep() + (undoes ? 0 : 1)]).left(48);
        };
    }
    table.add("undo-limit", "Undo memory…", {}, {}, [&desk, window] { (new UndoLimitDialog(desk, window))->open(); })
        .shelf = Shelf::None;
    return table.rows;
}

std::vector<ActionSpec> cameraActions(Desk& desk) {
    const auto anyIsOpen = [&desk] { return desk.front() != nullptr; };
    const auto camera = [&desk]() -> Camera& { return desk.front()->pointer().camera(); };
    ActionRows table;
    table.group(Menu::View);
    table.add(
             "frame-all", "Frame everything", {}, "Home", [&desk] { desk.front()->frameEverything(); }, anyIsOpen)
        .startsGroup = false;
    for (const auto& [name, keys, side] :
         {std::tuple("front", "1", axisZ), {"side", "3", axisX}, {"top", "7", axisY}}) {
        table.add(
            QString("look-") + name, QString("Look from the ") + name, {}, keys,
            [camera, from = side] { camera().lookFrom(from); }, anyIsOpen);
    }
    table
        .add(
            "orthographic", "Orthographic", {}, "5", [camera] { camera().orthographic = !camera().orthographic; },
            anyIsOpen)
        .checked = [=] { return anyIsOpen() && camera().orthographic; };
    table.group(Menu::View);
    for (const Quality quality : allOf<Quality>()) {
        const auto choose = [&desk, quality] {
            desk.quality = quality;
            settings::setQuality(quality);
        };
        table.add("quality-" + qt(nameOf(quality)), qt(capitalised(nameOf(quality))) + " quality", {}, {}, choose)
            .checked = [&desk, quality] { return desk.quality == quality; };
    }
    return table.rows;
}

} // namespace glacis
