#include "editor/shell/CommonActions.h"

#include "editor/shell/UndoLimitDialog.h"
#include "editor/workspace/ActionRows.h"
#include "editor/workspace/Settings.h"

namespace glacis {

std::vector<ActionSpec> openActions(FileFlow& files) {
    ActionRows table;
    table.add("open", "Open…", "folder2-open", "Ctrl+O", [&files] { files.askToOpen(); });
    return table.rows;
}

std::vector<ActionSpec> saveActions(DocumentManager& documents, FileFlow& files) {
    const auto anyIsOpen = [&documents] { return documents.front() != nullptr; };
    ActionRows table;
    table.add(
        "export", "Export for a game…", "box-arrow-up", "Ctrl+E", [&files] { files.askToExport(); },
        [&documents] { return documents.front() && documents.front()->workspace.info.exports; });
    table.group(Menu::File, ActionPlacement::History);
    table.add("save", "Save", "save", "Ctrl+S", [&] { files.save(documents.front()); }, anyIsOpen);
    table.add(
             "save-as", "Save as…", {}, "Ctrl+Shift+S", [&] { files.saveAs(documents.front()); }, anyIsOpen)
        .placement = ActionPlacement::None;
    table.add(
             "close", "Close", {}, "Ctrl+W", [&] { files.close(documents.front()); }, anyIsOpen)
        .placement = ActionPlacement::None;
    return table.rows;
}

std::vector<ActionSpec> undoActions(DocumentManager& documents, QWidget* window) {
    ActionRows table;
    table.group(Menu::Edit, ActionPlacement::History);
    for (const bool undoes : {true, false}) {
        const QString verb = undoes ? "Undo" : "Redo";
        const auto possible = [&documents, undoes] {
            return documents.front() &&
                   (undoes ? documents.front()->history().canUndo() : documents.front()->history().canRedo());
        };
        const auto step = [&documents, undoes] {
            documents.goToStep(undoes ? documents.front()->history().currentStep() - 1
                                      : documents.front()->history().currentStep() + 1);
        };
        table
            .add(verb.toLower(), verb, undoes ? "arrow-counterclockwise" : "arrow-clockwise",
                 undoes ? "Ctrl+Z" : "Ctrl+Shift+Z", step, possible)
            .label = [&documents, verb, undoes, possible] {
            const History* history = possible() ? &documents.front()->history() : nullptr;
            return history == nullptr
                       ? verb
                       : verb + ": " + qt(history->stepNames()[history->currentStep() + (undoes ? 0 : 1)]).left(48);
        };
    }
    table
        .add("undo-limit", "Undo memory…", {}, {},
             [&documents, window] { (new UndoLimitDialog(documents, window))->open(); })
        .placement = ActionPlacement::None;
    return table.rows;
}

std::vector<ActionSpec> cameraActions(DocumentManager& documents) {
    const auto anyIsOpen = [&documents] { return documents.front() != nullptr; };
    const auto camera = [&documents]() -> Camera& { return documents.front()->pointer().camera(); };
    ActionRows table;
    table.group(Menu::View);
    table
        .add(
            "frame-all", "Frame everything", {}, "Home", [&documents] { documents.front()->frameEverything(); },
            anyIsOpen)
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
        const auto choose = [&documents, quality] {
            documents.quality = quality;
            settings::setQuality(quality);
        };
        table.add("quality-" + qt(nameOf(quality)), qt(capitalised(nameOf(quality))) + " quality", {}, {}, choose)
            .checked = [&documents, quality] { return documents.quality == quality; };
    }
    return table.rows;
}

} // namespace glacis
