#pragma once

#include "editor/render/Colours.h"
#include "sim/model/Measures.h"

namespace glacis {

struct RigFinding {
    Rgba colour;
    std::string text; ///< "2 turrets", or "No gun".
    bool isThere = false;
};

/// A line each for turrets, guns, tracks, wheels, suspension points and what is ignored, whether it has any or not.
std::vector<RigFinding> summariseRig(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& measures);

} // namespace glacis
