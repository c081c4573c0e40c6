#pragma once

#include "editor/export/GameExport.h"

namespace glacis {

/// The files of a Godot project, by their paths within it.
struct GodotProject {
    std::map<Path, Bytes> generated; ///< The add-on and the level's data, which each export replaces.
    std::map<Path, Bytes> starters;  ///< These become the user's own, so they are written only where they are missing.
    Path scene;
    std::vector<std::string> warnings;
};

/// `name` is what the level's scene and its folder are called, once it has been made fit for a path.
Result<GodotProject> makeGodotProject(const Level& level, const std::string& name, const VehicleLoader& load,
                                      Progress& progress);

/// Whether the folder is a Godot project, is empty, or is not there yet.
bool suitsGodotProject(const Path& folder);
/// Writes all the files that have changed, or none. Returns those.
Result<std::vector<Path>> writeGodotProject(const GodotProject& project, const Path& folder);

/// Lower-case letters, digits and hyphens. Letters outside ASCII are kept.
std::string slugOf(std::string_view name);

} // namespace glacis
