#pragma once

#include "sim/model/Model.h"

namespace glacis::rig {

enum class Hint : std::uint8_t { None, Turret, Gun, Track, Casemate, Front, Rear, Helper };

/// For each node, what its name suggests, or else the name of the nearest node above it that suggests anything.
/// A name is often wrong, so a hint only tips a choice that the shape leaves open.
std::vector<Hint> hintsOfNodes(const Model& model);

} // namespace glacis::rig
