#include "sim/platform/System.h"

#include "sim/core/Text.h"

#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace glacis {

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void keepHeapSmall() {
    // By default, glibc keeps up to 64 MB of freed memory for each thread. Setting the trim threshold also stops it
    // from raising the mmap threshold, below which a frame's buffers are reused, so both are set.
    mallopt(M_TRIM_THRESHOLD, 12 << 20);
    mallopt(M_MMAP_THRESHOLD, 12 << 20);
}

void trimHeap() {
    malloc_trim(0);
}

Path ownProgram() {
    return "/proc/self/exe";
}

std::vector<Path> loadedLibraries() {
    std::vector<Path> files;
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* list) {
            static_cast<std::vector<Path>*>(list)->emplace_back(library->dlpi_name);
            return 0;
        },
        &files);
    return files;
}

std::optional<Path> findProgram(const std::string& name) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
        if (Path file = Path(folder) / name; file.is_absolute() && isFile(file) && ::access(file.c_str(), X_OK) == 0) {
            return file;
        }
    }
    return std::nullopt;
}

std::optional<std::string> readFileAttribute(const Path& file, const char* name) {
    std::array<char, 256> value{};
    const ssize_t size = ::getxattr(file.c_str(), name, value.data(), value.size());
    return size > 0 ? std::optional(std::string(value.data(), static_cast<std::size_t>(size))) : std::nullopt;
}

void writeFileAttribute(const Path& file, const char* name, std::string_view value) {
    ::setxattr(file.c_str(), name, value.data(), value.size(), 0);
}

std::optional<Path> makeUniqueFolder(const Path& prefix) {
    std::string folder = prefix.string() + "XXXXXX";
    return ::mkdtemp(folder.data()) != nullptr ? std::optional<Path>(folder) : std::nullopt;
}

Result<std::unique_ptr<TemporaryFolder>> TemporaryFolder::make() {
    std::error_code error;
    const std::optional<Path> made = makeUniqueFolder(std::filesystem::temp_directory_path(error) / "glacis-");
    if (!made) {
        return fail("the folder for temporary files cannot be written");
    }
    return std::unique_ptr<TemporaryFolder>(new TemporaryFolder(*made));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::unique_ptr<FolderLock> FolderLock::tryToTake(const Path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) {
        return nullptr;
    }
    std::unique_ptr<FolderLock> lock(new FolderLock(descriptor));
    return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : nullptr;
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

} // namespace glacis
