#pragma once

#include "sim/core/Field.h"
#include "sim/model/Armour.h"

namespace glacis {

/// Fragments that spread evenly within an angle of a shell's path.
struct FragmentCone {
    static constexpr bool isTableRow = true;
    static constexpr std::size_t mostPerShell = 16;

    double halfAngleDeg = 20;
    double count = 20;
    double piercesMm = 5;

    static void fields(auto declare) {
        declare(&FragmentCone::halfAngleDeg, Field{"half_angle_deg"}.in("°", {0, 180}, 1, 1));
        declare(&FragmentCone::count, Field{"count"}.in("", {0, 1000}, 1, 0));
        declare(&FragmentCone::piercesMm, Field{"pierces_mm"}.in("mm", limits::boxMm, 1, 1));
    }
    bool operator==(const FragmentCone&) const = default;
};

/// What multiplies the counts of a shell's cones, by the penetration that it has left.
struct CountScaleRow {
    static constexpr bool isTableRow = true;

    double leftMm = 0;
    double scale = 1;

    static void fields(auto declare) {
        declare(&CountScaleRow::leftMm, Field{"left_mm"}.in("mm", limits::boxMm, 5, 1));
        declare(&CountScaleRow::scale, Field{"scale"}.in("×", {0, 10}, 0.05));
    }
    bool operator==(const CountScaleRow&) const = default;
};

/// What a burst of so much TNT does.
struct BurstRow {
    static constexpr bool isTableRow = true;

    double fillerKg = 0;
    double blastMm = 0; ///< What its blast pierces at no distance.
    double fragments = 0;

    static void fields(auto declare) {
        declare(&BurstRow::fillerKg, Field{"filler_kg"}.in("kg", {0, 10'000}, 0.1, 3));
        declare(&BurstRow::blastMm, Field{"blast_mm"}.in("mm", limits::boxMm, 1, 1));
        declare(&BurstRow::fragments, Field{"fragments"}.in("", {0, 5000}, 5, 0));
    }
    bool operator==(const BurstRow&) const = default;
};

/// The numbers for what happens once a shell is through the armour, or bursts.
struct BehindArmourRules {
    double fragmentDamagePerMm = 4; ///< For each millimetre that a fragment can still pierce.
    double machineryShare = 0.35;   ///< How much of a fragment's damage a module takes, unless it is crew.
    double fragmentReachM = 6;
    double wallM = 0.8; ///< Solids of main armour that overlap within this depth count as one wall.
    double burstFragmentMm = 8;
    double blastReachM = 2; ///< For 1 kg. It grows with the cube root of the filler.
    double blastDamagePerMm = 10;
    double seatChangeS = 8;
    double fireS = 20;
    double fireReachM = 0.5; ///< From the burning module.
    double fireDamagePerS = 4;
    double poorAimFactor = 3; ///< Multiplies the dispersion.
    bool enginesBurn = true;
    std::vector<BurstRow> bursts; ///< By rising filler.

    static void fields(auto declare) {
        using Own = BehindArmourRules;
        declare(&Own::fragmentDamagePerMm,
                Field{"fragment_damage_per_mm", "A fragment's damage"}.in("HP/mm", {0, 1e6}, 0.1));
        declare(&Own::machineryShare, Field{"machinery_share", "Machinery takes"}.in("×", {0, 100}, 0.01));
        declare(&Own::fragmentReachM, Field{"fragment_reach_m", "Fragments fly"}.in("m", {0.1, 100}, 0.1));
        declare(&Own::wallM, Field{"wall_m", "One wall within"}.in("m", {0, 10}, 0.05));
        declare(&Own::burstFragmentMm,
                Field{"burst_fragment_mm", "A burst's fragments pierce"}.in("mm", limits::boxMm));
        declare(&Own::blastReachM, Field{"blast_reach_m", "The blast of 1 kg reaches"}.in("m", {0.01, 100}, 0.1));
        declare(&Own::blastDamagePerMm, Field{"blast_damage_per_mm", "Blast damage"}.in("HP/mm", {0, 1e6}, 0.5));
        declare(&Own::seatChangeS, Field{"seat_change_s", "Taking a seat takes"}.in("s", {0, 3600}, 0.5));
        declare(&Own::fireS, Field{"fire_s", "A fire burns for"}.in("s", {0, 3600}));
        declare(&Own::fireReachM, Field{"fire_reach_m", "A fire reaches"}.in("m", {0, 100}, 0.05));
        declare(&Own::fireDamagePerS, Field{"fire_damage_per_s", "Fire damage"}.in("HP/s", {0, 1e6}, 0.5));
        declare(&Own::poorAimFactor, Field{"poor_aim_factor", "Poor aim scatters"}.in("×", {1, 100}, 0.1));
        declare(&Own::enginesBurn, Field{"engines_burn", "A broken engine burns"});
        declare(&Own::bursts, Field{"bursts"});
    }
    bool operator==(const BehindArmourRules&) const = default;
};

/// What a box does to its vehicle once it has no hit points left.
enum class Breakdown : std::uint8_t {
    Nothing,
    SideStops,
    BothStop,
    NoTraverse,
    SlowReload,
    Wreck,
    NoFire,
    PoorAim,
    Burn,
    SeatLost
};
constexpr std::array<std::string_view, 10> spellings(Breakdown) {
    return {"nothing", "side-stops", "both-stop", "no-traverse", "slow-reload",
            "wreck",   "no-fire",    "poor-aim",  "burn",        "seat-lost"};
}

struct Breakdowns {
    Breakdown track = Breakdown::SideStops;
    std::array<Breakdown, enumCount<ModuleType>> modules{
        Breakdown::BothStop, Breakdown::Wreck,  Breakdown::Wreck,    Breakdown::SlowReload, Breakdown::NoTraverse,
        Breakdown::NoFire,   Breakdown::NoFire, Breakdown::BothStop, Breakdown::PoorAim};

    Breakdown of(const Box& box) const {
        return box.kind == BoxKind::Track ? track
               : box.module               ? modules[static_cast<std::size_t>(*box.module)]
                                          : Breakdown::Nothing;
    }
    /// Calls `visit(key, breakdown)` for the track and for each type of module.
    template <typename Self, typename Visit>
    static void forEach(Self& breakdowns, Visit visit) {
        visit(nameOf(BoxKind::Track), breakdowns.track);
        for (const ModuleType module : allOf<ModuleType>()) {
            visit(nameOf(module), breakdowns.modules[static_cast<std::size_t>(module)]);
        }
    }
    bool operator==(const Breakdowns&) const = default;
};

} // namespace glacis
