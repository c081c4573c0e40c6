#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

enum class Outcome : std::uint8_t { Miss, Passed, Stopped, Ricochet, Penetration };
constexpr std::array<std::string_view, 5> spellings(Outcome) {
    return {"miss", "passed", "stopped", "ricochet", "penetration"};
}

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
    double normalisationDeg = 0;
    bool overmatch = false; ///< The angle would have deflected a smaller calibre.
    double spacedFactor = 1;
};

/// A plate or a box that a shot met.
struct Layer {
    std::string name;
    LayerKind kind = LayerKind::Main;
    PlateId plate; ///< One of these two is set.
    BoxId box;
    Vec3 point{0};
    Vec3 direction{0}; ///< Of the shell as it arrives.
    Vec3 normal{0};    ///< On the side from which it arrives.
    bool fromBehind = false;
    double angleDeg = 0;
    double nominalMm = 0;
    double materialFactor = 1;
    Resistance resistance;
    double gapKeeps = 1;      ///< The share of its penetration that the shell kept across the gap before this layer.
    double penetrationMm = 0; ///< What it arrives with.
    double leftMm = 0;        ///< What it leaves with.
    LayerResult result = LayerResult::Stopped;
};

/// A shell as it arrives, and the rules that judge it.
struct Round {
    Shell shell;
    Rules rules;
    double rangeM = 100;
};

struct ShotResult {
    Outcome outcome = Outcome::Miss;
    bool leak = false; ///< The first main plate was met from behind.
    double chance = 0; ///< Of a penetration, over the roll.
    double damage = 0;
    std::vector<Layer> layers;
    std::optional<Ray> onward;   ///< Where the shell flies on from its last layer, if it does.
    std::optional<Vec3> farWall; ///< After a penetration, where it reaches a main plate again.
};

} // namespace glacis
