#pragma once

#include "sim/ballistics/Flight.h"
#include "sim/ballistics/Solver.h"

namespace glacis {

/// Where a vehicle is at the start and at the end of a step: from its own space to the shell's.
struct Movement {
    Transform before;
    Transform after;
};

struct Impact {
    Ray ray;                   ///< In vehicle space. With the parameters, it gives the same shot.
    ShotParameters parameters; ///< Includes the speed at which the two met.
    ShotResult shot;
};

/// What a flying shell meets in one step, if anything. The whole path of the step is tested, in the vehicle's moving
/// frame, so nothing is skipped at any speed. The parameters' range is how far it had flown before the step.
std::optional<Impact> sweepShell(const Target& target, const Movement& movement, ShotParameters parameters,
                                 const FlightState& from, const FlightState& to, Random* random = nullptr);

} // namespace glacis
