#pragma once

#include "sim/platform/Files.h"

#include <map>
#include <optional>

namespace glacis {

/// Files in memory. While it lasts, every thread can read them at paths under its root, which is on no disk.
class MemoryFolder {
public:
    /// The paths are relative. The bytes must outlive the folder.
    explicit MemoryFolder(const std::map<Path, std::string_view>& files);
    ~MemoryFolder();
    MemoryFolder(const MemoryFolder&) = delete;
    MemoryFolder& operator=(const MemoryFolder&) = delete;

    const Path& root() const { return root_; }
    Path pathOf(const Path& relative) const { return (root_ / relative.relative_path()).lexically_normal(); }

    /// While one lasts, its thread can read no file but those in memory.
    class Seal {
    public:
        Seal() { ++count(); }
        ~Seal() { --count(); }
        Seal(const Seal&) = delete;
        Seal& operator=(const Seal&) = delete;

        static int& count() {
            thread_local int own = 0;
            return own;
        }
    };

    /// The content of a file of any folder that there is.
    static std::optional<std::string_view> find(const Path& path);

private:
    Path root_;
    std::map<Path, std::string_view> files_;
};

} // namespace glacis
