#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// These functions generate the built-in kinds deterministically, with no ids.
std::vector<ObjectKind> makeTrees();
std::vector<ObjectKind> makeProps();

/// Returns the trees, followed by the props.
const std::vector<ObjectKind>& builtInKinds();

/// Bakes into a level those built-in kinds whose names it lacks.
void addBuiltInKinds(Level& level);

} // namespace glacis
