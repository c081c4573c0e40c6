#pragma once

#include "sim/model/level/Objects.h"

namespace glacis {

/// What is hidden from an eye by the ground, and by props and structures that stop shells. Those count as solid from
/// the ground up.
struct Viewshed {
    double stepM = 1; ///< Point p is at p × stepM on the map.
    /// How high above the ground a thing must reach to be seen: 0 where the ground itself is, NaN beyond the range.
    HeightRaster hiddenM;
    /// The heights that are hidden once woods count too. Woods hide a thing but do not protect it, and a lone tree
    /// hides nothing.
    HeightRaster concealedM;
};

Viewshed viewshedFrom(const Level& level, const Terrain& ground, const Vec3& eyeM, double rangeM);

/// A level as heights on a coarse grid, for thousands of lines of sight a second. It hides what a `Viewshed` does.
class SightMap {
public:
    SightMap(const Level& level, const Terrain& ground);

    /// Whether neither the ground nor anything solid is in the way.
    bool isOpen(const Vec3& fromM, const Vec3& toM) const { return foliageM(fromM, toM) < infinity; }
    /// Whether it is open, and no wood hides it.
    bool canSee(const Vec3& fromM, const Vec3& toM) const;

private:
    /// How much of the line is in crowns. It is infinite where the line is blocked.
    double foliageM(const Vec3& fromM, const Vec3& toM) const;

    double stepM_ = 1;
    Raster<glm::vec2> topsM_; ///< Of what is solid, and of the crowns.
};

struct SightLine {
    enum class Blocker : std::uint8_t { None, Ground, Prop, Building };

    Blocker blocker = Blocker::None;
    double clearM = 0;     ///< How far it gets.
    std::size_t trees = 0; ///< That it goes through on the way.
};

SightLine lookAlong(const Level& level, const Terrain& ground, const Vec3& fromM, const Vec3& toM);

} // namespace glacis
