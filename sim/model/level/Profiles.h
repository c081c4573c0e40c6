#pragma once

#include "sim/model/level/Ground.h"
#include "sim/model/level/Shapes.h"

namespace glacis {

/// A road's or a river's centre line with its heights. A height is NaN where the line is off the terrain.
using Profile = std::vector<Vec3>;

/// Evened out, and held to the road's gradient limit. `terrain` is the ungraded one, here and below.
Profile roadProfile(const Road& road, const Terrain& terrain);
/// The water's surface, which lies under both banks and never rises on its way from the higher end.
Profile riverProfile(const Water& river, const Terrain& terrain);
/// Nothing if no part of the shore is on the terrain.
std::optional<double> lakeLevelM(const Water& lake, const Terrain& terrain);
/// Nothing if the building's centre is off the terrain.
std::optional<double> floorHeightM(const Building& building, const Terrain& terrain);
double steepestPercent(const Profile& profile);

} // namespace glacis
