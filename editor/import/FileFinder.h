#pragma once

#include "sim/platform/Files.h"

#include <optional>
#include <vector>

namespace glacis {

/// Finds the files that a model names, which are often spelled for another machine.
class FileFinder {
public:
    /// With a `root`, it finds nothing outside that and the other folder.
    explicit FileFinder(const Path& model, Path otherFolder = {}, Path root = {})
        : folder_(model.parent_path()), otherFolder_(std::move(otherFolder)), root_(std::move(root)) {}

    /// At the path given, allowing for backslashes, URL escapes and letter case.
    std::optional<Path> findExactly(std::string_view reference) const;
    /// Failing that, by its name alone: under the other folder or the model's, or in a texture folder beside that.
    std::optional<Path> find(std::string_view reference);

    /// The last part of a path from any system.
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
