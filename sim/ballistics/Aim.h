#pragma once

#include "sim/ballistics/Flight.h"
#include "sim/core/Result.h"

namespace glacis {

struct Aim {
    Vec3 direction = axisZ; ///< The direction of the bore.
    double elevationDeg = 0;
    double leadDeg = 0; ///< To the right of where the target is now, for its motion and for the wind.
    FlightState arrival;
};

struct OutOfReach {
    double longestM = 0; ///< The longest level range at the target's height, or 0 if the shell cannot get so high.
    double elevationDeg = 0;
};

/// The low elevation at which a shell from the origin, fired along +Z, is at that height at that range.
tl::expected<double, OutOfReach> elevationFor(const Flight& flight, double rangeM, double heightM = 0);

/// How to hit a target that keeps its velocity.
tl::expected<Aim, OutOfReach> aimAt(const Flight& flight, const Vec3& muzzleM, const Vec3& targetM,
                                    const Vec3& targetMps = Vec3(0));

} // namespace glacis
