#pragma once

#include "sim/platform/Files.h"

#include <functional>
#include <mutex>
#include <optional>

namespace glacis {

/// Knows what a document's file held when it was last read or written, and so whether something else has changed it.
/// Any thread may use it.
class DiskWatch {
public:
    /// Empty for a file that cannot be read.
    static std::string fingerprintOnDisk(const Path& file);

    void expect(const Path& file, std::string fingerprint);
    std::string expected() const;
    /// What the file holds now, if that is something else. One that is gone has not changed, since saving it again
    /// loses nothing. The file is read only when its size or its time differs.
    std::optional<std::string> change();
    /// Waits for any other writer. Fails if this is the watched file and it has changed. Otherwise what is written is
    /// what is expected from now on.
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
