#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// Points about `stepM` apart on the spline through a road's own, which are among them.
std::vector<Vec2> roadLine(std::span<const Vec2> pointsM, double stepM);

/// A short, straight piece of a road, at its graded height.
struct RoadPiece {
    RoadId road;
    Vec3 fromM{0};
    Vec3 toM{0};
    double halfWidthM = 0;
    double shoulderM = 0;
    Surface surface = Surface::Road;
    bool operator==(const RoadPiece&) const = default;
};

/// Applies a level's roads to its terrain: it grades the ground, surfaces it, and leaves out the trees in the way.
/// The result is the ground that is drawn, driven on and exported. Asked again, it works only on what has changed.
class RoadGrader {
public:
    Terrain groundOf(const Level& level);

private:
    struct Graded {
        SharedChunk bare;
        std::vector<RoadPiece> pieces;
        SharedChunk graded;
    };
    struct LaidRoad {
        Road road;
        GridRect places; ///< Of the chunks that it takes its heights from.
        std::vector<RoadPiece> pieces;
    };

    void layRoads(const Level& level);

    Terrain bare_;
    std::vector<LaidRoad> roads_;
    std::vector<KindId> trees_;
    std::map<GridPoint, Graded> chunks_;
};

inline Terrain groundOf(const Level& level) {
    return RoadGrader().groundOf(level);
}

} // namespace glacis
