#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"

#include <filesystem>

namespace glacis {

using Path = std::filesystem::path;

// A failure here gives the cause alone. Callers add the file, with `concerning`.

/// The size of a regular file that is there and no larger than `limitBytes`.
Result<std::size_t> checkedFileSize(const Path& path, std::size_t limitBytes);
Result<Bytes> readFile(const Path& path, std::size_t limitBytes);
/// Up to `count` bytes from the start of a file; none if it cannot be read.
Bytes readFileStart(const Path& path, std::size_t count);

/// When a file is made to last through a power cut. Many files are far quicker with one `flushFileSystem` after them.
enum class Flush : std::uint8_t { Now, Later };

/// Whatever happens, the path holds the old file or the new one, whole.
Result<> writeFileAtomically(const Path& path, std::string_view bytes, Flush flush = Flush::Now);
Result<> flushFileSystem(const Path& folder);

/// Absolute, with links resolved as far as the path exists.
Path resolvedPath(const Path& path);
/// In lower case, with its dot.
std::string extensionOf(const Path& path);
bool isFile(const Path& path);
/// Whether these are the first bytes of the stand-in that Git LFS leaves for a file that was not fetched.
bool isLfsPointer(std::string_view start);

} // namespace glacis
