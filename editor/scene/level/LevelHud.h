#pragma once

#include "editor/scene/level/Surveys.h"

namespace glacis {

Rgba colourOfTeam(int team);

/// In the viewport's bottom left corner, with the contours' step.
void addSurveyLegend(Overlay& overlay, const LevelBench& bench, const SharedWash& wash);
void addMinimap(Overlay& overlay, const LevelBench& bench, const std::shared_ptr<const Image>& picture);

} // namespace glacis
