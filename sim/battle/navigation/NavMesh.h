#pragma once

#include "sim/battle/navigation/NavTile.h"
#include "sim/core/Progress.h"

class dtNavMesh;

namespace glacis {

/// A point on a navigation mesh.
struct NavPoint {
    std::uint32_t polygon = 0; ///< Detour's reference.
    Vec2 atM{0};
    int region = 0; ///< A vehicle can drive between any two points of one region, and no further.

    /// A test that only its own region passes.
    auto sameRegion() const {
        return [own = region](int other) { return other == own; };
    }
};

/// Where a vehicle can drive on a level. It never changes, so any number of threads may use it.
class NavMesh {
public:
    struct Polygon {
        std::vector<Vec2> cornersM;
        double cost = 1; ///< The time that it takes to cross, over the time at top speed.
        bool isTight = false;
        int region = 0;
    };

    /// Runs on every core. Tiles are kept from one call to the next, so only those whose ground has changed are built.
    /// Once it is cancelled, the mesh is incomplete.
    NavMesh(const Level& level, const Terrain& ground, const Mover& mover, const Progress& progress = Progress());
    ~NavMesh();
    NavMesh(const NavMesh&) = delete;
    NavMesh& operator=(const NavMesh&) = delete;

    /// Two movers with the same key get the same mesh.
    static std::uint64_t keyOf(const Level& level, const Mover& mover);

    /// The nearest point within reach that passes the test, if there is one. `aboveM` is the height over the ground.
    std::optional<NavPoint> nearest(const Vec2& pointM, double reachM,
                                    const std::function<bool(int region)>& isWanted = {}, double aboveM = 0) const;
    void forEachPolygon(const std::function<void(const Polygon&)>& visit) const;
    /// How many of its tiles had to be built.
    std::size_t tilesBuilt() const { return tilesBuilt_; }

private:
    friend class Pathfinder;

    void findRegions();
    int& regionOf(std::uint32_t polygon);

    TileGrid grid_;
    std::vector<Bytes> tiles_;
    std::unique_ptr<dtNavMesh> mesh_;
    std::vector<std::vector<int>> regions_; ///< By Detour's tile, and then by polygon.
    std::size_t tilesBuilt_ = 0;
};

} // namespace glacis
