#pragma once

#include "editor/level/analysis/TerrainAnalysis.h"

namespace glacis {

/// Such as "Where tanks die".
std::string_view titleOf(Heat kind);

GroundOverlay heatOverlay(const BattleResults& results, Heat kind);
/// Lays an overlay on a picture of the whole ground from above, and enlarges the part over `samples` to `sidePx`.
Image mapWithOverlay(const Image& map, const Terrain& ground, const GroundOverlay& overlay, const GridRect& samples,
                     int sidePx);
/// A square of samples round all that is on one heat map.
GridRect foughtOver(const BattleResults& results, Heat kind, const Terrain& ground);
/// A heat map on its level, with a legend under it.
Image heatPicture(const Level& level, const Terrain& ground, const BattleResults& results, Heat kind);

} // namespace glacis
