#pragma once

#include "sim/core/Progress.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

/// Puts chunks, which agree among themselves, into a terrain. They are raised or lowered as one to meet the chunks
/// round them, and are blended to those chunks' edges, which do not change. If they touch none, they are raised by
/// `aloneM`.
Result<> blendChunksIn(Terrain& terrain, const ChunkMap& incoming, double aloneM = 0, const Progress& progress = {});

} // namespace glacis
