#pragma once

#include "sim/platform/Files.h"

#include <optional>
#include <vector>

namespace glacis {

/// Finds the files that a model names, which are often spelled for another machine.
class FileFinder {
public:
    /// If `root` is given, only files under `root` or `otherFolder` are found.
    explicit FileFinder(const Path& model, Path otherFolder = {}, Path root = {})
        : folder_(model.parent_path()), otherFolder_(std::move(otherFolder)), root_(std::move(root)) {}

    /// Looks only at the given path, allowing for backslashes, URL escapes and letter case.
    std::optional<Path> findExactly(std::string_view reference) const;
    /// Falls back to a search by file name in the other folder, the model's folder and texture folders beside it.
    std::optional<Path> find(std::string_view reference);

    /// Returns the file name of a path written on any operating system.
    static std::string fileNameOf(std::string_view reference);

private:
    bool isWithinRoot(const Path& path) const;
    const std::vector<Path>& nearbyFiles();

    Path folder_;
    Path otherFolder_;
    Path root_;
    std::optional<std::vector<Path>> nearby_;
};

} // namespace glacis
