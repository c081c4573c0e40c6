#pragma once

#include "sim/model/Outcome.h"
#include "sim/model/level/Level.h"

#include <variant>

namespace glacis {

/// What to aim at: nothing, which leaves the gun as it is; a unit, by its name; or a point.
using AimOrder = std::variant<std::monostate, std::string, Vec3>;

/// New values for a unit's specs, or for the numbers of whatever shell it fires.
struct SpecChanges {
    std::vector<std::pair<SpecNumber, double>> specs;
    std::vector<std::pair<double Shell::*, double>> shell;
    bool operator==(const SpecChanges&) const = default;
};

/// Each field that is set holds until another order sets it. `fire` is one shot, as soon as the gun is loaded.
struct Order {
    double timeS = 0;
    std::optional<double> throttle; ///< From -1 to 1. 0 brakes.
    std::optional<double> steer;    ///< From -1 to 1, to the right.
    std::optional<AimOrder> aim;
    std::optional<Reference<Shell>> load; ///< The shell to aim for. By default, the next that it will fire.
    std::optional<Reference<Shell>> fire;
    SpecChanges set;
    std::string weapon;        ///< The weapon that `aim`, `load` and `fire` are for. If empty, the main one.
    std::optional<Vec3> spotM; ///< With an aim at a unit: the point of it, in its own space, in place of its middle.
    std::optional<std::string> player; ///< Who takes the unit over. With an empty name, a bot does.
    bool operator==(const Order&) const = default;
};

struct TrialUnit {
    std::string name;
    Reference<Vehicle> vehicle;
    Vec2 atM{0};
    double headingDeg = 0;
    int team = 0;
    std::vector<Vec2> waypointsM;
    bool returnsFire = false;
    std::vector<Order> orders;      ///< By time.
    std::optional<double> botSkill; ///< Set if a bot drives it.
    double entersS = 0;             ///< When it joins the run.
    bool operator==(const TrialUnit&) const = default;
};

enum class Struck : std::uint8_t { Nothing, Unit, Terrain, Water, Tree, Prop, Building };
constexpr std::array<std::string_view, 7> spellings(Struck) {
    return {"nothing", "unit", "terrain", "water", "tree", "prop", "building"};
}

struct Expectation {
    std::size_t shot = 0;           ///< In the order of firing.
    std::optional<std::string> hit; ///< A unit's name, or how `Struck` is spelled.
    std::optional<Outcome> outcome;
    std::optional<Kill> kill;
    bool operator==(const Expectation&) const = default;
};

/// A straight shot at a vehicle that stands alone.
struct Probe {
    Reference<Vehicle> vehicle;
    Ray ray;
    Firing firing;
    MainAngles angles;
    Outcome outcome = Outcome::Miss;
    std::optional<Kill> kill;
    bool operator==(const Probe&) const = default;
};

/// A running trial adds this to the name of a document that has unsaved changes, or has no file.
constexpr std::string_view unsavedMark = " (unsaved)";

/// A firing or driving test.
struct Trial {
    static constexpr Range durationRangeS{0, 36'000};

    std::string name;
    std::optional<Reference<Level>> level; ///< A file, or the name of a sample.
    std::optional<Reference<Rules>> rules; ///< In place of the level's.
    double durationS = 10;
    std::optional<std::uint32_t> seed; ///< With none, nothing is random.
    bool hasLevelUnits = true;         ///< A unit of the trial takes the place of one with the same name.
    std::string focus;                 ///< The unit round which detail falls off. With none, all have full detail.
    std::vector<TrialUnit> units;
    std::vector<Expectation> expectations;
    std::vector<Probe> probes;
    std::shared_ptr<const UnknownFields> unknownFields;
    bool operator==(const Trial&) const = default;
};

} // namespace glacis
