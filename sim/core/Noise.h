#pragma once

#include "sim/core/Raster.h"

namespace glacis {

/// From 0 to 1, and the same for the same point and seed on any machine.
inline double hashNoise(GridPoint point, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(point.x) * 0x9E3779B1U ^
                         static_cast<std::uint32_t>(point.z) * 0x85EBCA77U ^ (seed + 1) * 0xC2B2AE3DU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return (bits ^ (bits >> 16U)) * 0x1p-32;
}

/// From -1 to 1, with a bump about every unit. With a period, it repeats after that many units.
inline double smoothNoise(const Vec2& at, std::uint32_t seed, int period = 0) {
    const GridPoint cell = roundedDown(at);
    const Vec2 f = at - cell.vec();
    const Vec2 share = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    const auto corner = [&](int x, int z) {
        const GridPoint p = cell + GridPoint{x, z};
        return hashNoise(period > 0 ? p - dividedDown(p, period) * period : p, seed);
    };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), share.x), glm::mix(corner(0, 1), corner(1, 1), share.x),
                    share.y) *
               2 -
           1;
}

/// About -1 to 1. Each octave is twice as fine, turned so that no grid shows, and `roughness` times as strong.
inline double fractalNoise(Vec2 at, std::uint32_t seed, int octaves, double roughness = 0.45) {
    double sum = 0;
    double strength = 1 - roughness / 2;
    for (int octave = 0; octave < octaves; ++octave) {
        at = Vec2(0.8 * at.x - 0.6 * at.y, 0.6 * at.x + 0.8 * at.y) + 0.37;
        sum += smoothNoise(at, seed + octave * 101U) * strength;
        at *= 2;
        strength *= roughness;
    }
    return sum;
}

} // namespace glacis
