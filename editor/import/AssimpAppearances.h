#pragma once

#include "editor/import/FileFinder.h"
#include "editor/import/SourceModel.h"

struct aiScene;

namespace glacis {

/// Gives the model an appearance for each of the scene's materials, with the textures of those that its mesh uses.
/// A texture that is missing or cannot be read is a warning.
void readAppearances(const aiScene& scene, FileFinder finder, SourceModel& source);

} // namespace glacis
