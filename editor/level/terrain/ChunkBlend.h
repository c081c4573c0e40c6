#pragma once

#include "sim/core/Progress.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

/// Inserts chunks, whose shared edges must match, into a terrain. They are raised or lowered together to meet their
/// neighbours, and are blended to the neighbours' edges, which do not change. If they have no neighbours, they are
/// raised by `aloneM`.
Result<> blendChunksIn(Terrain& terrain, const ChunkMap& incoming, double aloneM = 0, const Progress& progress = {});

} // namespace glacis
