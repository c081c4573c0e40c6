#pragma once

#include "sim/battle/Match.h"

namespace glacis {

/// Fails, with the cause, unless the units of a world that has just started can fight a match.
Result<> checkFightable(const World& world);

/// Says in sentences how a world that has just started favours one team.
std::vector<std::string> describeLayout(const World& world);

} // namespace glacis
