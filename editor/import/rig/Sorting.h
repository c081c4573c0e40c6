#pragma once

#include "editor/import/rig/Shape.h"

namespace glacis::rig {

/// The indices of the islands that belong to one vehicle of a model.
struct VehicleIslands {
    std::vector<std::size_t> own;
    std::vector<std::size_t> outline; ///< An enlarged copy that gives a cartoon model its black edge.
    std::vector<std::size_t> helpers; ///< Collision meshes and coarser detail levels.
    std::vector<std::size_t> strays;  ///< Islands apart from the vehicle, and the ground under it.
    Bounds bounds;                    ///< The bounding box of `own`.
};

enum class Packs : std::uint8_t { TakeApart, KeepWhole };

/// Returns at least one vehicle, in source order. A model with more than one is a pack.
std::vector<VehicleIslands> sortIntoVehicles(const Shape& shape, Packs packs);

} // namespace glacis::rig
