#pragma once

#include "editor/import/rig/Wheels.h"

namespace glacis::rig {

/// One side's track. It has no triangles where the model has none, or where they are welded to the hull.
struct FoundTrack {
    TriangleList triangles;
    Bounds bounds; ///< Encloses the track and its wheels. Empty if neither was found.
};

/// Returns the track toward +x, then the one toward -x. The shape must be without its wheels.
std::array<FoundTrack, 2> findTracks(const Shape& shape, const Bounds& chassis, const std::vector<FoundWheel>& wheels);

} // namespace glacis::rig
