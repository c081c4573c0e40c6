#pragma once

#include "sim/net/SharedLevel.h"

namespace glacis {

/// Makes the world that every machine in a match starts from.
Result<std::unique_ptr<World>> startSharedWorld(const SharedLevel& shared, std::uint32_t seed);

/// Fails, and changes nothing, for one that names what is not there or is out of range.
Result<> applyChange(World& world, const turn::Change& change);

/// Fails for an order that a player may not give: to fire a shell that the unit does not carry, or to change a figure.
Result<NetOrder> netOrderOf(const World& world, UnitNumber unit, const Order& order);

std::string playerNameFrom(std::string_view text);

} // namespace glacis
