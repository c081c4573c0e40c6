#pragma once

#include "sim/core/Limits.h"
#include "sim/model/Material.h"
#include "sim/model/Rules.h"

namespace glacis {

/// A plain number of a shell, a rule set or a material, for everything that reads, writes or shows them all.
template <typename Owner>
struct NumberSpec {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    double Owner::* member;
    Range range;
    double step = 0.01; ///< A small change.
    bool isRequired = false;
};

namespace fields {

constexpr Range deMarreK{100, 20'000};
constexpr Range penetrationMm{0, 1e6};
constexpr Range impactDeg{0, 90};
constexpr Range slopeFactor{0.01, 1000};
constexpr Range slopeExponent{0, 2};

inline constexpr std::array<NumberSpec<Shell>, 5> shell{{
    {"calibre_mm", "Calibre", "mm", &Shell::calibreMm, {1, 2000}, 1, true},
    {"mass_kg", "Mass", "kg", &Shell::massKg, {0.001, 20'000}, 0.1, true},
    {"muzzle_mps", "Muzzle speed", "m/s", &Shell::muzzleMps, {1, 20'000}, 5, true},
    {"form_factor", "Form factor", "", &Shell::formFactor, {0.01, 20}},
    {"damage", "Damage", "HP", &Shell::damage, limits::hitPoints, 5},
}};

inline constexpr std::array<NumberSpec<LongRod>, 2> rod{{
    {"length_mm", "Rod length", "mm", &LongRod::lengthMm, {1, 10'000}, 5, true},
    {"diameter_mm", "Rod diameter", "mm", &LongRod::diameterMm, {1, 1000}, 0.5, true},
}};

inline constexpr std::array<NumberSpec<Material>, 2> material{{
    {"factor", "Worth in RHA", "×", &Material::factor, {0.001, 100}, 0.01, true},
    {"density_kg_m3", "Density", "kg/m³", &Material::densityKgM3, {1, 30'000}, 10, true},
}};

inline constexpr std::array<NumberSpec<Rules>, 7> rules{{
    {"gravity_mps2", "Gravity", "m/s²", &Rules::gravityMps2, {0.1, 100}},
    {"roll_spread", "Roll, either way", "×", &Rules::rollSpread, limits::fraction, 0.01, true},
    {"damage_loss_per_m", "Damage lost", "a metre", &Rules::damageLossPerM, limits::fraction, 0.0001, true},
    {"overmatch_ratio", "Overmatch at", "× thickness", &Rules::overmatchRatio, {0, 1000}, 0.1},
    {"no_ricochet_ratio", "No ricochet from", "× thickness", &Rules::noRicochetRatio, {1, 1e9}, 1},
    {"normalisation_ratio", "More normalisation over", "× thickness", &Rules::normalisationRatio, {0.01, 1000}, 0.1},
    {"normalisation_gain", "Normalisation gain", "×", &Rules::normalisationGain, {0, 100}, 0.1},
}};

inline constexpr std::array<NumberSpec<ShellRules>, 4> shellRules{{
    {"ricochet_keeps", "A ricochet keeps", "×", &ShellRules::ricochetKeeps, limits::fraction},
    {"normalisation_deg", "Normalisation", "°", &ShellRules::normalisationDeg, impactDeg, 0.5},
    {"gap_loss_per_m", "Lost in a gap", "a metre", &ShellRules::gapLossPerM, {0, 100}},
    {"spaced_factor", "Spaced armour counts", "×", &ShellRules::spacedFactor, {0, 100}, 0.1},
}};

inline constexpr std::array<NumberSpec<DeMarreFormula>, 3> deMarre{{
    {"speed_exponent", "Speed exponent", "", &DeMarreFormula::speedExponent, {0.5, 3}},
    {"mass_exponent", "Mass exponent", "", &DeMarreFormula::massExponent, {0, 3}},
    {"calibre_exponent", "Calibre exponent", "", &DeMarreFormula::calibreExponent, {0, 3}},
}};

inline constexpr std::array<NumberSpec<LongRodFormula>, 5> longRod{{
    {"factor", "Factor", "×", &LongRodFormula::factor, {0.01, 100}},
    {"rod_kg_m3", "Rod density", "kg/m³", &LongRodFormula::rodKgM3, {100, 30'000}, 100},
    {"plate_kg_m3", "Plate density", "kg/m³", &LongRodFormula::plateKgM3, {100, 30'000}, 50},
    {"strength_mpa", "Strength", "MPa", &LongRodFormula::strengthMpa, {0, 1e6}, 100},
    {"slope_exponent", "Slope exponent", "", &LongRodFormula::slopeExponent, limits::fraction},
}};

} // namespace fields
} // namespace glacis
