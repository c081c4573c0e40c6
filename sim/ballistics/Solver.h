#pragma once

#include "sim/ballistics/Shot.h"
#include "sim/ballistics/Target.h"
#include "sim/core/Random.h"

namespace glacis {

/// Looks up the shell and the rules. Fails if either is missing.
Result<Round> loadRound(const Firing& firing);

/// The one armour solver. The ray is in vehicle space, and `roll` multiplies the shell's penetration.
ShotResult resolveShot(const Target& target, const Round& round, const Ray& ray, double roll = 1);

double drawRoll(const Rules& rules, Random& random);

} // namespace glacis
