#include "editor/workspace/Autosaver.h"

#include "editor/widgets/Labels.h"
#include "editor/workspace/Workspace.h"

#include <QStandardPaths>

namespace glacis {

Autosaver::Autosaver(DocumentManager& documents) : documents_(documents) {
    connect(&timer_, &QTimer::timeout, this, &Autosaver::keepCopies);
    connect(&documents, &DocumentManager::panelsStale, this, &Autosaver::dropNeedlessCopies);
}

Path Autosaver::folder() {
    return pathOf(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "glacis" / "recovery";
}

void Autosaver::start() {
    timer_.start(std::chrono::seconds(3));
}

void Autosaver::adopt(const std::shared_ptr<OpenDocument>& document, std::shared_ptr<RecoverySlot> slot) {
    kept_.push_back({document, std::move(slot), document->history().revision()});
}

void Autosaver::dropNeedlessCopies() {
    std::erase_if(kept_, [this](const Kept& kept) {
        const std::shared_ptr<OpenDocument> document = kept.document.lock();
        const bool isNeeded = std::ranges::count(documents_.tabs(), document) > 0 && document->needsAutosave();
        if (!isNeeded) {
            kept.slot->discard();
        }
        return !isNeeded;
    });
}

void Autosaver::complain(const Error& error) {
    if (!std::exchange(hasComplained_, true)) {
        Q_EMIT documents_.said(qt("Autosave failed, so save your work soon. " + error.message), true);
    }
}

void Autosaver::keepCopies() {
    if (writing_.isBusy()) {
        return;
    }
    for (const std::shared_ptr<OpenDocument>& document : documents_.tabs()) {
        const History& history = document->history();
        if (history.hasDraft() || !document->needsAutosave()) {
            continue;
        }
        auto kept = std::ranges::find(kept_, document, [](const Kept& each) { return each.document.lock(); });
        if (kept == kept_.end()) {
            const Result<std::shared_ptr<RecoverySlot>> slot = RecoverySlot::makeIn(folder());
            if (!slot) {
                complain(slot.error());
                return;
            }
            kept = kept_.insert(kept, {document, *slot});
        }
        if (std::exchange(kept->revision, history.revision()) == history.revision()) {
            continue;
        }
        const RecoveryNote note{history.name(), kept->slot->copyPath(document->workspace.info.extension),
                                history.file(), document->disk->expected()};
        writing_.run<void>(
            {},
            [note, slot = kept->slot, write = document->copyingTo(note.copy)](Progress&) {
                return write().and_then([&] { return slot->write(note); });
            },
            [this](const Result<>& result) {
                if (result) {
                    hasComplained_ = false;
                    return;
                }
                complain(result.error());
                std::ranges::for_each(kept_, [](Kept& each) { each.revision = 0; });
            });
    }
}

} // namespace glacis
