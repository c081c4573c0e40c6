#pragma once

#include "editor/widgets/JobQueue.h"

#include <QTimer>

namespace glacis {

/// A value that is recomputed in the background once its key has changed and then stayed the same for a moment.
template <typename Key, typename Value>
class Recomputed {
public:
    using Work = std::function<Result<Value>(Progress&)>;

    Recomputed(std::chrono::milliseconds delay, const std::function<void()>& ready) {
        timer_.setSingleShot(true);
        timer_.setInterval(delay);
        QObject::connect(&timer_, &QTimer::timeout, &jobs_, [this, ready] {
            jobs_.run<Value>({}, std::exchange(work_, {}), [this, ready](Result<Value> value) {
                latest_ = std::move(value);
                isPending_ = false;
                ready();
            });
        });
    }

    void want(const Key& key, Work work) {
        if (key_ != key) {
            stop();
            key_ = key;
            work_ = std::move(work);
            isPending_ = true;
            timer_.start();
        }
    }

    void clear() {
        stop();
        key_.reset();
        latest_.reset();
    }

    bool isPending() const { return isPending_; }
    /// While a computation is pending, the result is that of an earlier key.
    const std::optional<Result<Value>>& latest() const { return latest_; }

private:
    void stop() {
        timer_.stop();
        jobs_.cancelAll();
        isPending_ = false;
    }

    std::optional<Key> key_;
    Work work_;
    std::optional<Result<Value>> latest_;
    bool isPending_ = false;
    QTimer timer_;
    JobQueue jobs_;
};

} // namespace glacis
