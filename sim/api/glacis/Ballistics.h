#pragma once

#include "glacis/Basics.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

// Shell, Rules and Vehicle never change. They are cheap to copy, and any number of threads may use one.

namespace glacis::sim {

class GLACIS_API Shell {
public:
    /// A built-in name, such as "75 mm PzGr 39", or a JSON file's path.
    static Result<Shell> load(const std::string& nameOrPath);
    const std::string& name() const;

private:
    friend detail::Access;
    Shell() = default;
    struct Data;
    std::shared_ptr<const Data> data_;
};

class GLACIS_API Rules {
public:
    /// "simple", "arcade", "physical", "realistic", or a JSON file's path.
    static Result<Rules> load(const std::string& nameOrPath);
    const std::string& name() const;

private:
    friend detail::Access;
    Rules() = default;
    struct Data;
    std::shared_ptr<const Data> data_;
};

enum class Outcome : std::uint8_t { Miss, Passed, Stopped, Ricochet, Penetration };
enum class LayerKind : std::uint8_t { Main, Spaced, Track, Module };
enum class LayerResult : std::uint8_t { Penetrated, Stopped, Ricochet };

enum class Kill : std::uint8_t { None, Mobility, Firepower, Catastrophic };

/// As the command line and the files spell it.
GLACIS_API std::string spelling(Outcome outcome);
GLACIS_API std::string spelling(Kill kill);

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

class GLACIS_API Vehicle {
public:
    /// A .gvehicle file.
    static Result<Vehicle> load(const std::filesystem::path& file);
    const std::string& name() const;
    /// The shells that its main weapon carries.
    Result<std::vector<Shell>> shells() const;
    /// The names of its weapons, the main one first.
    std::vector<std::string> weapons() const;
    Result<std::vector<Shell>> shells(const std::string& weapon) const;

    /// With the solver that the editor uses. Fails for a probe with no direction, or a number out of range.
    Result<Shot> shoot(const Shell& shell, const Rules& rules, const Probe& probe) const;

private:
    friend detail::Access;
    Vehicle() = default;
    struct Data;
    std::shared_ptr<const Data> data_;
};

/// A height of 0 is sea level.
struct FlightState {
    double timeS = 0;
    Vec3 positionM;
    Vec3 velocityMps;
};

/// How one kind of shell moves in a steady wind, with nothing in its way.
struct GLACIS_API Flight {
    Shell shell;
    Rules rules;
    Vec3 windMps;

    Result<FlightState> launch(const Vec3& muzzleM, const Vec3& direction) const;
    /// Up to an hour later.
    Result<FlightState> after(const FlightState& state, double seconds) const;
    /// The direction of the bore, with drop and lead. Where the target is out of reach, the failure says how far it
    /// flies.
    Result<Vec3> aim(const Vec3& muzzleM, const Vec3& targetM, const Vec3& targetMps = {}) const;
};

} // namespace glacis::sim
