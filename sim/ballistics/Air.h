#pragma once

#include "sim/model/Shell.h"

namespace glacis {

/// A flight ends at this height, so that a shell with no ground under it does not fall for ever.
constexpr double deepestM = -20'000;

struct Air {
    double densityKgM3 = 0;
    double soundMps = 0;
};

/// The standard atmosphere, at a height above sea level.
Air standardAir(double heightM);

/// Past the end of the table, it returns the last value.
double dragCoefficient(DragModel model, double mach);

} // namespace glacis
