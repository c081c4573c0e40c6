#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"

namespace glacis {

/// The shot card's half in the viewport: the path, a numbered marker on each layer, and at the deciding one the
/// normal and the angle. `reachM` is how far the path is drawn before the first layer and after the last.
void addShotOverlay(const OverlayBuilder& builder, const SolvedShot& shot, double reachM);

/// "45 mm at 60° · 90 mm effective", or "45 mm at 75° · ricochet".
std::string layerSummary(const Layer& layer);

} // namespace glacis
