#pragma once

#include "editor/render/Colours.h"
#include "sim/model/Measures.h"

namespace glacis {

struct RigFinding {
    Rgba colour;
    std::string text; ///< For example "2 turrets" or "No gun".
    bool isThere = false;
};

/// Returns a line each for turrets, guns, tracks, wheels, suspension points and ignored parts, even if there are none.
std::vector<RigFinding> summariseRig(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& measures);

} // namespace glacis
