#pragma once

#include "sim/core/Progress.h"

#include <functional>
#include <thread>

namespace glacis {

/// A task that runs on its own thread. Destroying a job cancels it and waits for it.
class Job {
public:
    explicit Job(std::function<void(Progress&)> work) : thread_([this, work = std::move(work)] { work(progress_); }) {}
    ~Job() { progress_.cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    Progress& progress() { return progress_; }

private:
    Progress progress_;
    std::jthread thread_;
};

} // namespace glacis
