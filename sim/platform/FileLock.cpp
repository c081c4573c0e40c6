#include "sim/platform/FileLock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace glacis {

Result<std::unique_ptr<FileLock>> FileLock::take(const Path& document, std::chrono::milliseconds patience) {
    constexpr std::size_t longestName = 200;
    const Path target = resolvedPath(document);
    std::unique_ptr<FileLock> lock(
        new FileLock(target.parent_path() / ('.' + target.filename().string().substr(0, longestName) + ".lock")));
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!lock->tryToTake()) {
        if (std::chrono::steady_clock::now() >= deadline) {
            return fail("{}: another program is changing it. Try again when that has finished", document.string());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return lock;
}

bool FileLock::tryToTake() {
    const int descriptor = ::open(file_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        // If the lock file cannot be created, the save will fail too, and say why.
        return errno != EACCES || !isFile(file_);
    }
    // Any member of a team must be able to take the lock, whatever its creator's umask.
    ::fchmod(descriptor, 0666);
    const bool isHeldByAnother = ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have removed the file between the opening and the locking.
    if (struct stat status{};
        isHeldByAnother || ::fstat(descriptor, &status) != 0 || status.st_ino != stampOf(file_).inode) {
        ::close(descriptor);
        return false;
    }
    descriptor_ = descriptor;
    return true;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        ::unlink(file_.c_str());
        ::close(descriptor_);
    }
}

} // namespace glacis
