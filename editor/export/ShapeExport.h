#pragma once

#include "editor/export/GltfWriter.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// Adds a node for each building, bridge, fence, water and placed prefab, and sets their lists in the export's JSON.
/// The writer uses `masonry` until it is finished.
void addShapeNodes(GltfWriter& gltf, GltfWriter::NodeIndex root, const Level& level, const Terrain& ground,
                   std::shared_ptr<const DetailedModel>& masonry, Json& json);

} // namespace glacis
