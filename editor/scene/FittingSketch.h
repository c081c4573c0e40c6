#pragma once

#include "editor/scene/Sketcher.h"

namespace glacis {

/// The boxes that the view shows, and always the selected one and those that the shot, if any, went into.
void sketchBoxes(const Sketcher& sketcher, const Workbench& bench, const ShotResult* shot);

/// Each point with its wheel, its ray and its travel; the centre of mass; and how the vehicle rests.
void sketchSuspension(const Sketcher& sketcher, const Workbench& bench, SuspensionId lit, bool withCaption);

/// The selected part's axis, and for a gun its bore up to the muzzle.
void sketchJoint(const Sketcher& sketcher, const Workbench& bench);

/// "Level", or "0.8° nose down, 1.2° to the left".
std::string describeStance(const Workbench& bench);

} // namespace glacis
