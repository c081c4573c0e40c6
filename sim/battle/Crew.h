#pragma once

#include "sim/battle/Match.h"

namespace glacis {

/// Follows a unit's waypoints until it is told to drive, and fires back at whoever hits it.
std::unique_ptr<Controller> makeCrew(Match& match);

} // namespace glacis
