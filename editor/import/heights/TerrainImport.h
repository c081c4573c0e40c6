#pragma once

#include "editor/import/heights/Heightmap.h"
#include "sim/core/Progress.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

/// A rectangle of a heightmap, in metres from its north-west corner.
struct Crop {
    Vec2 cornerM{0};
    Vec2 sizeM{0};
    bool operator==(const Crop&) const = default;
};

struct HeightmapOptions {
    /// Overrides the file's spacing of square samples. Uneven cells are resampled to this spacing.
    std::optional<double> cellM;
    std::optional<Range> heightsM; ///< What the lowest and highest possible values stand for.
    double exaggeration = 1;       ///< Multiplies the heights.
    std::optional<Crop> crop;
    std::optional<double> resampleM;
    bool smoothsTerraces = false;
    bool isCubic = false; ///< Resampling is bilinear otherwise, which leaves facets where it adds samples.
    int tiles = 64;
    bool operator==(const HeightmapOptions&) const = default;
};

/// The size on the ground of one of the source's cells, and of the whole source.
Vec2 sourceCellM(const Heightmap& map, const HeightmapOptions& options);
Vec2 sourceSizeM(const Heightmap& map, const HeightmapOptions& options);
/// The height that one of the source's values stands for.
double sourceHeightM(const Heightmap& map, const HeightmapOptions& options, double value);

/// Where the level's samples lie among the source's.
struct TerrainPlan {
    GridRect samples;
    double cellM = 1;
    Vec2 first{0};
    Vec2 step{1};
};

/// Checks the options without resampling anything. It fails wherever `importTerrain` would.
Result<TerrainPlan> planTerrain(const Heightmap& map, const HeightmapOptions& options);
Result<Terrain> importTerrain(const Heightmap& map, const HeightmapOptions& options, Progress& progress);

/// The square that is centred on a latitude and longitude. Cells in degrees are measured afresh at that latitude.
Result<Crop> squareAround(Heightmap& map, const HeightmapOptions& options, const Vec2& centreDeg, double extentM);
/// Where the terrain that `importTerrain` makes lies on the Earth, if the heightmap says.
std::optional<Georeference> georeferenceOf(const Heightmap& map, const HeightmapOptions& options);

} // namespace glacis
