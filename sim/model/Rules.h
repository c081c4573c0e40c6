#pragma once

#include "sim/model/Shell.h"

namespace glacis {

/// How a rule set treats one type of shell.
struct ShellRules {
    std::optional<double> ricochetDeg; ///< It ricochets from this angle up; never, if absent.
    double ricochetKeeps = 1;          ///< The share of its penetration that it keeps after a ricochet.
    double normalisationDeg = 0;
    double gapLossPerM = 0;  ///< The share of its penetration lost in each metre of air after a layer.
    double spacedFactor = 1; ///< Multiplies the effective thickness of spaced plates and boxes.
};

struct Rules {
    std::string name;
    double rollSpread = 0; ///< A roll multiplies penetration by 1 ± this, uniformly.
    double damageLossPerM = 0;
    /// A kinetic shell whose calibre exceeds this many thicknesses does not ricochet.
    double overmatchRatio = 3;
    /// Where the calibre D exceeds this many thicknesses t, normalisation grows by `gain` × D / (ratio × t).
    double normalisationRatio = 2;
    double normalisationGain = 1.4;
    std::array<ShellRules, enumCount<ShellType>> byShellType;

    const ShellRules& forShell(ShellType type) const { return byShellType[static_cast<std::size_t>(type)]; }
};

} // namespace glacis
