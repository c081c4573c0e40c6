#pragma once

#include "editor/core/Names.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// Adds the road with a new id and a unique name.
inline RoadId addRoad(Level& level, Road road) {
    return addNamed(level, level.roads, std::move(road), "Road");
}

} // namespace glacis
