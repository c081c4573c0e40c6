#pragma once

#include "sim/ballistics/Shot.h"

namespace glacis {

/// Whether the penetration comes from the speed, by the rules' wish or for want of a table.
bool usesFormula(const Shell& shell, const Rules& rules);

/// Square on. The shell must have a formula.
double formulaPenetrationMm(const Shell& shell, const Rules& rules, double speedMps);

/// The speed in the parameters if they have one, or else that of a level shot from sea level at their range. Under
/// rules that use a table, that shot always flies with drag.
double arrivalSpeedMps(const ShotParameters& parameters);

/// Square on, and before any roll.
double arrivalPenetrationMm(const ShotParameters& parameters);

} // namespace glacis
