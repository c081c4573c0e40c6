#pragma once

#include "sim/world/World.h"

namespace glacis {

/// How many shots had each outcome.
using VolleyTally = std::array<std::size_t, enumCount<Outcome>>;

/// A gun that is aimed exactly at a vehicle that stands still, with nothing between them.
struct Volley {
    Shell shell;
    Rules rules;
    Vec3 muzzleM{0};
    double dispersionMrad = 0;
    SharedVehicleType target;
    UnitState targetState;
};

/// Fires with dispersion and rolls, and damages nothing. Fails if the target is out of reach.
Result<VolleyTally> fireVolley(const Volley& volley, std::size_t shots, std::uint64_t seed);

} // namespace glacis
