#include "sim/platform/ChildProcess.h"

#include "sim/core/Text.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <fstream>

namespace glacis {
namespace {

constexpr int replyDescriptor = 3;

Result<pid_t> spawn(const Path& program, std::vector<std::string> arguments, int replyEnd) {
    arguments.insert(arguments.begin(), program.string());
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        argv.push_back(argument.data());
    }
    argv.push_back(nullptr);

    // With huge pages, a child that fills megabytes takes a few page faults and not thousands.
    std::string tunables = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1";
    std::vector<char*> environment{tunables.data()};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        environment.push_back(*entry);
    }
    environment.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, replyEnd, replyDescriptor);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
    }
    pid_t child = 0;
    const int error = posix_spawn(&child, program.c_str(), &actions, nullptr, argv.data(), environment.data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return fail("could not be started: {}", lowerCase(std::generic_category().message(error)));
    }
    return child;
}

/// The parent polls the child's memory, since AddressSanitizer cannot start under a limit on address space.
std::size_t residentBytes(pid_t child) {
    std::size_t pages = 0;
    std::size_t residentPages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", child)) >> pages >> residentPages;
    return residentPages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

Result<Bytes> collectReply(pid_t child, int source, const ChildLimits& limits, const Progress& progress) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds checkEvery(10);
    const Clock::time_point start = Clock::now();
    Clock::time_point nextCheck = start;
    Bytes reply;
    std::vector<char> buffer(std::size_t{1} << 16U);
    // Pages that are never written cost nothing, and growing would copy all that came before.
    reply.reserve(std::size_t{1} << 24U);
    while (!progress.cancelled()) {
        if (const Clock::time_point now = Clock::now(); now >= nextCheck) {
            nextCheck = now + checkEvery;
            if (now - start > limits.time) {
                return fail("took longer than the limit of {} s", std::chrono::duration<double>(limits.time).count());
            }
            if (residentBytes(child) > limits.memoryBytes) {
                return fail("needed more than the limit of {} MiB of memory", limits.memoryBytes >> 20U);
            }
        }
        pollfd waiting{source, POLLIN, 0};
        if (poll(&waiting, 1, checkEvery.count()) > 0) {
            const ssize_t count = read(source, buffer.data(), buffer.size());
            if (count == 0) {
                return reply;
            }
            reply.append(buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
        }
    }
    return fail("was cancelled");
}

} // namespace

Result<Bytes> runChild(const Path& program, const std::vector<std::string>& arguments, const ChildLimits& limits,
                       const Progress& progress) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return fail("could not be started: too many files are open");
    }
    // A reply is megabytes long. If the larger pipe is refused, it only takes a little longer.
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
    const Result<pid_t> child = spawn(program, arguments, ends[1]);
    close(ends[1]);
    Result<Bytes> reply = child.and_then([&](pid_t id) { return collectReply(id, ends[0], limits, progress); });
    close(ends[0]);
    if (!child) {
        return reply;
    }
    if (!reply) {
        kill(*child, SIGKILL);
    }
    int status = 0;
    while (waitpid(*child, &status, 0) < 0 && errno == EINTR) {
    }
    if (reply && WIFSIGNALED(status)) {
        return fail("crashed ({})",
                    lowerCase(sigdescr_np(WTERMSIG(status)) != nullptr ? sigdescr_np(WTERMSIG(status)) : "signal"));
    }
    if (reply && WEXITSTATUS(status) != 0) {
        return fail("crashed (exit status {})", WEXITSTATUS(status));
    }
    return reply;
}

Path programBesideThis(std::string_view name) {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path() / name;
}

void becomeChild() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    // The child is short-lived, so freed memory is better reused than returned to the system and faulted in again.
    mallopt(M_MMAP_THRESHOLD, 1 << 24);
    mallopt(M_TRIM_THRESHOLD, 1 << 26);
}

bool replyToParent(std::string_view bytes) {
    static std::FILE* const channel = fdopen(replyDescriptor, "wb");
    return channel != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), channel) == bytes.size() &&
           std::fflush(channel) == 0;
}

} // namespace glacis
