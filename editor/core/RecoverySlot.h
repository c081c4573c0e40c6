#pragma once

#include "sim/platform/Files.h"
#include "sim/platform/System.h"

#include <memory>
#include <optional>
#include <vector>

namespace glacis {

struct RecoveryNote {
    std::string title;
    Path copy;               ///< The autosaved document, complete with its own blobs.
    Path file;               ///< The original's path. Empty if the document was never saved.
    std::string fingerprint; ///< The original's fingerprint when the changes began.
};

/// A folder with a copy of one document's unsaved work, locked while this object lives. The system releases the lock
/// however the program ends, so an unlocked folder was left by a program that did not close properly.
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
    /// Marks the folder for removal by the destructor, so that an autosave in progress cannot recreate it.
    void discard() { isDiscarded_ = true; }

private:
    RecoverySlot(Path folder, std::unique_ptr<FolderLock> held) : folder_(std::move(folder)), lock_(std::move(held)) {}
    static std::shared_ptr<RecoverySlot> lock(const Path& folder);

    Path folder_;
    std::unique_ptr<FolderLock> lock_;
    bool isDiscarded_ = false;
};

} // namespace glacis
