#include "sim/platform/Files.h"

#include "sim/core/Text.h"
#include "sim/platform/MemoryFolder.h"

#include <cerrno>
#include <fstream>

namespace glacis {

Result<std::size_t> checkedFileSize(const Path& path, std::size_t limitBytes) {
    std::size_t size = 0;
    if (const std::optional<std::string_view> held = MemoryFolder::find(path)) {
        size = held->size();
    } else if (MemoryFolder::Seal::count() > 0) {
        return fail("it is not among the files that were sent");
    } else {
        std::error_code error;
        const std::filesystem::file_status status = std::filesystem::status(path, error);
        if (error) {
            return error == std::errc::no_such_file_or_directory
                       ? fail("there is no such file")
                       : fail("cannot be read: {}", lowerCase(error.message()));
        }
        if (!is_regular_file(status)) {
            return fail("it is {}", is_directory(status) ? "a folder, not a file" : "not an ordinary file");
        }
        if (!std::ifstream(path)) {
            return fail("cannot be read: {}", lowerCase(std::generic_category().message(errno)));
        }
        size = std::filesystem::file_size(path, error);
    }
    if (size > limitBytes) {
        const bool inGib = limitBytes >= (1U << 30U);
        return fail("it is larger than the limit of {} {}", limitBytes >> (inGib ? 30U : 20U), inGib ? "GiB" : "MiB");
    }
    return size;
}

Result<Bytes> readFile(const Path& path, std::size_t limitBytes) {
    GLACIS_TRY(const std::size_t size, checkedFileSize(path, limitBytes));
    Bytes bytes = readFileStart(path, size);
    if (bytes.size() != size) {
        return fail("cannot be read to its end");
    }
    return bytes;
}

Bytes readFileStart(const Path& path, std::size_t count) {
    if (const std::optional<std::string_view> held = MemoryFolder::find(path)) {
        return Bytes(held->substr(0, count));
    }
    std::ifstream file(path, std::ios::binary);
    Bytes bytes(count, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    return bytes;
}

Path resolvedPath(const Path& path) {
    std::error_code error;
    const Path absolute = std::filesystem::absolute(path, error);
    const Path resolved = std::filesystem::weakly_canonical(absolute, error);
    return error ? absolute.lexically_normal() : resolved;
}

std::string extensionOf(const Path& path) {
    return lowerCase(path.extension().string());
}

bool isFile(const Path& path) {
    std::error_code error;
    return MemoryFolder::find(path) || std::filesystem::is_regular_file(path, error);
}

bool isLfsPointer(std::string_view start) {
    return start.starts_with("version https://git-lfs");
}

} // namespace glacis
