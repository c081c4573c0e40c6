#pragma once

#include "editor/import/rig/Shape.h"

namespace glacis::rig {

/// What belongs to one vehicle of a model, by island.
struct VehicleIslands {
    std::vector<std::size_t> own;
    std::vector<std::size_t> outline; ///< An enlarged copy, by which a cartoon gets its black edge.
    std::vector<std::size_t> helpers; ///< Collision meshes and coarser detail levels.
    std::vector<std::size_t> strays;  ///< What lies apart from it, and the ground under it.
    Bounds bounds;                    ///< Of its own islands.
};

enum class Packs : std::uint8_t { TakeApart, KeepWhole };

/// Never empty, and in the order of the source. More than one makes the model a pack.
std::vector<VehicleIslands> sortIntoVehicles(const Shape& shape, Packs packs);

} // namespace glacis::rig
