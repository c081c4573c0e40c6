#pragma once

#include "sim/model/Model.h"

namespace glacis::rig {

enum class Hint : std::uint8_t { None, Turret, Gun, Track, Casemate, Front, Rear, Helper };

/// Returns each node's hint, from its own name or else from its nearest ancestor that has one. Names are often wrong,
/// so a hint only tips a choice that the geometry leaves open.
std::vector<Hint> hintsOfNodes(const Model& model);

} // namespace glacis::rig
