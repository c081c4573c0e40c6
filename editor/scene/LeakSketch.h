#pragma once

#include "editor/checks/leaks/Leak.h"
#include "editor/scene/Sketcher.h"

namespace glacis {

/// Each listed leak's rim, and its number in the Problems list.
void sketchLeaks(const Sketcher& sketcher, const Workbench& bench, const LeakReport& report);

/// A ring round a place, which may be no more than a point. Nothing for an empty one.
void sketchSpot(const Sketcher& sketcher, const Bounds& placeM);

} // namespace glacis
