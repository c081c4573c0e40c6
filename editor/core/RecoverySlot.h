#pragma once

#include "sim/platform/Files.h"
#include "sim/platform/System.h"

#include <memory>
#include <optional>
#include <vector>

namespace glacis {

struct RecoveryNote {
    std::string title;
    Path copy;               ///< A whole document, with blobs of its own.
    Path file;               ///< What it is a changed copy of. Empty for one that was never saved.
    std::string fingerprint; ///< Of that file, when the changes began.
};

/// A folder with a copy of one document's unsaved work. It is locked for as long as this lasts, and the system lets go
/// of the lock however the program ends, so a folder with no lock was left by one that did not close.
class RecoverySlot {
public:
    static Result<std::shared_ptr<RecoverySlot>> makeIn(const Path& root);
    /// Finds and locks the slots that no running program holds. A slot with no complete copy is removed.
    static std::vector<std::shared_ptr<RecoverySlot>> abandonedIn(const Path& root);

    /// The folder stays on disk, unless `discard` was called.
    ~RecoverySlot();
    RecoverySlot(const RecoverySlot&) = delete;
    RecoverySlot& operator=(const RecoverySlot&) = delete;

    Path copyPath(std::string_view extension) const { return folder_ / "copy" += extension; }
    /// Call once the copy has been written.
    Result<> write(const RecoveryNote& note) const;
    std::optional<RecoveryNote> note() const;
    /// The folder goes once nothing uses this any more, so a copy that is being written cannot bring it back.
    void discard() { isDiscarded_ = true; }

private:
    RecoverySlot(Path folder, std::unique_ptr<FolderLock> held) : folder_(std::move(folder)), lock_(std::move(held)) {}
    static std::shared_ptr<RecoverySlot> lock(const Path& folder);

    Path folder_;
    std::unique_ptr<FolderLock> lock_;
    bool isDiscarded_ = false;
};

} // namespace glacis
