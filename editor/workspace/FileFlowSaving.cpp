#include "editor/widgets/Prompts.h"
#include "editor/workspace/DocumentTabs.h"
#include "editor/workspace/FileFlow.h"

#include <QFileDialog>

namespace glacis {

void FileFlow::remember(OpenDocument& open) const {
    if (manner_ == Manner::Attended && !open.history().file().empty()) {
        open.remember();
        setLastDocumentFolder(open.history().file().parent_path());
    }
}

void FileFlow::saveForTrial(const std::shared_ptr<OpenDocument>& open, const Then& then) {
    if (!open->history().isModified()) {
        then();
        return;
    }
    const QString noun = open->workspace.info.noun;
    ask("Save the " + noun + " first",
        QString("A trial refers to the %1's file, and \"%2\" has changes that are not saved.")
            .arg(noun, titleOf(open->history())),
        {{"Save the " + noun, [=, this] { save(open, then); }}}, "Cancel");
}

bool FileFlow::isReadyToSave(const OpenDocument& open, const Then& again) {
    const Result<std::shared_ptr<OpenDocument>> first = open.tabToSaveFirst();
    if (!first) {
        report(QString("The %1 cannot be saved.").arg(open.workspace.info.noun), first.error());
    } else if (*first) {
        saveForTrial(*first, again);
    }
    return first && !*first;
}

void FileFlow::save(const std::shared_ptr<OpenDocument>& open, const Then& then) {
    if (!isReadyToSave(*open, [=, this] { save(open, then); })) {
        return;
    }
    if (const Path file = open->history().file(); file.empty()) {
        saveAs(open, then);
    } else if (const std::optional<std::string> onDisk = open->disk->change()) {
        askAboutConflict(open, *onDisk, then);
    } else {
        write(open, file, then);
    }
}

void FileFlow::saveAs(const std::shared_ptr<OpenDocument>& open, const Then& then) {
    if (!isReadyToSave(*open, [=, this] { saveAs(open, then); })) {
        return;
    }
    const QString extension = qt(open->workspace.info.extension);
    const QString noun = open->workspace.info.noun;
    QFileDialog* dialog = makeFileDialog(window_, "Save the " + noun, QString("Glacis %1s (*%2)").arg(noun, extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    const Path& file = open->history().file();
    dialog->setDirectory(pathText(lastDocumentFolder()));
    dialog->selectFile(file.empty() ? qt(open->history().name()).replace('/', '-') + extension : pathText(file));
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& chosen) {
        Path target = pathOf(chosen);
        // The dialog takes the end of a name such as "Mk.II" for an extension, and has not asked about the full name.
        const bool renamed = extensionOf(target) != open->workspace.info.extension;
        target = resolvedPath(renamed ? target += open->workspace.info.extension : target);
        const bool isOpenElsewhere =
            std::ranges::any_of(documents_.tabs(), [&](const std::shared_ptr<OpenDocument>& other) {
                return other != open && other->history().file() == target;
            });
        if (isOpenElsewhere || (renamed && isFile(target))) {
            report(QString("The %1 was not saved.").arg(noun),
                   {fmt::format("{}: {}", target.string(),
                                isOpenElsewhere ? "it is open in another tab. Close that, or choose another name"
                                                : "it exists. To replace it, choose it by its full name")});
            return;
        }
        setLastFolder(target.parent_path());
        // The dialog has already confirmed overwriting the file.
        if (target == open->history().file()) {
            open->disk->expect(target, DiskWatch::fingerprintOnDisk(target));
        }
        write(open, target, then);
    });
    dialog->open();
}

void FileFlow::write(const std::shared_ptr<OpenDocument>& open, const Path& file, const Then& then) {
    open->pointer().cancel();
    const OpenDocument::Saving saving = open->savingTo(file);
    const auto done = [=, this](const Result<>& result) {
        if (!result) {
            report(QString("The %1 was not saved. It is still open, so you can save it somewhere else.")
                       .arg(open->workspace.info.noun),
                   result.error());
            return;
        }
        saving.noteDone();
        remember(*open);
        Q_EMIT documents_.said("Saved " + pathText(file), false);
        documents_.invalidate();
        if (then) {
            then();
        }
    };
    documents_.jobs.run<void>(
        fmt::format("Saving {}", asUtf8(file.filename().string())),
        [file, disk = open->disk, write = saving.write](Progress&) { return disk->write(file, write); }, done,
        JobQueue::Cancel::NotAllowed);
}

void FileFlow::close(const std::shared_ptr<OpenDocument>& open, const Then& then) {
    finishTyping();
    const Then discard = [this, open, then] {
        remember(*open);
        documents_.remove(open);
        if (then) {
            then();
        }
    };
    if (manner_ == Manner::Unattended || !open->history().isModified()) {
        discard();
        return;
    }
    documents_.bringToFront(open);
    // Closing starts again after the save, since the document can be edited while it is being written.
    askAboutChanges(
        window_, titleOf(open->history()),
        [this, open, then] { save(open, [this, open, then] { close(open, then); }); }, discard);
}

void FileFlow::closeAll(const Then& then) {
    const std::vector<std::shared_ptr<OpenDocument>>& all = documents_.tabs();
    if (all.empty()) {
        then();
        return;
    }
    // Modified documents are closed first, so that Cancel leaves the others open.
    const auto modified = std::ranges::find_if(all, [](const auto& open) { return open->history().isModified(); });
    close(std::shared_ptr(modified != all.end() ? *modified : all.front()), [this, then] { closeAll(then); });
}

} // namespace glacis
