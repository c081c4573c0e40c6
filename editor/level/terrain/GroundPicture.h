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
    std::map<KindId, CrownShade> crowns; ///< Of the trees that are shown.
    SharedGroundOverlay groundOverlay;

    static GroundStyle of(const Level& level, const LayerSet& hidden = {}, SharedGroundOverlay groundOverlay = nullptr);
    /// How far from a tree its shade may fall.
    double reachM() const;
    bool operator==(const GroundStyle&) const = default;
};

/// Some columns and rows of samples, in order. The first and last of each are only for the slopes at the edge.
struct SampleLattice {
    std::vector<int> columns;
    std::vector<int> rows;
    double step = 1; ///< From one to the next, before they were rounded and kept within the terrain.
};

/// The ground at each point of a lattice but its border.
struct GroundPicture {
    HeightRaster heightsM; ///< With the border, so the first point is 1, 1. The paint is likewise.
    Raster<SurfaceMix> paint;
    Image image; ///< Its alpha is the sunlight.
};

/// An earlier picture of the same lattice, which still holds but for these samples.
struct StalePicture {
    const Image* image = nullptr;
    GridRect samples;
};

GroundPicture paintGround(const Terrain& ground, const GroundStyle& style, const SampleLattice& lattice,
                          const StalePicture& stale = {});

/// A level from above, with north up and that many pixels along its longer side.
Image drawLevelMap(const Level& level, const Terrain& ground, int sidePx);

} // namespace glacis
