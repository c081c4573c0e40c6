#pragma once

#include "editor/export/GameExport.h"

namespace glacis {

/// A node for each chunk, coloured by its surfaces. Ground that is too large for a file is thinned, with a warning.
void addTerrainNodes(GltfWriter& gltf, GltfWriter::NodeIndex parent, const SurfaceTable& surfaces,
                     const Terrain& ground, GameExport& made, Progress& progress);

/// Adds the heightmap and the surface maps to the files, and returns what describes them.
Result<Json> addTerrainMaps(const Level& level, const Terrain& ground, const Path& file, GameExport& made);

} // namespace glacis
