#pragma once

#include "sim/core/Field.h"
#include "sim/model/DamageRules.h"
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
    std::optional<RicochetAngles> ricochet;            ///< If absent, the shell never ricochets.
    std::optional<RicochetAngles> overmatchedRicochet; ///< Replaces `ricochet` from the overmatch ratio up.
    bool overmatchEnters = false;                      ///< Over the overmatch ratio it never ricochets.
    double ricochetKeeps = 1;                          ///< The share of its penetration that it keeps after a ricochet.
    double normalisationDeg = 0;
    double gapLossPerM = 0;                ///< The share of its penetration lost in each metre of air after a layer.
    double spacedFactor = 1;               ///< Multiplies the effective thickness of spaced plates and boxes.
    std::vector<FragmentCone> cones;       ///< What it throws behind a main plate. For HE, what its blast throws.
    std::vector<CountScaleRow> countScale; ///< By rising penetration left. If empty, the counts are not scaled.

    static void fields(auto declare) {
        declare(&ShellRules::overmatchEnters, Field{"overmatch_enters", "With overmatch it never ricochets"});
        declare(&ShellRules::ricochetKeeps,
                Field{"ricochet_keeps", "A ricochet keeps"}.in("×", limits::fraction, 0.01, 5));
        declare(&ShellRules::normalisationDeg,
                Field{"normalisation_deg", "Normalisation"}.in("°", limits::impactDeg, 0.5));
        declare(&ShellRules::gapLossPerM, Field{"gap_loss_per_m", "Lost in a gap"}.in("a metre", {0, 100}, 0.01, 5));
        declare(&ShellRules::spacedFactor, Field{"spaced_factor", "Spaced armour counts"}.in("×", {0, 100}, 0.1, 5));
        declare(&ShellRules::cones, Field{"cones"});
        declare(&ShellRules::countScale, Field{"count_scale"});
    }
    bool operator==(const ShellRules&) const = default;
};

/// At one angle, a plate counts `apFactor` × (thickness / calibre) ^ `apExponent` times, or against APCR `apcrFactor`.
struct SlopeRow {
    static constexpr bool isTableRow = true;

    double angleDeg = 0;
    double apFactor = 1;
    double apExponent = 0;
    double apcrFactor = 1;

    static void fields(auto declare) {
        declare(&SlopeRow::angleDeg, Field{"angle_deg"}.in("°", limits::impactDeg, 1, 1));
        declare(&SlopeRow::apFactor, Field{"ap_factor"}.in("×", {0.01, 1000}, 0.01, 4));
        declare(&SlopeRow::apExponent, Field{"ap_exponent"}.in("", {0, 2}, 0.01, 4));
        declare(&SlopeRow::apcrFactor, Field{"apcr_factor"}.in("×", {0.01, 1000}, 0.01, 4));
    }
    bool operator==(const SlopeRow&) const = default;
};

struct DeMarreFormula {
    double speedExponent = 1.43;
    double massExponent = 0.71;
    double calibreExponent = 1.07;

    static void fields(auto declare) {
        declare(&DeMarreFormula::speedExponent, Field{"speed_exponent", "Speed exponent"}.in("", {0.5, 3}, 0.01, 5));
        declare(&DeMarreFormula::massExponent, Field{"mass_exponent", "Mass exponent"}.in("", {0, 3}, 0.01, 5));
        declare(&DeMarreFormula::calibreExponent,
                Field{"calibre_exponent", "Calibre exponent"}.in("", {0, 3}, 0.01, 5));
    }
    bool operator==(const DeMarreFormula&) const = default;
};

/// By default for tungsten on steel of 260 BHN.
struct LongRodFormula {
    double factor = 0.994;
    double rodKgM3 = 17'500;
    double plateKgM3 = 7850;
    double strengthMpa = 24'965.2;
    double slopeExponent = 0.224;

