#pragma once

#include "sim/core/Files.h"

#include <optional>
#include <vector>

namespace glacis {

/// Finds the files that a model names, which are often spelled for another machine.
class FileFinder {
public:
    explicit FileFinder(const Path& model, Path otherFolder = {})
        : folder_(model.parent_path()), otherFolder_(std::move(otherFolder)) {}

    /// At the path given, allowing for backslashes, URL escapes and letter case.
    std::optional<Path> findExactly(std::string_view reference) const;
    /// Failing that, by its name alone: under the other folder or the model's, or in a texture folder beside that.
    std::optional<Path> find(std::string_view reference);

    /// The last part of a path from any system.
    static std::string fileNameOf(std::string_view reference);

private:
    const std::vector<Path>& nearbyFiles();

    Path folder_;
    Path otherFolder_;
    std::optional<std::vector<Path>> nearby_;
};

} // namespace glacis
