#pragma once

#include "editor/level/analysis/TerrainAnalysis.h"

namespace glacis {

Rgba colourOfTeam(int team);

/// In the viewport's bottom left corner, with the contours' step.
void addAnalysisLegend(Overlay& overlay, const LevelSession& session, const SharedGroundOverlay& groundOverlay);
void addMinimap(Overlay& overlay, const LevelSession& session, const std::shared_ptr<const Image>& picture);

} // namespace glacis