    static void fields(auto declare) {
        declare(&LongRodFormula::factor, Field{"factor", "Factor"}.in("×", {0.01, 100}, 0.01, 5));
        declare(&LongRodFormula::rodKgM3, Field{"rod_kg_m3", "Rod density"}.in("kg/m³", {100, 30'000}, 100));
        declare(&LongRodFormula::plateKgM3, Field{"plate_kg_m3", "Plate density"}.in("kg/m³", {100, 30'000}, 50));
        declare(&LongRodFormula::strengthMpa, Field{"strength_mpa", "Strength"}.in("MPa", {0, 1e6}, 100));
        declare(&LongRodFormula::slopeExponent,
                Field{"slope_exponent", "Slope exponent"}.in("", limits::fraction, 0.01, 5));
    }
    bool operator==(const LongRodFormula&) const = default;
};

struct Rules {
    std::string name;
    std::string note;
    FlightModel flight = FlightModel::Gravity;
    double gravityMps2 = standardGravityMps2;
    PenetrationSource penetration = PenetrationSource::Table;
    double rollSpread = 0; ///< A roll multiplies penetration by 1 ± this, uniformly.
    double damageLossPerM = 0;
    double overmatchRatio = 3;   ///< The calibre divided by the thickness.
    double noRicochetRatio = 20; ///< From this ratio of calibre to thickness, nothing ricochets.
    /// Where the calibre D exceeds this many thicknesses t, normalisation grows by `gain` × D / (ratio × t).
    double normalisationRatio = 2;
    double normalisationGain = 1.4;
    DeMarreFormula deMarre;
    LongRodFormula longRod;
    std::vector<SlopeRow> slopeFactors; ///< For full-bore shells, by rising angle. If empty, 1 / cos is used.
    std::array<ShellRules, enumCount<ShellType>> byShellType;
    Breakdowns whenBroken;
    double bulletUnderMm = 15; ///< A smaller calibre throws no fragments and sets off no reactive tile.
    std::optional<BehindArmourRules> behindArmour; ///< Without these, a shell ends in the first vehicle that it meets.

    const ShellRules& forShell(ShellType type) const { return byShellType[static_cast<std::size_t>(type)]; }
    double damageShareAt(double rangeM) const { return std::max(0.0, 1 - damageLossPerM * rangeM); }

    static void fields(auto declare) {
        declare(&Rules::name, Field{"name", "Name"});
        declare(&Rules::note, Field{"note", "Note"});
        declare(&Rules::flight, Field{"flight", "Flight"}.required());
        declare(&Rules::penetration, Field{"penetration", "Penetration from"}.required());
        declare(&Rules::gravityMps2, Field{"gravity_mps2", "Gravity"}.in("m/s²", {0.1, 100}, 0.01, 5));
        declare(&Rules::rollSpread,
                Field{"roll_spread", "Roll, either way"}.in("×", limits::fraction, 0.01, 5).required());
        declare(&Rules::damageLossPerM,
                Field{"damage_loss_per_m", "Damage lost"}.in("a metre", limits::fraction, 0.0001, 5).required());
        declare(&Rules::overmatchRatio, Field{"overmatch_ratio", "Overmatch at"}.in("× thickness", {0, 1000}, 0.1));
        declare(&Rules::noRicochetRatio, Field{"no_ricochet_ratio", "No ricochet from"}.in("× thickness", {1, 1e9}));
        declare(&Rules::normalisationRatio,
                Field{"normalisation_ratio", "More normalisation over"}.in("× thickness", {0.01, 1000}, 0.1));
        declare(&Rules::normalisationGain, Field{"normalisation_gain", "Normalisation gain"}.in("×", {0, 100}, 0.1));
        declare(&Rules::bulletUnderMm, Field{"bullet_under_mm", "A bullet is under"}.in("mm", {0, 2000}));
        declare(&Rules::behindArmour, Field{"behind_armour"});
        declare(&Rules::deMarre, Field{"de_marre"});
        declare(&Rules::longRod, Field{"long_rod"});
        declare(&Rules::slopeFactors, Field{"slope_factors"});
    }
    bool operator==(const Rules&) const = default;
};

} // namespace glacis
