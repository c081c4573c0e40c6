#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"

#include <filesystem>
#include <span>

namespace glacis {

using Path = std::filesystem::path;

// A failure here gives the cause alone. Callers add the file, with `withContext`.

/// Returns a file's size. Fails unless it is a regular file no larger than `limitBytes`.
Result<std::size_t> checkedFileSize(const Path& path, std::size_t limitBytes);
Result<Bytes> readFile(const Path& path, std::size_t limitBytes);
/// Returns up to `count` bytes from the start of a file, or none if it cannot be read.
Bytes readFileStart(const Path& path, std::size_t count);

/// When a file is synced to disk. For many files, one `flushFileSystem` after them all is far quicker.
enum class Flush : std::uint8_t { Now, Later };

struct WriteOptions {
    Flush flush = Flush::Now;
    Path accessLike; ///< A new file copies its owner, group and permissions from this path.
};

/// Whatever happens, the path holds the whole old file or the whole new one. Owner, group and permissions are kept.
Result<> writeFileAtomically(const Path& path, std::string_view bytes, const WriteOptions& options = {});
/// Replaces no file unless all of them could be written. A failure's message names the file.
Result<> writeFilesTogether(std::span<const std::pair<Path, Bytes>> files);
Result<> flushFileSystem(const Path& folder);

/// Identifies one state of a file. It changes whenever the file is written or replaced.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t bytes = 0;
    std::int64_t modifiedS = 0;
    std::int64_t modifiedNs = 0;
    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const Path& path);

/// Reads a document again if it was saved meanwhile, since a save removes the blobs that only the old one named.
template <typename Read>
auto readBetweenSaves(const Path& document, Read read) {
    constexpr int mostTries = 50;
    for (int tries = 1;; ++tries) {
        const FileStamp before = stampOf(document);
        if (auto result = read(); stampOf(document) == before || tries == mostTries) {
            return result;
        }
    }
}

/// Returns the absolute path, with links resolved as far as the path exists.
Path resolvedPath(const Path& path);
/// Returns the extension in lower case, with its dot.
std::string extensionOf(const Path& path);
bool isFile(const Path& path);
/// Whether these are the first bytes of the stand-in that Git LFS leaves for a file that was not fetched.
bool isLfsPointer(std::string_view start);

} // namespace glacis
