#pragma once

#include "sim/core/Geometry.h"
#include "sim/model/Reference.h"
#include "sim/model/Shell.h"

#include <array>
#include <string_view>
#include <vector>

namespace glacis {

/// A vehicle's figures. The gun's limits are those of its joint.
struct Specs {
    static constexpr std::size_t mostShells = 4;
    static constexpr double hitPointsPerKg = 0.015;

    double massKg = 30'000;
    double powerKw = 360;
    double topSpeedKmh = 40;
    double reverseSpeedKmh = 12;
    double hullDegS = 35; ///< Of a turn on the spot.
    double turretDegS = 20;
    double gunDegS = 10;
    double reloadS = 7;
    double dispersionMrad = 1; ///< One standard deviation.
    std::vector<Reference<Shell>> shells{{"75 mm PzGr 39"}};
    std::optional<double> hitPoints;   ///< Unless set, they follow the mass.
    std::optional<Vec3> centreOfMassM; ///< Unless set, it follows the shape.

    double hitPointsInUse() const { return hitPoints.value_or(massKg * hitPointsPerKg); }
    bool operator==(const Specs&) const = default;
};

/// The part of the Figures panel that shows a field.
enum class SpecGroup : std::uint8_t { General, Driving, Aiming, Firing };

/// Declares one of the numbers in `Specs`. The vehicle file, the export, the panels, `set` and a trial's orders all
/// follow from these.
struct SpecField {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    double Specs::* member;
    SpecGroup group;
    Range range;
    double step = 1; ///< A small change.
};

inline constexpr std::array specFields{
    SpecField{"mass_kg", "Mass", "kg", &Specs::massKg, SpecGroup::General, {1, 2e6}, 100},
    SpecField{"power_kw", "Power", "kW", &Specs::powerKw, SpecGroup::Driving, {0, 1e5}, 5},
    SpecField{"top_speed_kmh", "Top speed", "km/h", &Specs::topSpeedKmh, SpecGroup::Driving, {0, 500}},
    SpecField{"reverse_speed_kmh", "Reverse speed", "km/h", &Specs::reverseSpeedKmh, SpecGroup::Driving, {0, 500}},
    SpecField{"hull_deg_s", "Hull rate", "°/s", &Specs::hullDegS, SpecGroup::Driving, {0, 1000}},
    SpecField{"turret_deg_s", "Turret rate", "°/s", &Specs::turretDegS, SpecGroup::Aiming, {0, 1000}},
    SpecField{"gun_deg_s", "Gun rate", "°/s", &Specs::gunDegS, SpecGroup::Aiming, {0, 1000}},
    SpecField{"reload_s", "Reload", "s", &Specs::reloadS, SpecGroup::Firing, {0.01, 3600}, 0.1},
    SpecField{"dispersion_mrad", "Dispersion", "mrad", &Specs::dispersionMrad, SpecGroup::Firing, {0, 200}, 0.05},
};

/// Round figures for a tank of about 1944 whose hull, with its tracks, has this length and width.
Specs specsForSize(double lengthM, double widthM);

} // namespace glacis
