#pragma once

#include "sim/battle/Match.h"

namespace glacis {

/// Fights a match with the orders that a player has, and knows only of the enemies that it can see.
std::unique_ptr<Controller> makeBot(Match& match, const World& world, UnitNumber unit);

} // namespace glacis
