#include "sim/platform/MemoryFolder.h"

#include <atomic>
#include <mutex>
#include <set>

namespace glacis {

namespace {

std::mutex memoryFoldersMutex;
std::set<const MemoryFolder*> memoryFolders;

} // namespace

MemoryFolder::MemoryFolder(const std::map<Path, std::string_view>& files) {
    static std::atomic<std::uint64_t> serial = 0;
    root_ = resolvedPath(fmt::format("/glacis-memory-{}", serial++));
    for (const auto& [path, bytes] : files) {
        files_.emplace(pathOf(path), bytes);
    }
    const std::scoped_lock lock(memoryFoldersMutex);
    memoryFolders.insert(this);
}

MemoryFolder::~MemoryFolder() {
    const std::scoped_lock lock(memoryFoldersMutex);
    memoryFolders.erase(this);
}

std::optional<std::string_view> MemoryFolder::find(const Path& path) {
    const std::scoped_lock lock(memoryFoldersMutex);
    for (const MemoryFolder* folder : memoryFolders) {
        if (const auto found = folder->files_.find(path); found != folder->files_.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

} // namespace glacis
