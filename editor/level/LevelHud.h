#pragma once

#include "editor/level/analysis/TerrainAnalysis.h"

namespace glacis {

Rgba colourOfTeam(int team);

/// Draws the legend and the contour interval in the viewport's bottom left corner.
void addAnalysisLegend(Overlay& overlay, const LevelSession& session, const SharedGroundOverlay& groundOverlay);
void addMinimap(Overlay& overlay, const LevelSession& session, const std::shared_ptr<const Image>& picture);

} // namespace glacis
