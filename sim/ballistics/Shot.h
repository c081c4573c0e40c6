#pragma once

#include "sim/ballistics/Condition.h"

namespace glacis {

enum class LayerKind : std::uint8_t { Main, Spaced, Track, Module };
constexpr std::array<std::string_view, 4> spellings(LayerKind) {
    return {"main", "spaced", "track", "module"};
}

enum class LayerResult : std::uint8_t { Penetrated, Stopped, Ricochet };
constexpr std::array<std::string_view, 3> spellings(LayerResult) {
    return {"penetrated", "stopped", "ricochet"};
}

/// What the rules make of a layer, whatever penetration the shell has left.
struct Resistance {
    std::optional<double> effectiveMm; ///< Absent where the shell ricochets.
    double ricochetChance = 0;
    double normalisationDeg = 0;
    std::optional<double> slopeFactor; ///< Where it comes from the rules' table, and not from the cosine.
    double rodGain = 1;                ///< Multiplies a long rod's penetration at this angle.
    bool overmatch = false;            ///< A smaller calibre would have been likelier to ricochet.
    bool isTooThinToDeflect = false;
    double spacedFactor = 1;
    double reactiveMm = 0; ///< The part of the effective thickness that is a reactive tile going off.
    /// For a shell that layers slow, it leaves with keeps × (arriving ^ power − effective ^ power) ^ (1 / power).
    double passingPower = 1;
    double passingKeeps = 1;
};

/// What became of a reactive tile: it acted, it had been spent before, or a tandem charge set it off harmlessly.
enum class TileState : std::uint8_t { None, SetOff, Spent, Defeated };

/// A plate or a box that a shot met.
struct Layer {
    std::string name;
    LayerKind kind = LayerKind::Main;
    PlateId plate; ///< One of these two is set.
    BoxId box;
    Vec3 point{0};
    Vec3 direction{0}; ///< The shell's direction as it arrives.
    Vec3 normal{0};    ///< On the side from which it arrives.
    bool fromBehind = false;
    bool isInWall = false; ///< It lies within the wall that let the shell in, and counts only for what it adds to that.
    double angleDeg = 0;
    double nominalMm = 0;
    double materialFactor = 1;
    Resistance resistance;
    double gapKeeps = 1;      ///< The share of its penetration that the shell kept across the gap before this layer.
    double penetrationMm = 0; ///< What it arrives with.
    double leftMm = 0;        ///< What it leaves with.
    std::optional<double> speedKept; ///< The share of its first speed that it leaves with, if layers slow it.
    LayerResult result = LayerResult::Stopped;
    TileState tileState = TileState::None;
    TileId tile = 0;

    bool spendsTile() const {
        return result != LayerResult::Ricochet && (tileState == TileState::SetOff || tileState == TileState::Defeated);
    }
    /// The direction in which the shell leaves, if it does.
    Vec3 onward() const { return resistance.effectiveMm ? direction : glm::reflect(direction, normal); }
};

/// A shell as it arrives, and the rules that judge it.
struct ShotParameters {
    Shell shell;
    Rules rules;
    double rangeM = 100;
    std::optional<double> speedMps; ///< Set for a shell that has flown. Otherwise it follows from the range.
    double penetrationShare = 1;    ///< Under 1 for a shell that has been through another vehicle.

    bool isBullet() const { return shell.calibreMm < rules.bulletUnderMm; }
    bool canBurst() const { return rules.behindArmour && shell.fillerKg > 0; }
    bool operator==(const ShotParameters&) const = default;
};

// A fragment's `startM` and a harm's `atM` put them in order, for a replay. They are the distance flown since the
// shell met its first layer: by the shell, and then by the fragment.

struct Fragment {
    Vec3 from{0};
    Vec3 to{0};
    double startM = 0;
    bool isFromBurst = false;
    bool hurts = false;
};

/// What one shot did to one box.
struct Harm {
    BoxId box;
    std::string name;
    double damage = 0;
    double atM = 0;
    std::size_t fragments = 0;
    bool isByShell = false;
    bool isByBlast = false;
    bool breaks = false; ///< Whether this shot took its last hit points.
    bool burns = false;
};

/// What a shot did behind the armour.
struct Aftermath {
    std::vector<Fragment> fragments;
    std::optional<Vec3> burst;
    double burstAtM = 0;
    std::string breachedPlate; ///< The main plate that the blast got through from outside, if any.
    std::vector<Harm> harms;   ///< In the order in which the boxes were first hurt.
    Kill kill = Kill::None;
};

struct ShotResult {
    Outcome outcome = Outcome::Miss;
    bool leak = false; ///< The first main plate was met from behind.
    double chance = 0; ///< The chance of a penetration, over the roll and the ricochets.
    double damage = 0;
    std::optional<double> roll; ///< What multiplied the penetration, where it was rolled.
    std::vector<Layer> layers;
    std::optional<Ray> onward;          ///< Where the shell flies on from its last layer, if it does.
    std::optional<Vec3> farWall;        ///< After a penetration, where it reaches a main plate again.
    std::optional<Aftermath> aftermath; ///< Set under rules that go on behind the armour.

    Kill kill() const { return aftermath ? aftermath->kill : Kill::None; }
};

} // namespace glacis
