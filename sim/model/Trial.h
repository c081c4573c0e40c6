#pragma once

#include "sim/model/Outcome.h"
#include "sim/model/level/Level.h"

#include <variant>

namespace glacis {

/// Nothing, which leaves the gun as it is; a unit, by its name; or a point.
using AimOrder = std::variant<std::monostate, std::string, Vec3>;

/// New values for a unit's figures, or for those of whatever shell it fires.
struct FigureChanges {
    std::vector<std::pair<double Specs::*, double>> specs;
    std::vector<std::pair<double Shell::*, double>> shell;
    bool operator==(const FigureChanges&) const = default;
};

/// Each part holds until the next of its kind, but for `fire`, which is one shot as soon as the gun is loaded.
struct Order {
    double timeS = 0;
    std::optional<double> throttle; ///< From -1 to 1. 0 brakes.
    std::optional<double> steer;    ///< From -1 to 1, to the right.
    std::optional<AimOrder> aim;
    std::optional<Reference<Shell>> load; ///< What to aim for. A unit with none aims for the next that it will fire.
    std::optional<Reference<Shell>> fire;
    FigureChanges set;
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
    std::vector<Order> orders; ///< By time.
    bool operator==(const TrialUnit&) const = default;
};

enum class Struck : std::uint8_t { Nothing, Unit, Terrain, Water, Tree, Prop };
constexpr std::array<std::string_view, 6> spellings(Struck) {
    return {"nothing", "unit", "terrain", "water", "tree", "prop"};
}

struct Expectation {
    std::size_t shot = 0;           ///< In the order of firing.
    std::optional<std::string> hit; ///< A unit's name, or how `Struck` is spelled.
    std::optional<Outcome> outcome;
    bool operator==(const Expectation&) const = default;
};

/// A straight shot at a vehicle that stands alone.
struct Probe {
    Reference<Vehicle> vehicle;
    Ray ray;
    Firing firing;
    Pose pose;
    Outcome outcome = Outcome::Miss;
    bool operator==(const Probe&) const = default;
};

/// Ends the name by which a running trial knows a document that differs from its file, or has none.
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
