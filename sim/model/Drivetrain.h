#pragma once

#include "sim/model/Specs.h"

namespace glacis {

/// The gear that pulls hardest at some speed.
struct GearInUse {
    std::size_t number = 0; ///< From 1. It is 0 in reverse, and for a vehicle with no gears.
    double pull = 0;        ///< As a share of the vehicle's weight.
};

/// A speed below 0 is in reverse.
GearInUse gearAt(const Specs& specs, double speedMps);

/// The curve of a typical diesel, which stands in for a vehicle's own.
const std::vector<TorquePoint>& usualTorqueCurve();

/// The speed at which the engine can no longer beat this rolling resistance, or runs out of gears.
double levelSpeedKmh(const Specs& specs, double rollingResistance);

} // namespace glacis
