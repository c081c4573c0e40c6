#pragma once

#include "sim/model/level/Terrain.h"

namespace glacis {

/// Puts chunks, which agree among themselves, into a terrain. They are raised or lowered as one to meet the chunks
/// round them, and are blended to those chunks' edges, which do not change.
void blendChunksIn(Terrain& terrain, const ChunkMap& incoming);

} // namespace glacis
