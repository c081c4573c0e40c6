#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Lays out crew, breech, engine, transmission, ammunition and fuel within the main armour, and returns a summary.
///
/// It replaces the boxes that have the names it uses. A module of the user's own stays, and stands in for the one of
/// its type and role. A vehicle with no main armour is taken to be armoured by facing. Too slow for the UI thread.
Result<std::string> layOutInterior(Vehicle& vehicle);

/// Moves a module the least way into the armour, and shrinks it if it must. Too slow for the UI thread.
Result<> fitInsideArmour(Vehicle& vehicle, BoxId box);

} // namespace glacis
