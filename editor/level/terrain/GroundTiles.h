#pragma once

#include "editor/level/Frustum.h"
#include "editor/level/terrain/GroundPicture.h"

namespace glacis {

/// Cuts the ground into tiles that are finer near the camera, using a quadtree whose leaves have one quad for each
/// cell. Tiles are cached until the ground under them changes.
class GroundTiles {
public:
    struct View {
        std::vector<std::shared_ptr<const GroundTile>> tiles; ///< Sorted nearest first.
        std::vector<GridRect> places;                         ///< The chunks under each tile, including occluded tiles.
    };

    View cover(const Terrain& ground, const GroundStyle& style, const Frustum& frustum, std::size_t mostTiles);
    /// The bounds of the terrain that was last drawn, with the parts of chunks that overhang it.
    Bounds boundsM();

private:
    /// A square of the ground. At level 3 it is one chunk, and each level up doubles its side.
    struct Square {
        int level = 0;
        GridPoint at;
        auto operator<=>(const Square&) const = default;
    };
    struct Kept {
        std::shared_ptr<const GroundTile> tile;
        GridRect samples; ///< Every sample that the tile was built from.
        GridRect stale;   ///< The samples that have changed since the tile was built.
        std::uint64_t lastUse = 0;
    };

    void follow(const Terrain& ground, const GroundStyle& style);
    int finestLevel() const;
    int topLevel() const;
    GridRect samplesOf(const Square& square) const;
    Range heightsOf(const Square& square);
    Bounds boundsOf(const Square& square);
    std::vector<Square> topSquares() const;
    std::vector<Square> choose(const Frustum& frustum, std::size_t mostTiles);
    Kept make(const Square& square, const Kept& before) const;

    Terrain ground_;
    GroundStyle style_;
    std::map<Square, Range> heightsM_; ///< The height range of each square larger than a chunk.
    std::map<Square, Kept> kept_;
    std::uint64_t uses_ = 0;
};

} // namespace glacis
