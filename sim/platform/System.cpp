#include "sim/platform/System.h"

#include <fcntl.h>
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
