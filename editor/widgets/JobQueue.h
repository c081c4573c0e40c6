#pragma once

#include "editor/core/Job.h"
#include "sim/core/Result.h"

#include <QObject>

#include <deque>
#include <memory>

namespace glacis {

/// Runs jobs off the UI thread, one at a time, and delivers each result on the UI thread.
class JobQueue : public QObject {
    Q_OBJECT

public:
    enum class Cancel : std::uint8_t { Allowed, NotAllowed };

    /// `done` is not called for a job that was cancelled.
    template <typename Value>
    void run(std::string title, std::function<Result<Value>(Progress&)> work, std::function<void(Result<Value>)> done,
             Cancel cancel = Cancel::Allowed) {
        auto result = std::make_shared<Result<Value>>(fail("The work did not finish"));
        const auto guarded = [result, work = std::move(work)](Progress& progress) {
            try {
                *result = work(progress);
            } catch (const std::exception& error) {
                *result = fail("The work could not be finished: {}", error.what());
            }
        };
        enqueue({std::move(title), guarded, [result, done = std::move(done)] { done(std::move(*result)); }, cancel});
    }

    bool isBusy() const { return !waiting_.empty(); }
    bool canCancel() const { return isBusy() && waiting_.front().cancel == Cancel::Allowed; }
    Progress::Report report() const { return running_ ? running_->progress().latest() : Progress::Report{}; }
    void cancel();
    /// Cancels the running job and drops the queued ones.
    void cancelAll();

Q_SIGNALS:
    void busyChanged();

private:
    struct Entry {
        std::string title;
        std::function<void(Progress&)> work;
        std::function<void()> done;
        Cancel cancel = Cancel::Allowed;
    };

    void enqueue(Entry entry);
    void startNext();
    void finishRunning();

    std::deque<Entry> waiting_; ///< The first entry is the running job.
    std::unique_ptr<Job> running_;
};

} // namespace glacis
