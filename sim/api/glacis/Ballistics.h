#pragma once

#include "glacis/Basics.h"

#include <algorithm>
#include <filesystem>
#include <span>

// Shell, Rules and Vehicle never change. They are cheap to copy, and any number of threads may use one.

namespace glacis::sim {

class Shell : public detail::Shared<GlacisShell> {
public:
    /// Takes over a handle that is valid.
    explicit Shell(GlacisShell handle) : Shared(handle), name_(glacisShellName(handle)) {}
    /// A built-in name, such as "75 mm PzGr 39", or a JSON file's path.
    static Result<Shell> load(const std::string& nameOrPath) {
        return detail::adopted<Shell>(glacisShellLoad(nameOrPath.c_str(), nullptr, 0));
    }
    const std::string& name() const { return name_; }

private:
    std::string name_;
};

class Rules : public detail::Shared<GlacisRules> {
public:
    /// Takes over a handle that is valid.
    explicit Rules(GlacisRules handle) : Shared(handle), name_(glacisRulesName(handle)) {}
    /// "simple", "arcade", "physical", "realistic", or a JSON file's path.
    static Result<Rules> load(const std::string& nameOrPath) {
        return detail::adopted<Rules>(glacisRulesLoad(nameOrPath.c_str(), nullptr, 0));
    }
    const std::string& name() const { return name_; }

private:
    std::string name_;
};

enum class Outcome : std::uint8_t { Miss, Passed, Stopped, Ricochet, Penetration };
enum class LayerKind : std::uint8_t { Main, Spaced, Track, Module };
enum class LayerResult : std::uint8_t { Penetrated, Stopped, Ricochet };

enum class Kill : std::uint8_t { None, Mobility, Firepower, Catastrophic };

/// As the command line and the files spell it.
inline std::string spelling(Outcome outcome) {
    return glacisOutcomeName(static_cast<GlacisOutcome>(outcome));
}
inline std::string spelling(Kill kill) {
    return glacisKillName(static_cast<GlacisKill>(kill));
}

/// A plate or a box that a shot met.
struct Layer {
    std::string name;
    LayerKind kind = LayerKind::Main;
    Vec3 pointM; ///< These two are in the vehicle's space.
    Vec3 normal;
    double angleDeg = 0; ///< From the normal.
    double nominalMm = 0;
    std::optional<double> effectiveMm; ///< None on a ricochet.
    double penetrationMm = 0;          ///< What the shell arrives with.
    LayerResult result = LayerResult::Stopped;
};

/// In the vehicle's space.
struct Fragment {
    Vec3 fromM;
    Vec3 toM;
};

struct Shot {
    Outcome outcome = Outcome::Miss;
    bool leak = false; ///< The first main plate was met from behind.
    double chance = 0; ///< Of a penetration, over the roll and the ricochets.
    double damage = 0;
    std::vector<Layer> layers;
    std::string verdict; ///< In words.
    // The rest are set under rules that go on behind the armour, such as "realistic".
    std::vector<Fragment> fragments;
    std::optional<Vec3> burstM;       ///< In the vehicle's space.
    std::vector<std::string> damaged; ///< The names of the boxes that were hurt.
    Kill kill = Kill::None;
};

/// A straight shot, in the vehicle's space.
struct Probe {
    Vec3 fromM;
    Vec3 direction;       ///< Of any length.
    double rangeM = 100;  ///< How far the shell has flown when it arrives.
    double turretDeg = 0; ///< To the vehicle's right.
    double gunDeg = 0;
    std::optional<std::uint64_t> seed; ///< With none, nothing is rolled.
};

namespace detail {

/// It destroys the handle.
inline Shot shotOf(GlacisShot handle) {
    const Shared<GlacisShot> owner(handle);
    const GlacisShotInfo& info = *glacisShotInfo(handle);
    Shot shot{static_cast<Outcome>(info.outcome),
              info.isLeak,
              info.chance,
              info.damage,
              {},
              info.verdict,
              {},
              info.hasBurst ? std::optional(fromC(info.burstM)) : std::nullopt,
              {info.damaged, info.damaged + info.damagedCount},
              static_cast<Kill>(info.kill)};
    for (const GlacisLayer& layer : std::span(info.layers, info.layers + info.layerCount)) {
        shot.layers.push_back({layer.name, static_cast<LayerKind>(layer.kind), fromC(layer.pointM), fromC(layer.normal),
                               layer.angleDeg, layer.nominalMm,
                               layer.effectiveMm >= 0 ? std::optional(layer.effectiveMm) : std::nullopt,
                               layer.penetrationMm, static_cast<LayerResult>(layer.result)});
    }
    for (const GlacisFragment& fragment : std::span(info.fragments, info.fragments + info.fragmentCount)) {
        shot.fragments.push_back({fromC(fragment.fromM), fromC(fragment.toM)});
    }
    return shot;
}

inline std::string textOf(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace detail

class Vehicle : public detail::Shared<GlacisVehicle> {
public:
    /// Takes over a handle that is valid.
    explicit Vehicle(GlacisVehicle handle) : Shared(handle), name_(info().name) {}
    /// A .gvehicle file.
    static Result<Vehicle> load(const std::filesystem::path& file) {
        return detail::adopted<Vehicle>(glacisVehicleLoad(detail::textOf(file).c_str(), nullptr, 0));
    }
    const std::string& name() const { return name_; }
    const GlacisVehicleInfo& info() const { return *glacisVehicleInfo(handle()); }

    /// The names of its weapons, the main one first.
    std::vector<std::string> weapons() const {
        std::vector<std::string> names;
        for (const GlacisWeaponInfo& weapon : std::span(info().weapons, info().weapons + info().weaponCount)) {
            names.emplace_back(weapon.name);
        }
        return names;
    }
    /// The place of a weapon among those. An empty name is the main one.
    Result<std::int32_t> weaponNumber(const std::string& weapon) const {
        const std::vector<std::string> names = weapons();
        const auto found = weapon.empty() ? names.begin() : std::ranges::find(names, weapon);
        return found != names.end() ? static_cast<std::int32_t>(found - names.begin())
                                    : Result<std::int32_t>::failure(name_ + " has no weapon named \"" + weapon + '"');
    }
    /// The shells that a weapon carries. By default it is the main one.
    Result<std::vector<Shell>> shells(const std::string& weapon = {}) const {
        const Result<std::int32_t> number = weaponNumber(weapon);
        if (!number) {
            return Result<std::vector<Shell>>::failure(number.error());
        }
        std::vector<Shell> carried;
        for (std::int32_t index = 0; index < info().weapons[*number].shellCount; ++index) {
            const GlacisShell shell = glacisVehicleShell(handle(), *number, index);
            if (shell.id == 0) {
                return detail::lastFailure<std::vector<Shell>>();
            }
            carried.emplace_back(shell);
        }
        return carried;
    }

    /// With the solver that the editor uses. Fails for a probe with no direction, or a number out of range.
    Result<Shot> shoot(const Shell& shell, const Rules& rules, const Probe& probe) const {
        const GlacisProbe own{
            detail::toC(probe.fromM), detail::toC(probe.direction), probe.rangeM, probe.turretDeg, probe.gunDeg,
            probe.seed.value_or(0),   probe.seed.has_value()};
        const GlacisShot shot = glacisVehicleShoot(handle(), shell.handle(), rules.handle(), &own);
        return shot.id != 0 ? detail::shotOf(shot) : detail::lastFailure<Shot>();
    }

private:
    std::string name_;
};

/// A height of 0 is sea level.
struct FlightState {
    double timeS = 0;
    Vec3 positionM;
    Vec3 velocityMps;
};

/// How one kind of shell moves in a steady wind, with nothing in its way.
struct Flight {
    Shell shell;
    Rules rules;
    Vec3 windMps;

    Result<FlightState> launch(const Vec3& muzzleM, const Vec3& direction) const {
        const GlacisFlight flight = toC();
        GlacisFlightState state{};
        return resultOf(glacisFlightLaunch(&flight, detail::toC(muzzleM), detail::toC(direction), &state), state);
    }
    /// Up to an hour later.
    Result<FlightState> after(const FlightState& state, double seconds) const {
        const GlacisFlight flight = toC();
        GlacisFlightState later{state.timeS, detail::toC(state.positionM), detail::toC(state.velocityMps)};
        return resultOf(glacisFlightAdvance(&flight, seconds, &later), later);
    }
    /// The direction of the bore, with drop and lead. Where the target is out of reach, the failure says how far it
    /// flies.
    Result<Vec3> aim(const Vec3& muzzleM, const Vec3& targetM, const Vec3& targetMps = {}) const {
        const GlacisFlight flight = toC();
        GlacisVec3 direction{};
        return glacisFlightAim(&flight, detail::toC(muzzleM), detail::toC(targetM), detail::toC(targetMps), &direction)
                   ? detail::fromC(direction)
                   : detail::lastFailure<Vec3>();
    }

private:
    GlacisFlight toC() const { return {shell.handle(), rules.handle(), detail::toC(windMps)}; }
    static Result<FlightState> resultOf(bool worked, const GlacisFlightState& state) {
        return worked ? FlightState{state.timeS, detail::fromC(state.positionM), detail::fromC(state.velocityMps)}
                      : detail::lastFailure<FlightState>();
    }
};

} // namespace glacis::sim
