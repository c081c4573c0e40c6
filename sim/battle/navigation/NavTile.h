#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// What decides where a vehicle can drive.
struct Mover {
    Specs specs;
    double widthM = 3;
};

/// A polygon's area says what it costs to cross: each class is that much dearer than the last. Its flags say whether
/// it is close to an obstacle.
constexpr int costClasses = 20;
constexpr double costStep = 1.25;
constexpr std::uint16_t openFlag = 1;
constexpr std::uint16_t tightFlag = 2;
constexpr int mostPolygonsInTile = 1024;

/// How a level is cut into tiles. Detour works in single precision, so its points count from the corner.
struct TileGrid {
    explicit TileGrid(const Terrain& ground);

    Vec2 cornerM{0};
    double tileM = 64;
    GridRect tiles;

    /// The samples that bear on a tile, with those under any prop that reaches into it.
    GridRect samplesFor(const Terrain& ground, GridPoint tile) const;
};

/// Builds a tile with Recast, as Detour's bytes. It is empty if nothing in it can be driven on. Its heights count from
/// the ground, so that large polygons stay true on hills, and only a bridge is above 0.
Bytes buildNavTile(const Level& level, const Terrain& ground, const Mover& mover, const TileGrid& grid, GridPoint tile);

} // namespace glacis
