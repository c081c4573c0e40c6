#include "editor/workspace/DocumentManager.h"

#include "editor/widgets/Labels.h"
#include "editor/workspace/Settings.h"
#include "editor/workspace/Workspace.h"
#include "sim/platform/System.h"

#include <QCoreApplication>
#include <QTimer>

namespace glacis {
DocumentManager::DocumentManager(Quality startQuality) : quality(startQuality) {
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &DocumentManager::refreshNow);
    flightTime_.setUpdateInterval(16);
    connect(&flightTime_, &QTimeLine::valueChanged, this, &DocumentManager::glide);
}

std::shared_ptr<OpenDocument> DocumentManager::latestOf(const Workspace& workspace) const {
    const std::shared_ptr<OpenDocument> latest = latest_.contains(&workspace) ? latest_.at(&workspace).lock() : nullptr;
    const auto any = std::ranges::find(open_, &workspace, [](const auto& open) { return &open->workspace; });
    return any == open_.end() ? nullptr : std::ranges::count(open_, latest) > 0 ? latest : *any;
}

std::shared_ptr<OpenDocument> DocumentManager::tabOf(const Path& file) const {
    const auto found = std::ranges::find(open_, file, [](const auto& open) { return open->history().file(); });
    return file.empty() || found == open_.end() ? nullptr : *found;
}

Workspace* DocumentManager::workspaceFor(const Path& file) const {
    const auto found =
        std::ranges::find(workspaces, extensionOf(file), [](const Workspace* each) { return each->info.extension; });
    return found != workspaces.end() ? *found : nullptr;
}

void DocumentManager::add(std::shared_ptr<OpenDocument> document) {
    document->history().setLimit(settings::undoLimitBytes());
    bringToFront(open_.emplace_back(std::move(document)));
}

void DocumentManager::bringToFront(std::shared_ptr<OpenDocument> document) {
    finishTyping();
    flightTime_.stop();
    if (front_) {
        front_->pointer().cancel();
        front_->pointer().leave();
    }
    front_ = std::move(document);
    if (front_) {
        latest_[&front_->workspace] = front_;
    }
    Q_EMIT frontChanged();
    invalidate();
}

void DocumentManager::remove(const std::shared_ptr<OpenDocument>& document) {
    const bool wasInFront = document == front_;
    std::erase(open_, std::shared_ptr(document));
    if (wasInFront) {
        bringToFront(open_.empty() ? nullptr : open_.back());
    }
    invalidate();
    // Trim once the views have released the document, or the allocator would keep its hundreds of megabytes.
    QTimer::singleShot(std::chrono::seconds(1), this, trimHeap);
}

void DocumentManager::actOn(OpenDocument& document, const std::function<Result<>()>& action) {
    if (document.pointer().isBusy()) {
        document.pointer().cancel();
    }
    if (const Result<> result = action(); !result) {
        Q_EMIT said(qt(result.error().message), true);
    }
    document.tidyView();
    invalidate();
}

void DocumentManager::goToStep(std::size_t step) {
    if (front_) {
        actOn(*front_, [&] {
            front_->history().goToStep(step);
            return Result<>();
        });
    }
}

void DocumentManager::setUndoLimit(std::size_t bytes) {
    settings::setUndoLimitBytes(bytes);
    for (const std::shared_ptr<OpenDocument>& document : open_) {
        document->history().setLimit(bytes);
    }
    invalidate();
}

void DocumentManager::flyTo(const Camera& camera) {
    if (front_) {
        flight_ = {front_->pointer().camera(), camera, front_->pointer().camera()};
        flightTime_.stop();
        flightTime_.start();
    }
}

void DocumentManager::glide(double share) {
    if (!front_ || front_->pointer().camera() != flight_.last) {
        flightTime_.stop();
        return;
    }
    front_->pointer().camera() = flight_.last = between(flight_.from, flight_.to, share);
    invalidateViewport();
}

void DocumentManager::invalidate() {
    panelsAreStale_ = true;
    invalidateViewport();
}

void DocumentManager::invalidateViewport() {
    if (!refreshTimer_.isActive()) {
        refreshTimer_.start(0);
    }
}

void DocumentManager::refreshNow() {
    refreshTimer_.stop();
    if (std::exchange(panelsAreStale_, false)) {
        if (front_) {
            front_->tidyView();
            front_->pointer().refreshFeedback();
        }
        Q_EMIT panelsStale();
        // A frame can take a while, and the panels should not show the last document meanwhile.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }
    Q_EMIT viewportStale();
}

} // namespace glacis
