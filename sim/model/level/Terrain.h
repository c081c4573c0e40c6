#pragma once

#include "sim/model/level/Chunk.h"

namespace glacis {

/// A point on the map is a Vec2 of metres east and south: the x and z of space.
inline Vec2 onMap(const Vec3& point) {
    return {point.x, point.z};
}
inline Vec3 atHeight(const Vec2& point, double heightM) {
    return {point.x, heightM, point.y};
}
/// The turn between the points of a spiral that covers a disc evenly.
constexpr double goldenAngleDeg = 137.508;
/// Headings are compass degrees: 0 north, 90 east.
Vec2 towardHeading(double headingDeg);
double headingOf(const Vec2& direction);
/// From 0 up to 360.
double asCompass(double headingDeg);
/// Turns a model, which faces +Z, to a heading.
Mat3 rotationToHeading(double headingDeg);
/// Clockwise, as seen from above.
Vec2 turnedOnMap(const Vec2& offset, double angleDeg);

struct Terrain {
    int tiles = 64; ///< Along a chunk's side.
    double cellM = 1;
    ChunkMap chunks;
    /// The samples that an imported level spans. Chunks may overhang it, to the east and to the south.
    std::optional<GridRect> used;
    /// The last sample that is ground, for each chunk that ends short inside that rectangle. They come about when
    /// a chunk is added beyond the imported edge.
    std::map<GridPoint, GridPoint> shortChunks;

    double structureReachM = 0; ///< How far any structure reaches from its origin.

    double chunkM() const { return tiles * cellM; }
    GridPoint chunkAt(const Vec2& point) const { return roundedDown(point / chunkM()); }
    GridRect samplesOf(const GridRect& places) const {
        return {places.min * tiles, (places.max + GridPoint{1, 1}) * tiles};
    }
    GridRect samplesOf(GridPoint place) const { return samplesOf(GridRect{place, place}); }
    /// The places of the chunks that hold any of these samples, as far as the level goes.
    GridRect placesOf(const GridRect& samples) const;
    /// The samples at the corners of the tiles within a distance of a point.
    GridRect samplesAround(const Vec2& point, double reachM) const;
    /// The samples that the level spans.
    GridRect extent() const;
    /// The samples of that chunk that are ground, and not overhang.
    GridRect usedOf(GridPoint place) const;
    /// Replaces the chunks after additions or removals at the `changed` places. Any other chunk keeps its extent,
    /// except that a short one is extended to meet a new neighbour.
    void setChunks(ChunkMap next, std::span<const GridPoint> changed);
    /// Passes over every chunk, so keep the result.
    Range heightRangeM() const;
    Bounds boundsM() const;
    bool operator==(const Terrain&) const = default;
};

/// Whether a level may span that many samples, in chunks of that size.
Result<> checkTerrainSize(double width, double depth, int tiles);

/// With a step above 1, point p of the result is sample p × step.
HeightRaster readHeights(const Terrain& terrain, const GridRect& points, int step = 1);
Raster<SurfaceMix> readPaint(const Terrain& terrain, const GridRect& points, int step = 1);
/// Reads the sample at every crossing of these columns and rows of samples, which must be in order.
HeightRaster readHeights(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows);
Raster<SurfaceMix> readPaint(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows);

/// The level of lakes and rivers in a graded terrain, or NaN.
HeightRaster readWater(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows);

/// Each sample goes into every chunk that shares it. NaN leaves a height as it is.
void writeHeights(Terrain& terrain, const HeightRaster& heightsM);
void writePaint(Terrain& terrain, const Raster<SurfaceMix>& mixes);

} // namespace glacis
