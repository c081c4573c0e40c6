#pragma once

#include "sim/core/Progress.h"
#include "sim/model/level/Level.h"

namespace glacis {

struct Scattering {
    static constexpr Range spacingRangeM{0.1, 10'000};

    std::vector<KindId> kinds; ///< Each is as likely as another.
    double spacingM = 5;       ///< From any other tree, old or new, on the map.
    double maxSlopeDeg = 35;
    Range scale{0.8, 1.2};
    bool turns = true;
    /// With neither of these, it plants as many as there is room for.
    std::optional<std::size_t> count;
    std::optional<double> perHectare; ///< Those that are there already count toward it.
};

/// Part of the map.
struct MapArea {
    Vec2 minM{-infinity};
    Vec2 maxM{infinity};
    std::function<bool(const Vec2&)> contains; ///< Absent where it is the whole rectangle.

    static MapArea disc(const Vec2& centreM, double radiusM);
    static MapArea within(std::vector<Vec2> outlineM);
};

/// Plants at random, clear of water, roads, props and units. `ground` is the level's, with its roads.
/// Returns how many it planted.
Result<std::size_t> scatter(Level& level, const Terrain& ground, const MapArea& area, const Scattering& how,
                            std::uint64_t seed, const Progress& progress = {});

} // namespace glacis
