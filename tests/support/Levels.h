#pragma once

#include "sim/model/level/Objects.h"

namespace glacis::test {

using Lie = std::function<double(const Vec2&)>;

/// Of chunks of 16 cells of 1 m, with the built-in kinds. It is flat unless a lie of the land is given.
Level levelOf(GridPoint chunks, const Lie& heightM = {});
KindId kindNamed(const Level& level, const std::string& name);
/// A fixed slab, with the middle of its top at that point.
void placeBridge(Level& level, const Vec3& topM, const Vec3& sizeM);
std::vector<LevelObject> objectsIn(const Terrain& terrain);
/// The greatest difference between two chunks over a sample that they share.
double widestCrackM(const Terrain& terrain);

} // namespace glacis::test
