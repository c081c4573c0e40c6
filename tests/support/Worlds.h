#pragma once

#include "editor/vehicle/samples/Samples.h"
#include "sim/battle/Match.h"
#include "tests/support/Levels.h"

namespace glacis::test {

const SharedVehicleType& typeOf(Sample sample);
/// The Panzer IV, changed.
SharedVehicleType panzerWith(const std::function<void(Vehicle&)>& change);

/// Square, of 64 cells a side.
Level fieldOf(double sideM, const Lie& heightM = {});

using Cast = std::vector<std::pair<TrialUnit, SharedVehicleType>>;
/// Under `arcade`, with nothing random.
std::unique_ptr<World> worldOf(const Level& level, const Cast& units, const std::string& focus = {});
void runFor(World& world, double seconds);

inline const Reference<Shell> pzGr39{"75 mm PzGr 39"};

} // namespace glacis::test
