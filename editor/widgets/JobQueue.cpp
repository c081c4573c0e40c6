#include "editor/widgets/JobQueue.h"

namespace glacis {

void JobQueue::cancel() {
    if (running_ && canCancel()) {
        running_->progress().cancel();
    }
}

void JobQueue::cancelAll() {
    waiting_.resize(std::min<std::size_t>(waiting_.size(), 1));
    cancel();
}

void JobQueue::enqueue(Entry entry) {
    waiting_.push_back(std::move(entry));
    startNext();
}

void JobQueue::startNext() {
    if (!running_ && !waiting_.empty()) {
        running_ = std::make_unique<Job>([this, entry = waiting_.front()](Progress& progress) {
            progress.report(entry.title, 0);
            entry.work(progress);
            QMetaObject::invokeMethod(this, &JobQueue::finishRunning, Qt::QueuedConnection);
        });
    }
    Q_EMIT busyChanged();
}

void JobQueue::finishRunning() {
    const bool cancelled = running_->progress().cancelled();
    running_.reset();
    const Entry finished = std::move(waiting_.front());
    waiting_.pop_front();
    if (!cancelled) {
        finished.done();
    }
    startNext();
}

} // namespace glacis
