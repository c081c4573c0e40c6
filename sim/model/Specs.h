#pragma once

#include "sim/core/Geometry.h"
#include "sim/model/Part.h"
#include "sim/model/Reference.h"
#include "sim/model/Shell.h"

#include <array>
#include <string_view>
#include <vector>

namespace glacis {

/// A gun with its rates and its shells. Its limits are those of its joints.
struct Weapon {
    static constexpr std::size_t mostShells = 4;

    std::string name = "Main gun";
    PartId gun; ///< The part that fires. If none is set, it is the vehicle's main gun.
    double turretDegS = 20;
    double gunDegS = 10;
    double reloadS = 7;
    double dispersionMrad = 1; ///< One standard deviation.
    std::vector<Reference<Shell>> shells{{"75 mm PzGr 39"}};

    /// These leave out the name and the gun, which a file does not give for the first weapon.
    static void fields(auto declare) {
        declare(&Weapon::turretDegS, Field{"turret_deg_s", "Turret rate"}.in("°/s", {0, 1000}).under("Firing"));
        declare(&Weapon::gunDegS, Field{"gun_deg_s", "Gun rate"}.in("°/s", {0, 1000}));
        declare(&Weapon::reloadS, Field{"reload_s", "Reload"}.in("s", {0.01, 3600}, 0.1));
        declare(&Weapon::dispersionMrad, Field{"dispersion_mrad", "Dispersion"}.in("mrad", {0, 200}, 0.05));
        declare(&Weapon::shells, Field{"shells"}.fileOnly());
    }
    bool operator==(const Weapon&) const = default;
};

/// How a vehicle drives and fires.
struct Specs {
    static constexpr std::size_t mostWeapons = 32;
    static constexpr double hitPointsPerKg = 0.015;

    double massKg = 30'000;
    double powerKw = 360;
    double topSpeedKmh = 40;
    double reverseSpeedKmh = 12;
    double hullDegS = 35;                                 ///< The rate of a turn on the spot.
    double wadingDepthM = 1.2;                            ///< In deeper water its engine stops, and then it drowns.
    std::vector<Weapon> weapons = std::vector<Weapon>(1); ///< Never empty. The first is the main weapon.
    std::optional<double> hitPoints;                      ///< Unless set, they follow the mass.
    std::optional<Vec3> centreOfMassM;                    ///< Unless set, it follows the shape.

    Weapon& mainWeapon() { return weapons.front(); }
    const Weapon& mainWeapon() const { return weapons.front(); }
    double hitPointsInUse() const { return hitPoints.value_or(massKg * hitPointsPerKg); }

    static void fields(auto declare) {
        declare(&Specs::massKg, Field{"mass_kg", "Mass"}.in("kg", {1, 2e6}, 100));
        declare(&Specs::powerKw, Field{"power_kw", "Power"}.in("kW", {0, 1e5}, 5).under("Driving"));
        declare(&Specs::topSpeedKmh, Field{"top_speed_kmh", "Top speed"}.in("km/h", {0, 500}));
        declare(&Specs::reverseSpeedKmh, Field{"reverse_speed_kmh", "Reverse speed"}.in("km/h", {0, 500}));
        declare(&Specs::hullDegS, Field{"hull_deg_s", "Hull rate"}.in("°/s", {0, 1000}));
        declare(&Specs::wadingDepthM, Field{"wading_depth_m", "Wading depth"}.in("m", {0, 100}, 0.05));
        declare(&Specs::hitPoints, Field{"hit_points"}.in("HP", limits::hitPoints));
        declare(&Specs::centreOfMassM, Field{"centre_of_mass_m"});
    }
    bool operator==(const Specs&) const = default;
};

/// Names one of the numbers of a vehicle's specs, or of its main weapon.
struct SpecNumber {
    double Specs::* ofSpecs = nullptr;
    double Weapon::* ofWeapon = nullptr;

    auto& in(auto& specs) const { return ofSpecs != nullptr ? specs.*ofSpecs : specs.mainWeapon().*ofWeapon; }
    bool operator==(const SpecNumber&) const = default;
};

const std::vector<std::pair<SpecNumber, Field>>& specNumbers();

/// Typical specs for a tank of about 1944 whose hull, with its tracks, has this length and width.
Specs specsForSize(double lengthM, double widthM);

} // namespace glacis
