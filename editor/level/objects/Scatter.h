#pragma once

#include "sim/core/Progress.h"
#include "sim/model/level/Level.h"

namespace glacis {

struct Scattering {
    static constexpr Range spacingRangeM{0.1, 10'000};

    std::vector<KindId> kinds; ///< Each kind is equally likely.
    double spacingM = 5;       ///< The least distance on the map from any other tree, old or new.
    double maxSlopeDeg = 35;
    Range scale{0.8, 1.2};
    bool turns = true;
    /// If neither `count` nor `perHectare` is set, as many are planted as there is room for.
    std::optional<std::size_t> count;
    std::optional<double> perHectare; ///< Existing objects count toward the density.
    // These two move trees about within the area, and leave its mean density as it is.
    double softEdgeM = 0; ///< The depth inside an area's edge over which the trees thin out.
    double clumping = 0;  ///< From 0, where they stand evenly, to 1, where half of the area is glades.
};

struct MapArea {
    Vec2 minM{-infinity};
    Vec2 maxM{infinity};
    std::function<bool(const Vec2&)> contains; ///< Null if the area is the whole rectangle.

    std::function<double(const Vec2&)> depthM; ///< How far inside a point is. Null if that is not known.

    static MapArea disc(const Vec2& centreM, double radiusM);
    /// The first ring is the outline, and the others are holes in it.
    static MapArea within(const std::vector<Outline>& rings);
};

/// Plants at random, clear of water, roads, buildings, props and units. `ground` is the level's, with its roads.
/// Returns how many it planted.
Result<std::size_t> scatter(Level& level, const Terrain& ground, const MapArea& area, const Scattering& how,
                            std::uint64_t seed, const Progress& progress = {});

} // namespace glacis
