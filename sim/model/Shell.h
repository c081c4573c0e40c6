#pragma once

#include "sim/core/EnumNames.h"

#include <optional>
#include <string>
#include <vector>

namespace glacis {

enum class ShellType : std::uint8_t { Ap, Apcbc, Apcr, Apfsds, Heat, He };
constexpr std::array<std::string_view, 6> spellings(ShellType) {
    return {"ap", "apcbc", "apcr", "apfsds", "heat", "he"};
}

constexpr bool isKinetic(ShellType type) {
    return type != ShellType::Heat && type != ShellType::He;
}

constexpr bool isFullBore(ShellType type) {
    return isKinetic(type) && type != ShellType::Apfsds;
}

enum class DragModel : std::uint8_t { None, G1, G7 };
constexpr std::array<std::string_view, 3> spellings(DragModel) {
    return {"none", "G1", "G7"};
}

struct PenetrationPoint {
    double rangeM = 0;
    double penetrationMm = 0;

    bool operator==(const PenetrationPoint&) const = default;
};

struct LongRod {
    double lengthMm = 0;
    double diameterMm = 0;

    bool operator==(const LongRod&) const = default;
};

struct Shell {
    std::string name;
    std::string note;
    ShellType type = ShellType::Ap;
    double calibreMm = 0;
    double massKg = 0;
    double muzzleMps = 0;
    DragModel drag = DragModel::None;
    double formFactor = 1;
    std::optional<double> deMarreK;
    std::optional<LongRod> rod;
    std::vector<PenetrationPoint> penetration; ///< Square on, by rising range. Empty only where it has a formula.
    double damage = 100;

    bool operator==(const Shell&) const = default;
};

/// Whether it has the figures from which its type's penetration follows from its speed.
inline bool hasFormula(const Shell& shell) {
    return isFullBore(shell.type) ? shell.deMarreK.has_value() : shell.type == ShellType::Apfsds && shell.rod;
}

/// Constant before the table's first pair, linear between pairs, and on along the last segment, not below 0.
double tablePenetrationMm(const Shell& shell, double rangeM);

} // namespace glacis
