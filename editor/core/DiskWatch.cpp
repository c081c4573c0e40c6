#include "editor/core/DiskWatch.h"

#include "sim/format/Blobs.h"
#include "sim/platform/FileLock.h"

namespace glacis {

std::string DiskWatch::fingerprintOnDisk(const Path& file) {
    return readFile(file, limits::jsonBytes).map(fingerprintOf).value_or("");
}

void DiskWatch::expect(const Path& file, std::string fingerprint) {
    const std::scoped_lock lock(mutex_);
    file_ = file;
    expected_ = std::move(fingerprint);
    seenStamp_ = {};
}

std::string DiskWatch::expected() const {
    const std::scoped_lock lock(mutex_);
    return expected_;
}

std::optional<std::string> DiskWatch::look() {
    if (const FileStamp stamp = stampOf(file_); std::exchange(seenStamp_, stamp) != stamp) {
        seen_ = fingerprintOnDisk(file_);
    }
    return seen_.empty() || seen_ == expected_ ? std::nullopt : std::optional(seen_);
}

std::optional<std::string> DiskWatch::change() {
    const std::scoped_lock lock(mutex_);
    return isWriting_ || file_.empty() ? std::nullopt : look();
}

Result<> DiskWatch::write(const Path& file, const std::function<Result<>()>& writer) {
    GLACIS_TRY(const auto otherWriters, FileLock::take(file, std::chrono::seconds(15)));
    std::unique_lock lock(mutex_);
    // A change may have kept the file's size and modification time, so force a read.
    seenStamp_ = {};
    if (file == file_ && look()) {
        return fail("{}: something else has changed it. Save again to choose what to keep", file.string());
    }
    isWriting_ = true;
    lock.unlock();
    Result<> result = writer();
    if (result) {
        expect(file, fingerprintOnDisk(file));
    }
    lock.lock();
    isWriting_ = false;
    return result;
}

} // namespace glacis
