#include "editor/ui/desk/OpenRange.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/window/DocumentTabs.h"
#include "editor/ui/window/FileFlow.h"

namespace glacis {

void FileFlow::remember(OpenDocument& open) const {
    if (manner_ == Manner::Attended && !open.history().file().empty()) {
        open.remember();
    }
}

void FileFlow::saveForTrial(const std::shared_ptr<OpenDocument>& open, const Then& then) {
    if (!open->history().isModified()) {
        then();
        return;
    }
    const QString noun = qt(nounFor(open->kind()));
    ask("Save the " + noun + " first",
        QString("A trial refers to the %1's file, and \"%2\" has changes that are not saved.")
            .arg(noun, titleOf(open->history())),
        {{"Save the " + noun, [=, this] { save(open, then); }}}, "Cancel");
}

bool FileFlow::isReadyToSave(const OpenDocument& open, const Then& again) {
    const auto* range = dynamic_cast<const OpenRange*>(&open);
    const Result<std::shared_ptr<OpenDocument>> first = range != nullptr ? range->tabToSaveFirst() : nullptr;
    if (!first) {
        report("The run cannot be kept as a trial.", first.error());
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
    const QString extension = qt(extensionFor(open->kind()));
    const QString noun = qt(nounFor(open->kind()));
    QFileDialog* dialog = makeFileDialog(window_, "Save the " + noun, QString("Glacis %1s (*%2)").arg(noun, extension));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    const Path& file = open->history().file();
    dialog->selectFile(file.empty() ? qt(open->history().name()).replace('/', '-') + extension : pathText(file));
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& chosen) {
        Path target = pathOf(chosen);
        // The dialog takes the end of a name such as "Mk.II" for an extension, and has not asked about the full name.
        const bool renamed = extensionOf(target) != extensionFor(open->kind());
        target = resolvedPath(renamed ? target += extensionFor(open->kind()) : target);
        const bool isOpenElsewhere =
            std::ranges::any_of(desk_.documents(), [&](const std::shared_ptr<OpenDocument>& other) {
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
        // The dialog has asked whether to replace it.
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
                       .arg(qt(nounFor(open->kind()))),
                   result.error());
            return;
        }
        saving.noteDone();
        remember(*open);
        Q_EMIT desk_.said("Saved " + pathText(file), false);
        desk_.touch();
        if (then) {
            then();
        }
    };
    desk_.jobs.run<void>(
        fmt::format("Saving {}", asUtf8(file.filename().string())),
        [file, disk = open->disk, write = saving.write](Progress&) { return disk->write(file, write); }, done,
        JobQueue::Cancel::NotAllowed);
}

void FileFlow::close(const std::shared_ptr<OpenDocument>& open, const Then& then) {
    finishTyping();
    const Then discard = [this, open, then] {
        remember(*open);
        desk_.remove(open);
        if (then) {
            then();
        }
    };
    if (manner_ == Manner::Unattended || !open->history().isModified()) {
        discard();
        return;
    }
    desk_.bringToFront(open);
    // Closing starts again, since it can be edited while it is being written.
    askAboutChanges(
        window_, titleOf(open->history()),
        [this, open, then] { save(open, [this, open, then] { close(open, then); }); }, discard);
}

void FileFlow::closeAll(const Then& then) {
    const std::vector<std::shared_ptr<OpenDocument>>& all = desk_.documents();
    if (all.empty()) {
        then();
        return;
    }
    // Those that need an answer go first, so that Cancel leaves the others open.
    const auto modified = std::ranges::find_if(all, [](const auto& open) { return open->history().isModified(); });
    close(std::shared_ptr(modified != all.end() ? *modified : all.front()), [this, then] { closeAll(then); });
}

} // namespace glacis
