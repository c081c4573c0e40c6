#include "editor/ui/window/DocumentTabs.h"
#include "editor/ui/window/FileFlow.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

#include <QDateTime>
#include <QPushButton>

// Work that a kill, or another program, would otherwise cost.

namespace glacis {

void FileFlow::offerRecovery() {
    std::vector<std::shared_ptr<RecoverySlot>> slots = RecoverySlot::abandonedIn(Autosaver::folder());
    // A trial may name the other documents, so it comes after them.
    std::ranges::stable_partition(slots, [](const auto& slot) { return !isFile(slot->copyPath(trialExtension)); });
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
    const auto adopt = [this, slot, note](const auto& bench, const auto& add) {
        if (!bench) {
            report("The work could not be recovered.", bench.error());
            return;
        }
        // It takes the place of its file, if that was opened meanwhile and is untouched.
        const bool isOpen = bringUp(note.file);
        const bool takesFile = !isOpen || !desk_.front()->history().isModified();
        if (isOpen && takesFile) {
            desk_.remove(desk_.front());
        }
        auto recovered = *bench;
        recovered.document.noteRecovered(takesFile ? note.file : Path());
        const std::shared_ptr<OpenDocument> open = add(std::move(recovered));
        open->disk->expect(open->history().file(), note.fingerprint);
        open->restoreView();
        autosaver_.adopt(open, slot);
    };
    if (extensionOf(note.copy) == trialExtension) {
        const auto settle = [this, slot, note](const std::shared_ptr<OpenDocument>& open) {
            open->disk->expect(note.file, note.fingerprint);
            autosaver_.adopt(open, slot);
        };
        // An empty job, so that it waits for the documents that are being recovered.
        desk_.jobs.run<void>(
            "Recovering the trial", [](Progress&) { return Result<>(); },
            [=, this](const Result<>&) { Q_EMIT trialRecoveryWanted(note.copy, note.file, settle); });
    } else if (extensionOf(note.copy) == levelExtension) {
        desk_.jobs.run<LevelBench>(
            "Recovering the level",
            [note](Progress&) {
                return loadLevel(note.copy).map([](Level level) { return levelBenchFor(std::move(level), "Recover"); });
            },
            [=, this](const Result<LevelBench>& bench) {
                adopt(bench, [this](LevelBench made) { return levels_.add(std::move(made), {}); });
            });
    } else {
        desk_.jobs.run<Workbench>(
            "Recovering the vehicle",
            [note](Progress&) {
                return loadVehicle(note.copy).map(
                    [](Vehicle vehicle) { return benchFor(std::move(vehicle), "Recover"); });
            },
            [=, this](const Result<Workbench>& bench) {
                adopt(bench, [this](Workbench made) { return desk_.add(std::move(made)); });
            });
    }
}

void FileFlow::reload() {
    const std::shared_ptr<OpenDocument> open = desk_.front();
    const Path file = open->history().file();
    const auto finish = [this, open, file, fingerprint = DiskWatch::fingerprintOnDisk(file)](auto& document,
                                                                                             const Result<>& result) {
        if (!result) {
            report("It could not be read again. What is in the tab is unchanged.", result.error());
            return;
        }
        document.noteSaved(document.value());
        open->disk->expect(file, fingerprint);
        open->tidyView();
        desk_.touch();
    };
    if (const std::shared_ptr<OpenLevel> level = levels_.current()) {
        desk_.jobs.run<Level>(
            "Reading the level", [file](Progress&) { return loadLevel(file); },
            [=](const Result<Level>& read) {
                level->input.cancel();
                finish(level->bench.document, level->bench.document.edit("Reload", [&](Level& edited) {
                    return read.map([&](const Level& value) { edited = value; });
                }));
            });
    } else if (open->kind() == DocumentKind::Vehicle) {
        desk_.editSlowly(
            "Reload",
            [file](Vehicle& vehicle, Progress&) {
                return loadVehicle(file).map([&](Vehicle read) { vehicle = std::move(read); });
            },
            [finish](Workbench& bench, const Result<>& result) { finish(bench.document, result); });
    } else {
        close(open, [this, file] { Q_EMIT trialWanted(file); });
    }
}

void FileFlow::askAboutConflict(const std::shared_ptr<OpenDocument>& open, const std::string& onDisk,
                                const Then& then) {
    desk_.bringToFront(open);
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
