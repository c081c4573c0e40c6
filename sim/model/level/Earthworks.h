#pragma once

#include "sim/model/level/Chunk.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

/// A short, straight piece of a road or a river, at its height.
struct Strip {
    ShapeId owner;
    Vec3 fromM{0};
    Vec3 toM{0};
    double halfWidthM = 0;
    double shoulderM = 0; ///< On each side, over which it meets the ground.
    double depthM = 0;    ///< Of a river.
    Surface surface = Surface::Road;
    bool isBridge = false;

    /// How far a point is from the centre line, and the height there.
    struct Nearest {
        double distanceM = infinity;
        double heightM = 0;
    };
    Nearest nearestTo(const Vec2& pointM) const {
        const Vec3 nearest = glm::mix(fromM, toM, shareAlong(onMap(fromM), onMap(toM), pointM));
        return {glm::distance(onMap(nearest), pointM), nearest.y};
    }
    GridRect samplesIn(const Terrain& terrain) const;
    bool operator==(const Strip&) const = default;
};

/// All that a level's shapes do to one chunk.
struct Earthworks {
    /// How far from a road's edge or a wall trees are left out.
    static constexpr double vergeM = 2;
    /// How far beyond a water's edge, and beyond a building's walls, the ground is reshaped.
    static constexpr double bankM = 10;
    static constexpr double apronM = 4;

    struct Site {
        ShapeId owner;
        Building building;
        double floorM = 0;
        std::optional<ObjectKind> model;
        bool operator==(const Site&) const = default;
    };
    struct Panel {
        ShapeId owner;
        FenceKind kind = FenceKind::Fence;
        Vec2 fromM{0};
        Vec2 toM{0};
        double heightM = 0;
        double widthM = 0;
        bool operator==(const Panel&) const = default;
    };
    struct Member {
        ShapeId owner;
        ObjectKind kind;
        Vec2 atM{0};
        PropInstance instance;
        bool operator==(const Member&) const = default;
    };

    std::vector<Plot> plots;
    std::vector<Strip> rivers;
    std::vector<Water> lakes; ///< Each has its level set.
    std::vector<Site> sites;
    std::vector<Strip> roads;
    std::vector<Panel> panels;
    std::vector<Member> members; ///< The trees and props of prefabs.

    /// Whether a point is in a river or a lake, or within that margin of one.
    bool isWet(const Vec2& pointM, double marginM) const;
    bool isOnRoad(const Vec2& pointM, double marginM) const;
    bool operator==(const Earthworks&) const = default;
};

/// Reshapes and paints a chunk, floods it, and leaves out its trees of those kinds that are in the way.
Chunk gradeChunk(const Terrain& terrain, GridPoint place, const Earthworks& works, std::span<const KindId> trees);
/// The structures whose origins are in a chunk. `heightsM` are the chunk's graded ones.
std::vector<Structure> buildStructures(const Terrain& terrain, GridPoint place, const HeightRaster& heightsM,
                                       const Earthworks& works, const SurfaceTable& surfaces);

} // namespace glacis
