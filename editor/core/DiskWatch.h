#pragma once

#include "sim/platform/Files.h"

#include <functional>
#include <mutex>
#include <optional>

namespace glacis {

/// Remembers the fingerprint of a document's file when it was last read or written, to detect changes by other
/// programs. The class is thread-safe.
class DiskWatch {
public:
    /// Returns an empty string if the file cannot be read.
    static std::string fingerprintOnDisk(const Path& file);

    void expect(const Path& file, std::string fingerprint);
    std::string expected() const;
    /// Returns the file's new fingerprint if it has changed. A deleted file counts as unchanged, since saving it again
    /// loses nothing. The file is read only when its size or modification time differs.
    std::optional<std::string> change();
    /// Runs `writer` once any other write has finished. Fails if `file` is the watched file and has changed on disk.
    /// Otherwise the written contents become the expected ones.
    Result<> write(const Path& file, const std::function<Result<>()>& writer);

private:
    std::optional<std::string> look();

    mutable std::mutex mutex_;
    Path file_;
    std::string expected_;
    std::string seen_;
    FileStamp seenStamp_;
    bool isWriting_ = false;
};

} // namespace glacis
