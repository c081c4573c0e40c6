#include "editor/widgets/Prompts.h"
#include "editor/workspace/DocumentTabs.h"
#include "editor/workspace/FileFlow.h"

#include <QDateTime>
#include <QFileInfo>
#include <QPushButton>

namespace glacis {

void FileFlow::offerRecovery() {
    std::vector<std::shared_ptr<RecoverySlot>> slots = RecoverySlot::abandonedIn(Autosaver::folder());
    // A workspace's documents may refer to those of the workspaces before it.
    std::ranges::stable_sort(slots, {}, [this](const auto& slot) {
        return std::ranges::find(documents_.workspaces,
                                 documents_.workspaceFor(slot->note().value_or(RecoveryNote{}).copy));
    });
    if (slots.empty()) {
        return;
    }
    QString list;
    for (const std::shared_ptr<RecoverySlot>& slot : slots) {
        const RecoveryNote note = slot->note().value_or(RecoveryNote{});
        list += QString("\n%1, as of %2")
                    .arg(note.file.empty() ? qt(note.title) : pathText(note.file),
                         QFileInfo(pathText(note.copy)).lastModified().toString("d MMM, HH:mm"));
    }
    ask("Recover unsaved work", "Glacis did not close properly, and has kept your unsaved work:\n" + list,
        {{"Recover", [this, slots] { std::ranges::for_each(slots, [this](const auto& slot) { recover(slot); }); }},
         {"Discard it", [slots] { std::ranges::for_each(slots, &RecoverySlot::discard); }}},
        "Ask me next time");
}

void FileFlow::recover(const std::shared_ptr<RecoverySlot>& slot) {
    const RecoveryNote note = slot->note().value_or(RecoveryNote{});
    Workspace* workspace = documents_.workspaceFor(note.copy);
    if (workspace == nullptr) {
        report("The work could not be recovered.", {note.copy.string() + ": this version cannot open it"});
        return;
    }
    workspace->recover(note, [this, slot, note](const std::shared_ptr<OpenDocument>& open) {
        // The recovered document replaces its file's tab, if that was opened meanwhile and has no changes.
        const std::shared_ptr<OpenDocument> other = documents_.tabOf(note.file);
        const bool takesFile = !other || !other->history().isModified();
        if (other && takesFile) {
            documents_.remove(other);
        }
        open->history().noteRecovered(takesFile ? note.file : Path());
        open->disk->expect(open->history().file(), note.fingerprint);
        open->restoreView();
        autosaver_.adopt(open, slot);
    });
}

void FileFlow::askAboutConflict(const std::shared_ptr<OpenDocument>& open, const std::string& onDisk,
                                const Then& then) {
    documents_.bringToFront(open);
    const Then replace = [=, this] {
        open->disk->expect(open->history().file(), onDisk);
        save(open, then);
    };
    ask("The file has changed",
        QString("Something else has changed \"%1\" since it was opened here. Saving over it would lose that change.")
            .arg(titleOf(open->history())),
        {{"Save as…", [=, this] { saveAs(open, then); }}, {"Replace it", replace}}, "Cancel");
}

void FileFlow::ask(const QString& title, const QString& text, const std::vector<std::pair<QString, Then>>& answers,
                   const QString& refusal) {
    QMessageBox* box = makeMessageBox(window_, title, text, QMessageBox::Cancel);
    box->button(QMessageBox::Cancel)->setText(refusal);
    for (const auto& [label, then] : answers) {
        QPushButton* button = box->addButton(label, QMessageBox::ActionRole);
        connect(button, &QPushButton::clicked, this, then);
        box->setDefaultButton(box->defaultButton() != nullptr ? box->defaultButton() : button);
    }
    box->open();
}

} // namespace glacis
