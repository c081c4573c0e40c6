#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"

#include <optional>
#include <string>
#include <vector>

namespace glacis {

enum class ShellType : std::uint8_t { Ap, Apcbc, Apcr, Apfsds, Heat, He, Hesh };
constexpr std::array<std::string_view, 7> spellings(ShellType) {
    return {"ap", "apcbc", "apcr", "apfsds", "heat", "he", "hesh"};
}

constexpr bool isChemical(ShellType type) {
    return type == ShellType::Heat || type == ShellType::Hesh;
}

constexpr bool isKinetic(ShellType type) {
    return !isChemical(type) && type != ShellType::He;
}

constexpr bool isFullBore(ShellType type) {
    return isKinetic(type) && type != ShellType::Apfsds;
}

enum class DragModel : std::uint8_t { None, G1, G7 };
constexpr std::array<std::string_view, 3> spellings(DragModel) {
    return {"none", "G1", "G7"};
}

/// A row of a shell's penetration table.
struct PenetrationPoint {
    static constexpr bool isTableRow = true;

    double rangeM = 0;
    double penetrationMm = 0;

    static void fields(auto declare) {
        declare(&PenetrationPoint::rangeM, Field{"range_m"}.in("m", limits::rangeM, 10, 1));
        declare(&PenetrationPoint::penetrationMm, Field{"penetration_mm"}.in("mm", {0, 1e6}, 1, 1));
    }
    bool operator==(const PenetrationPoint&) const = default;
};

struct LongRod {
    double lengthMm = 0;
    double diameterMm = 0;

    static void fields(auto declare) {
        declare(&LongRod::lengthMm, Field{"length_mm", "Rod length"}.in("mm", {1, 10'000}, 5).required());
        declare(&LongRod::diameterMm, Field{"diameter_mm", "Rod diameter"}.in("mm", {1, 1000}, 0.5).required());
    }
    bool operator==(const LongRod&) const = default;
};

struct Shell {
    static constexpr Range deMarreRange{100, 20'000};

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
    double fillerKg = 0;   ///< Its explosive, as TNT. With none it never bursts.
    double fuzeMm = 0;     ///< The least effective thickness that arms its fuze.
    double fuzeDelayM = 0; ///< How far it flies on before it bursts.
    double tandemMm = 0;   ///< What its first charge pierces, to set off a reactive tile.

    static void fields(auto declare) {
        declare(&Shell::name, Field{"name", "Name"});
        declare(&Shell::note, Field{"note", "Note"});
        declare(&Shell::type, Field{"type", "Type"}.required());
        declare(&Shell::drag, Field{"drag", "Drag"});
        declare(&Shell::calibreMm, Field{"calibre_mm", "Calibre"}.in("mm", {1, 2000}).required());
        declare(&Shell::massKg, Field{"mass_kg", "Mass"}.in("kg", {0.001, 20'000}, 0.1, 5).required());
        declare(&Shell::muzzleMps, Field{"muzzle_mps", "Muzzle speed"}.in("m/s", {1, 20'000}, 5).required());
        declare(&Shell::formFactor, Field{"form_factor", "Form factor"}.in("", {0.01, 20}, 0.01, 5));
        declare(&Shell::damage, Field{"damage", "Damage"}.in("HP", limits::hitPoints, 5));
        declare(&Shell::fillerKg, Field{"filler_kg", "Filler, as TNT"}.in("kg", {0, 10'000}, 0.01, 4));
        declare(&Shell::fuzeMm, Field{"fuze_mm", "Fuze arms on"}.in("mm", limits::boxMm));
        declare(&Shell::fuzeDelayM, Field{"fuze_delay_m", "Fuze delay"}.in("m", {0, 100}, 0.05));
        declare(&Shell::tandemMm, Field{"tandem_mm", "Tandem charge"}.in("mm", limits::boxMm));
        declare(&Shell::deMarreK, Field{"de_marre_k"}.in("", deMarreRange));
        declare(&Shell::rod, Field{"rod"});
        declare(&Shell::penetration, Field{"penetration_mm"});
    }
    bool operator==(const Shell&) const = default;
};

/// Whether the shell has the numbers that are needed to work out its penetration from its speed.
inline bool hasFormula(const Shell& shell) {
    return isFullBore(shell.type) ? shell.deMarreK.has_value() : shell.type == ShellType::Apfsds && shell.rod;
}

/// Interpolates the table. It is constant before the first row, and extrapolates after the last, down to 0.
double tablePenetrationMm(const Shell& shell, double rangeM);

} // namespace glacis
