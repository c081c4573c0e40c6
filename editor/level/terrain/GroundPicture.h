#pragma once

#include "editor/level/analysis/TerrainAnalysis.h"
#include "editor/render/WorldDrawing.h"

namespace glacis {

/// The disc that an object shades, at a scale of 1.
struct CrownShade {
    double radiusM = 0;
    double heightM = 0;
    bool operator==(const CrownShade&) const = default;
};

/// What the ground's colours depend on, besides the terrain.
struct GroundStyle {
    std::map<KindId, CrownShade> crowns; ///< Only for the trees that are shown.
    SharedGroundOverlay groundOverlay;
    SurfaceTable surfaces;
    Vec3 towardSun = axisY;

    static GroundStyle of(const Level& level, const LayerSet& hidden = {}, SharedGroundOverlay groundOverlay = nullptr);
    /// How far from a tree its shade may fall.
    double reachM() const;
    bool operator==(const GroundStyle&) const = default;
};

/// Sorted columns and rows of samples. The first and last of each are a border, used only for slopes at the edge.
struct SampleLattice {
    std::vector<int> columns;
    std::vector<int> rows;
    double step = 1; ///< The spacing, before the samples were rounded and clamped to the terrain.
};

/// The ground's colour at each point of a lattice, excluding its border.
struct GroundPicture {
    HeightRaster heightsM; ///< Includes the border, as the paint does, so the first point is 1, 1.
    Raster<SurfaceMix> paint;
    HeightRaster waterM;
    Image image; ///< The alpha channel holds the sunlight.
};

/// An earlier picture of the same lattice, which is still valid outside the changed samples.
struct StalePicture {
    const Image* image = nullptr;
    GridRect samples;
};

GroundPicture paintGround(const Terrain& ground, const GroundStyle& style, const SampleLattice& lattice,
                          const StalePicture& stale = {});

/// Draws a level from above, with north up and `sidePx` pixels along its longer side.
Image drawLevelMap(const Level& level, const Terrain& ground, int sidePx);

} // namespace glacis
