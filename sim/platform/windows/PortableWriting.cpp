#include "sim/platform/Files.h"

#include <fstream>

namespace glacis {

// What the library needs of FileWriting.cpp on Windows, where there is no editor.

Result<> writeFileAtomically(const Path& path, std::string_view bytes, const WriteOptions& /*options*/) {
    const Path temporary = Path(path) += ".tmp";
    std::ofstream file(temporary, std::ios::binary);
    file << bytes;
    file.close();
    std::error_code error;
    if (file) {
        std::filesystem::rename(temporary, path, error);
    }
    return file && !error ? Result<>() : fail("cannot be written");
}

/// Each file has been closed, and Windows offers an ordinary user no more than that.
Result<> flushFileSystem(const Path& /*folder*/) {
    return {};
}

FileStamp stampOf(const Path& path) {
    std::error_code error;
    return {.bytes = static_cast<std::int64_t>(std::filesystem::file_size(path, error)),
            .modifiedNs = std::filesystem::last_write_time(path, error).time_since_epoch().count()};
}

} // namespace glacis
