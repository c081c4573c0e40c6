#pragma once

#include "sim/model/Armour.h"
#include "sim/model/Shell.h"

namespace glacis {

enum class FlightModel : std::uint8_t { Straight, Gravity, Drag };
constexpr std::array<std::string_view, 3> spellings(FlightModel) {
    return {"straight", "gravity", "drag"};
}

/// Where penetration comes from. A shell that lacks the one that the rules want uses the other.
enum class PenetrationSource : std::uint8_t { Table, Speed };
constexpr std::array<std::string_view, 2> spellings(PenetrationSource) {
    return {"table", "speed"};
}

/// The chance of a ricochet is linear between these. Where they are equal, it ricochets from that angle up.
struct RicochetAngles {
    double noneDeg = 70;
    double halfDeg = 70;
    double allDeg = 70;

    bool operator==(const RicochetAngles&) const = default;
};

/// How a rule set treats one type of shell.
struct ShellRules {
    std::optional<RicochetAngles> ricochet;            ///< Never, if absent.
    std::optional<RicochetAngles> overmatchedRicochet; ///< In its place, from the overmatch ratio up.
    bool overmatchEnters = false;                      ///< Over the overmatch ratio it never ricochets.
    double ricochetKeeps = 1;                          ///< The share of its penetration that it keeps after a ricochet.
    double normalisationDeg = 0;
    double gapLossPerM = 0;  ///< The share of its penetration lost in each metre of air after a layer.
    double spacedFactor = 1; ///< Multiplies the effective thickness of spaced plates and boxes.

    bool operator==(const ShellRules&) const = default;
};

/// At one angle, a plate counts `apFactor` × (thickness / calibre) ^ `apExponent` times, or against APCR `apcrFactor`.
struct SlopeRow {
    double angleDeg = 0;
    double apFactor = 1;
    double apExponent = 0;
    double apcrFactor = 1;

    bool operator==(const SlopeRow&) const = default;
};

struct DeMarreFormula {
    double speedExponent = 1.43;
    double massExponent = 0.71;
    double calibreExponent = 1.07;

    bool operator==(const DeMarreFormula&) const = default;
};

/// By default for tungsten on steel of 260 BHN.
struct LongRodFormula {
    double factor = 0.994;
    double rodKgM3 = 17'500;
    double plateKgM3 = 7850;
    double strengthMpa = 24'965.2;
    double slopeExponent = 0.224;

    bool operator==(const LongRodFormula&) const = default;
};

/// What a box does to its vehicle once it has no hit points left.
enum class Breakdown : std::uint8_t { Nothing, SideStops, BothStop, NoTraverse, SlowReload, Wreck };
constexpr std::array<std::string_view, 6> spellings(Breakdown) {
    return {"nothing", "side-stops", "both-stop", "no-traverse", "slow-reload", "wreck"};
}

struct Breakdowns {
    Breakdown track = Breakdown::SideStops;
    std::array<Breakdown, enumCount<ModuleType>> modules{Breakdown::BothStop, Breakdown::Wreck, Breakdown::Wreck,
                                                         Breakdown::SlowReload, Breakdown::NoTraverse};

    Breakdown of(const Box& box) const {
        return box.kind == BoxKind::Track ? track
               : box.module               ? modules[static_cast<std::size_t>(*box.module)]
                                          : Breakdown::Nothing;
    }
    /// Visits each with its name in a file.
    template <typename Self, typename Visit>
    static void forEach(Self& breakdowns, Visit visit) {
        visit(nameOf(BoxKind::Track), breakdowns.track);
        for (const ModuleType module : allOf<ModuleType>()) {
            visit(nameOf(module), breakdowns.modules[static_cast<std::size_t>(module)]);
        }
    }
    bool operator==(const Breakdowns&) const = default;
};

struct Rules {
    std::string name;
    std::string note;
    FlightModel flight = FlightModel::Gravity;
    double gravityMps2 = standardGravityMps2;
    PenetrationSource penetration = PenetrationSource::Table;
    double rollSpread = 0; ///< A roll multiplies penetration by 1 ± this, uniformly.
    double damageLossPerM = 0;
    double overmatchRatio = 3;   ///< Of the calibre to the thickness.
    double noRicochetRatio = 20; ///< A layer that the calibre is this many times as thick as deflects nothing.
    /// Where the calibre D exceeds this many thicknesses t, normalisation grows by `gain` × D / (ratio × t).
    double normalisationRatio = 2;
    double normalisationGain = 1.4;
    DeMarreFormula deMarre;
    LongRodFormula longRod;
    std::vector<SlopeRow> slopeFactors; ///< By rising angle, for full-bore shells. With none, the cosine serves.
    std::array<ShellRules, enumCount<ShellType>> byShellType;
    Breakdowns whenBroken;

    const ShellRules& forShell(ShellType type) const { return byShellType[static_cast<std::size_t>(type)]; }
    double damageShareAt(double rangeM) const { return std::max(0.0, 1 - damageLossPerM * rangeM); }
    bool operator==(const Rules&) const = default;
};

} // namespace glacis
