#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleSession.h"
#include "editor/vehicle/leaks/Leak.h"

namespace glacis {

/// Each listed leak's rim, and its number in the Problems list.
void addLeaksOverlay(const OverlayBuilder& builder, const VehicleSession& session, const LeakReport& report);

/// A ring round a place, which may be no more than a point. Nothing for an empty one.
void addSpotOverlay(const OverlayBuilder& builder, const Bounds& placeM);

} // namespace glacis
