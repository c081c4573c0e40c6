#include "sim/core/Text.h"
#include "sim/platform/Files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>

namespace glacis {
namespace {

tl::unexpected<Error> systemFailure(std::string_view doing) {
    return fail("cannot be {}: {}", doing, lowerCase(std::generic_category().message(errno)));
}

Result<> writeAndSync(int descriptor, std::string_view bytes, Flush flush) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return systemFailure("written");
        }
        bytes.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
    }
    if (flush == Flush::Now && ::fsync(descriptor) != 0) {
        return systemFailure("written");
    }
    return {};
}

/// Makes a rename survive a power cut. Some file systems cannot, which is no reason to fail a save.
void syncFolder(const Path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

/// Copies the owner, group and permissions as far as allowed: only root can give a file to another owner.
void copyAccess(const Path& from, int descriptor) {
    struct stat old{};
    if (::stat(from.c_str(), &old) != 0) {
        return;
    }
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) {
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    }
    ::fchmod(descriptor, old.st_mode & 0777U);
    constexpr const char* accessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    if (const ssize_t size = ::getxattr(from.c_str(), accessList, list.data(), list.size()); size > 0) {
        ::fsetxattr(descriptor, accessList, list.data(), static_cast<std::size_t>(size), 0);
    }
}

/// Writes the bytes beside `target`, and returns the temporary file that holds them.
Result<Path> writeBeside(const Path& target, std::string_view bytes, const WriteOptions& options) {
    struct stat old{};
    const bool replacing = ::stat(target.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) {
        return fail("cannot be written: it is {}", S_ISDIR(old.st_mode) ? "a folder" : "not an ordinary file");
    }
    if (replacing && ::access(target.c_str(), W_OK) != 0) {
        return systemFailure("written");
    }
    static std::atomic<unsigned> serial = 0;
    Path temporary = target.parent_path() / fmt::format(".glacis-{}-{}.tmp", ::getpid(), serial++);
    const int descriptor = ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return systemFailure("written");
    }
    copyAccess(replacing ? target : options.accessLike, descriptor);
    Result<> result = writeAndSync(descriptor, bytes, options.flush);
    if (::close(descriptor) != 0 && result) {
        result = systemFailure("written");
    }
    if (!result) {
        ::unlink(temporary.c_str());
    }
    return result.map([&] { return temporary; });
}

Result<> moveIntoPlace(const Path& temporary, const Path& target, Flush flush) {
    if (::rename(temporary.c_str(), target.c_str()) != 0) {
        const tl::unexpected<Error> failure = systemFailure("written");
        ::unlink(temporary.c_str());
        return failure;
    }
    if (flush == Flush::Now) {
        syncFolder(target.parent_path());
    }
    return {};
}

} // namespace

Result<> flushFileSystem(const Path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return systemFailure("written");
    }
    Result<> result = ::syncfs(descriptor) == 0 ? Result<>() : systemFailure("written");
    ::close(descriptor);
    return result;
}

Result<> writeFileAtomically(const Path& path, std::string_view bytes, const WriteOptions& options) {
    const Path target = resolvedPath(path);
    GLACIS_TRY(const Path temporary, writeBeside(target, bytes, options));
    return moveIntoPlace(temporary, target, options.flush);
}

Result<> writeFilesTogether(std::span<const std::pair<Path, Bytes>> files) {
    std::vector<Path> temporaries;
    Result<> result;
    for (auto file = files.begin(); result && file != files.end(); ++file) {
        result = withContext(file->first.string(), writeBeside(resolvedPath(file->first), file->second, {}))
                     .map([&](const Path& temporary) { temporaries.push_back(temporary); });
    }
    for (std::size_t i = 0; i < temporaries.size(); ++i) {
        if (result) {
            result = withContext(files[i].first.string(),
                                 moveIntoPlace(temporaries[i], resolvedPath(files[i].first), Flush::Now));
        } else {
            ::unlink(temporaries[i].c_str());
        }
    }
    return result;
}

FileStamp stampOf(const Path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) != 0
               ? FileStamp{}
               : FileStamp{status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

} // namespace glacis
