#pragma once

#include "sim/core/Limits.h"

#include <array>
#include <string_view>

namespace glacis {

/// A vehicle's figures.
struct Specs {
    double massKg = 30'000;
    double topSpeedKmh = 40;
    double turretDegS = 20;

    bool operator==(const Specs&) const = default;
};

/// One figure, for everything that reads, writes or shows them all.
struct SpecField {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    double Specs::* member;
    Range range;
};

inline constexpr std::array specFields{
    SpecField{"mass_kg", "Mass", "kg", &Specs::massKg, {1, 2e6}},
    SpecField{"top_speed_kmh", "Top speed", "km/h", &Specs::topSpeedKmh, {0, 500}},
    SpecField{"turret_deg_s", "Turret rate", "°/s", &Specs::turretDegS, {0, 1000}},
};

} // namespace glacis
