#pragma once

#include "sim/platform/Files.h"

#include <chrono>
#include <memory>

namespace glacis {

/// Keeps other writers away from a document. Hold it from before the document is read until after it is saved.
/// The system lets go of it however the program ends.
class FileLock {
public:
    /// Waits for any other holder, and fails once its patience has run out. The message names the file.
    static Result<std::unique_ptr<FileLock>> take(const Path& document,
                                                  std::chrono::milliseconds patience = std::chrono::minutes(10));
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    explicit FileLock(Path file) : file_(std::move(file)) {}
    /// Returns false while another holds it.
    bool tryToTake();

    Path file_; ///< A hidden file beside the document, which itself is replaced by each save.
    int descriptor_ = -1;
};

} // namespace glacis
