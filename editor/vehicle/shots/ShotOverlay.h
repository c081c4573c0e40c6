#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// Draws a shot in the viewport: its path, a numbered marker on each layer, and the normal and the angle at the
/// deciding one. `reachM` is how far the path is drawn before the first layer and after the last.
void addShotOverlay(const OverlayBuilder& builder, const SolvedShot& shot, double reachM);

/// Returns text such as "45 mm at 60° · 90 mm effective" or "45 mm at 75° · ricochet".
std::string layerSummary(const Layer& layer);

} // namespace glacis
