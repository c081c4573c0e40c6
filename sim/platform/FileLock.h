#pragma once

#include "sim/platform/Files.h"

#include <chrono>
#include <memory>

namespace glacis {

/// Keeps other writers away from a document. Hold it from before the document is read until after it is saved. The
/// system releases the lock however the program ends.
class FileLock {
public:
    /// Waits for any other holder, and fails once `patience` has elapsed. The message names the file.
    static Result<std::unique_ptr<FileLock>> take(const Path& document,
                                                  std::chrono::milliseconds patience = std::chrono::minutes(10));
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    explicit FileLock(Path file) : file_(std::move(file)) {}
    /// Returns false while another holder has the lock.
    bool tryToTake();

    Path file_; ///< A hidden file beside the document, since each save replaces the document itself.
    int descriptor_ = -1;
};

} // namespace glacis
