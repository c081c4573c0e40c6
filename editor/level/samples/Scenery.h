#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// The built-in kinds, with no ids. The same one always comes out the same.
std::vector<ObjectKind> makeTrees();
std::vector<ObjectKind> makeProps();

/// The trees, and then the props.
const std::vector<ObjectKind>& builtInKinds();

/// Bakes into a level those built-in kinds whose names it lacks.
void addBuiltInKinds(Level& level);

} // namespace glacis
