#pragma once

#include "sim/core/Result.h"

#include <atomic>
#include <mutex>
#include <string>

namespace glacis {

/// Shared between a job and whoever waits for it.
class Progress {
public:
    struct Report {
        std::string stage;
        double fraction = 0;
    };

    void report(std::string stage, double fraction) {
        const std::scoped_lock lock(mutex_);
        latest_ = {std::move(stage), fraction};
    }
    Report latest() const {
        const std::scoped_lock lock(mutex_);
        return latest_;
    }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }
    Result<> checkNotCancelled() const { return cancelled_ ? fail("It was cancelled") : Result<>(); }

private:
    mutable std::mutex mutex_;
    Report latest_;
    std::atomic<bool> cancelled_ = false;
};

} // namespace glacis
