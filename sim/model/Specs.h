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
    static constexpr Range roundsRange{0, 1e6};

    std::string name = "Main gun";
    PartId gun; ///< The part that fires. If none is set, it is the vehicle's main gun.
    double turretDegS = 20;
    double gunDegS = 10;
    double reloadS = 7;
    double dispersionMrad = 1; ///< One standard deviation.
    std::vector<Reference<Shell>> shells{{"75 mm PzGr 39"}};
    std::optional<std::uint32_t> rounds; ///< Of all its shells together. Unless set, it never runs out.
    std::optional<Vec3> muzzleM;         ///< As modelled. Unless set, it is the muzzle of its part.

    /// These leave out the name, whose key differs for the first weapon.
    static void fields(auto declare) {
        declare(&Weapon::turretDegS, Field{"turret_deg_s", "Turret rate"}.in("°/s", {0, 1000}));
        declare(&Weapon::gunDegS, Field{"gun_deg_s", "Gun rate"}.in("°/s", {0, 1000}));
        declare(&Weapon::reloadS, Field{"reload_s", "Reload"}.in("s", {0.01, 3600}, 0.1));
        declare(&Weapon::dispersionMrad, Field{"dispersion_mrad", "Dispersion"}.in("mrad", {0, 200}, 0.05));
        declare(&Weapon::shells, Field{"shells"}.fileOnly());
        declare(&Weapon::rounds, Field{"rounds"}.in("", roundsRange, 1, 0));
        declare(&Weapon::gun, Field{"gun"});
        declare(&Weapon::muzzleM, Field{"muzzle_m"});
    }
    bool operator==(const Weapon&) const = default;
};

/// A row of an engine's torque curve. Only its shape matters, since the vehicle's power sets the peak.
struct TorquePoint {
    static constexpr bool isTableRow = true;

    double rpm = 0;
    double torquePercent = 100;

    static void fields(auto declare) {
        declare(&TorquePoint::rpm, Field{"rpm"}.in("rpm", {1, 1e5}, 50, 0));
        declare(&TorquePoint::torquePercent, Field{"torque_percent"}.in("%", {1, 1e5}, 1, 1));
    }
    bool operator==(const TorquePoint&) const = default;
};

/// How a vehicle drives and fires.
struct Specs {
    static constexpr std::size_t mostWeapons = 32;
    static constexpr std::size_t mostGears = 24;
    static constexpr Range gearRangeKmh{0.1, 500};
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

    /// The speed of each gear at the engine's top rpm, rising to the top speed. With none, the engine gives its full
    /// power at any speed.
    std::vector<double> gearsKmh;
    std::vector<TorquePoint> torqueCurve; ///< By rising rpm. If empty, a typical diesel's is used.
    double stallRatio = 1.3; ///< Multiplies the torque at a standstill: a slipping clutch, or a torque converter.

    /// Call after a change of the top speed. It scales the gears so that the highest gives that speed.
    void fitGearsToTopSpeed();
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
        declare(&Specs::gearsKmh, Field{"gears_kmh"}.in("km/h", gearRangeKmh, 0.5));
        declare(&Specs::torqueCurve, Field{"torque_curve"});
        declare(&Specs::stallRatio, Field{"stall_ratio"}.in("×", {1, 10}, 0.05));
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

/// Fails, naming the field, unless the gears and the torque curve rise.
Result<> checkDrivetrain(const Specs& specs);

/// Typical specs for a tank of about 1944 whose hull, with its tracks, has this length and width.
Specs specsForSize(double lengthM, double widthM);

} // namespace glacis
