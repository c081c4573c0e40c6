#pragma once

#include "sim/model/Outcome.h"
#include "sim/model/Vehicle.h"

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
    /// For a shell that layers slow, it leaves with keeps × (arriving ^ power − effective ^ power) ^ (1 / power).
    double passingPower = 1;
    double passingKeeps = 1;
};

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
    double angleDeg = 0;
    double nominalMm = 0;
    double materialFactor = 1;
    Resistance resistance;
    double gapKeeps = 1;      ///< The share of its penetration that the shell kept across the gap before this layer.
    double penetrationMm = 0; ///< What it arrives with.
    double leftMm = 0;        ///< What it leaves with.
    std::optional<double> speedKept; ///< The share of its first speed that it leaves with, if layers slow it.
    LayerResult result = LayerResult::Stopped;
};

/// A shell as it arrives, and the rules that judge it.
struct ShotParameters {
    Shell shell;
    Rules rules;
    double rangeM = 100;
    std::optional<double> speedMps; ///< Set for a shell that has flown. Otherwise it follows from the range.

    bool operator==(const ShotParameters&) const = default;
};

struct ShotResult {
    Outcome outcome = Outcome::Miss;
    bool leak = false; ///< The first main plate was met from behind.
    double chance = 0; ///< The chance of a penetration, over the roll and the ricochets.
    double damage = 0;
    std::optional<double> roll; ///< What multiplied the penetration, where it was rolled.
    std::vector<Layer> layers;
    std::optional<Ray> onward;   ///< Where the shell flies on from its last layer, if it does.
    std::optional<Vec3> farWall; ///< After a penetration, where it reaches a main plate again.
};

} // namespace glacis
