#pragma once

#include "sim/model/Drivetrain.h"
#include "sim/model/level/Ground.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// The rise over the run of the steepest slope that a vehicle goes up: as far as its tracks grip, and its engine
/// pulls at a crawl.
double steepestGrade(const Specs& specs, const Traction& traction);

inline double gradeToDeg(double grade) {
    return glm::degrees(std::atan(grade));
}

/// Each point's slope as a share of the steepest that a vehicle climbs: above 1 is too steep, and infinity is deep
/// water. Point p is sample p × step, and NaN stands where there is no ground.
Raster<float> climbEffort(const Level& level, const Terrain& ground, const Specs& specs, const GridRect& points,
                          int step);

/// How a vehicle stands on the ground under its four corners, or nothing off the terrain.
std::optional<Transform> standOn(const Terrain& ground, const Vec2& atM, double headingDeg, const Vec2& footprintM);

} // namespace glacis
