#pragma once

#include "sim/ballistics/Shot.h"

#include <span>

namespace glacis {

/// Where a shell bursts.
struct Burst {
    Vec3 point{0};
    double alongM = 0; ///< How far the shell has flown since its first layer.
};

/// Drops the layers that a shell which can burst would reach only after it has.
void dropLayersPastBurst(std::vector<Layer>& layers, const ShotParameters& parameters);

/// For the layers that a shell has reached, with their results. HEAT and HESH burst on the first that they meet.
std::optional<Burst> burstOf(std::span<const Layer> layers, const ShotParameters& parameters);

/// How far a shell flies from the first of these layers to the last.
double lengthOfPathM(std::span<const Layer> layers);

} // namespace glacis
