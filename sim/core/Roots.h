#pragma once

#include "sim/core/Limits.h"

#include <cmath>

namespace glacis {

/// Where a function that is below 0 at the low end, and not at the high one, comes up to 0. The Illinois method, with a
/// halving at every third step, so that a kink or a flat stretch cannot hold it up.
template <typename Function>
double rootBetween(Range ends, double tolerance, Function function) {
    Range values{function(ends.min), function(ends.max)};
    int lastSide = 0;
    for (int round = 1; round < 200 && ends.max - ends.min > tolerance && values.max != 0; ++round) {
        const double share = round % 3 == 0 ? 0.5 : values.min / (values.min - values.max);
        const double at = std::lerp(ends.min, ends.max, share > 0 && share < 1 ? share : 0.5);
        const double value = function(at);
        const int side = value < 0 ? -1 : 1;
        (side < 0 ? ends.min : ends.max) = at;
        (side < 0 ? values.min : values.max) = value;
        (side < 0 ? values.max : values.min) *= side == lastSide ? 0.5 : 1;
        lastSide = side;
    }
    return ends.max;
}

/// Finds the position of a function's only peak, by golden-section search.
template <typename Function>
double peakBetween(Range ends, double tolerance, Function function) {
    constexpr double golden = 0.6180339887498949;
    Range inner{std::lerp(ends.max, ends.min, golden), std::lerp(ends.min, ends.max, golden)};
    Range values{function(inner.min), function(inner.max)};
    while (ends.max - ends.min > tolerance) {
        if (values.min >= values.max) {
            ends.max = inner.max;
            inner = {std::lerp(ends.max, ends.min, golden), inner.min};
            values = {function(inner.min), values.min};
        } else {
            ends.min = inner.min;
            inner = {inner.max, std::lerp(ends.min, ends.max, golden)};
            values = {values.max, function(inner.max)};
        }
    }
    return (ends.min + ends.max) / 2;
}

} // namespace glacis
