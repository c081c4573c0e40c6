// Loaded into a program with LD_PRELOAD. It counts the calls that change the disk, and at the one that GLACIS_FAIL_AT
// numbers the disk is full, or at the one that GLACIS_KILL_AT numbers the program is killed.

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

bool isFaultAt(const char* variable, long call) {
    const char* value = std::getenv(variable);
    return value != nullptr && std::strtol(value, nullptr, 10) == call;
}

bool diskFails() {
    static std::atomic<long> calls = 0;
    const long call = ++calls;
    if (isFaultAt("GLACIS_KILL_AT", call)) {
        std::raise(SIGKILL);
    }
    return isFaultAt("GLACIS_FAIL_AT", call) && std::fputs("The fault was reached\n", stderr) >= 0;
}

template <typename Value, typename... Arguments>
Value passOn(const char* name, bool fails, Arguments... arguments) {
    if (fails) {
        errno = ENOSPC;
        return -1;
    }
    return reinterpret_cast<Value (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's headers use reserved names.
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
    struct stat status{};
    return passOn<ssize_t>("write", fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && diskFails(),
                           descriptor, bytes, count);
}
int fsync(int descriptor) {
    return passOn<int>("fsync", diskFails(), descriptor);
}
int syncfs(int descriptor) noexcept {
    return passOn<int>("syncfs", diskFails(), descriptor);
}
int rename(const char* from, const char* to) noexcept {
    return passOn<int>("rename", diskFails(), from, to);
}
int mkdir(const char* path, mode_t mode) noexcept {
    return passOn<int>("mkdir", diskFails(), path, mode);
}
int remove(const char* path) noexcept {
    return passOn<int>("remove", diskFails(), path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
