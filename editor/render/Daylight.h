#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// The light of a level's sun and weather, in linear RGB.
struct Daylight {
    Vec3 towardSun = axisY;
    Vec3 sun{0};
    Vec3 sky{0}; ///< What the sky sheds on level ground.
    Vec3 horizon{0};
    Vec3 zenith{0};
    double clouds = 0;     ///< The share of the sky that they cover.
    double visibility = 1; ///< Multiplies the distance at which things fade into the haze.

    static Daylight of(const Sky& sky = {}) {
        const double high = glm::smoothstep(2.0, 32.0, sky.sunElevationDeg);
        const double grey = sky.weather == Weather::Overcast ? 1 : sky.weather == Weather::Fog ? 0.85 : 0;
        const double dusk = 0.6 + 0.4 * high;
        const auto index = static_cast<std::size_t>(sky.weather);
        return {sky.towardSun(),
                glm::mix(Vec3(2.2, 1.1, 0.45), Vec3(1.85, 1.62, 1.25), high) * (1 - 0.85 * grey),
                glm::mix(Vec3(0.33, 0.41, 0.55), Vec3(0.74, 0.77, 0.82), grey) * dusk,
                glm::mix(glm::mix(Vec3(0.78, 0.55, 0.42), Vec3(0.56, 0.66, 0.78), high), Vec3(0.56, 0.58, 0.61) * dusk,
                         grey),
                glm::mix(Vec3(0.1, 0.25, 0.6), Vec3(0.36, 0.38, 0.42), grey) * dusk,
                std::array{0.0, 0.42, 0.95, 0.0}[index],
                std::array{1.4, 1.0, 0.6, 0.07}[index]};
    }
    bool operator==(const Daylight&) const = default;
};

} // namespace glacis
