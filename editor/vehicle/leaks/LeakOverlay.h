#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"
#include "editor/vehicle/leaks/Leak.h"

namespace glacis {

/// Draws each listed leak's rim, and its number in the Problems list.
void addLeaksOverlay(const OverlayBuilder& builder, const VehicleSession& session, const LeakReport& report);

/// Draws a ring round a bounding box, which may be a single point. Draws nothing for an empty box.
void addSpotOverlay(const OverlayBuilder& builder, const Bounds& placeM);

/// Draws what a leak's fix would close, through whatever covers it.
void addFixPreviewOverlay(const OverlayBuilder& builder, const VehicleSession& session, const FixPreview& preview);

} // namespace glacis
