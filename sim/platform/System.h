#pragma once

#include "sim/platform/Files.h"

#include <memory>
#include <optional>
#include <vector>

namespace glacis {

/// Call first in `main`. A write past the limit on file size then fails with an error, and does not end the program.
void surviveFileSizeLimit();

/// Call in a long-running program. The allocator then keeps little freed memory.
void keepHeapSmall();
/// Gives freed memory back to the system now.
void trimHeap();

/// A path that starts this very program again, even after its file has been replaced.
Path ownProgram();

/// The files of the shared libraries that this program has loaded, under the names by which they were asked for.
std::vector<Path> loadedLibraries();
/// Searches the PATH for a program.
std::optional<Path> findProgram(const std::string& name);

/// Reads a file's extended attribute. Returns nothing if it is unset, or the file system has no such attributes.
std::optional<std::string> readFileAttribute(const Path& file, const char* name);
void writeFileAttribute(const Path& file, const char* name, std::string_view value);

/// Makes a new folder whose path begins with `prefix`, which only this user can read.
std::optional<Path> makeUniqueFolder(const Path& prefix);

/// A private folder among the temporary files, which is removed with all that it holds.
class TemporaryFolder {
public:
    static Result<std::unique_ptr<TemporaryFolder>> make();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const Path path;

private:
    explicit TemporaryFolder(Path made) : path(std::move(made)) {}
};

/// Marks a folder as in use. The system releases the lock however the program ends.
class FolderLock {
public:
    /// Returns null if another program holds the lock, or the path is not a folder.
    static std::unique_ptr<FolderLock> tryToTake(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    explicit FolderLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

} // namespace glacis
