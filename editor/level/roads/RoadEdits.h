#pragma once

#include "editor/core/Names.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// It gets an id, and a name that is free.
inline RoadId addRoad(Level& level, Road road) {
    return addNamed(level, level.roads, std::move(road), "Road");
}

} // namespace glacis
