#pragma once

#include "sim/model/level/Objects.h"

namespace glacis {

/// What the ground hides from an eye. Trees and props hide nothing here.
struct Viewshed {
    double stepM = 1; ///< Point p is at p × stepM on the map.
    /// How high above the ground a thing must reach to be seen: 0 where the ground itself is, NaN beyond the range.
    HeightRaster hiddenM;
};

Viewshed viewshedFrom(const Terrain& ground, const Vec3& eyeM, double rangeM);

struct SightLine {
    enum class Blocker : std::uint8_t { None, Ground, Prop };

    Blocker blocker = Blocker::None;
    double clearM = 0;     ///< How far it gets.
    std::size_t trees = 0; ///< That it goes through on the way.
};

SightLine lookAlong(const Level& level, const Terrain& ground, const Vec3& fromM, const Vec3& toM);

} // namespace glacis
