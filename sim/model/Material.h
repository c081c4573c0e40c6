#pragma once

#include "sim/core/Field.h"

#include <optional>
#include <string>

namespace glacis {

/// What a tile of explosive reactive armour takes off a shell's penetration, once.
struct Reactive {
    double kineticMm = 0;
    double chemicalMm = 0; ///< Against HEAT and HESH.

    static void fields(auto declare) {
        declare(&Reactive::kineticMm, Field{"kinetic_mm", "Against kinetic"}.in("mm", limits::boxMm, 5));
        declare(&Reactive::chemicalMm, Field{"chemical_mm", "Against chemical"}.in("mm", limits::boxMm, 5));
    }
    bool operator==(const Reactive&) const = default;
};

/// What a plate is made of.
struct Material {
    static constexpr Range factorRange{0.001, 100};

    std::string name;
    std::string note;
    double factor = 1; ///< Millimetres of rolled homogeneous armour that one millimetre is worth.
    double densityKgM3 = 7850;
    std::optional<double> chemicalFactor; ///< Replaces `factor` against HEAT and HESH.
    std::optional<Reactive> reactive;

    static void fields(auto declare) {
        declare(&Material::name, Field{"name", "Name"});
        declare(&Material::note, Field{"note", "Note"});
        declare(&Material::factor,
                Field{"factor", "Worth in RHA"}.in("×", factorRange, 0.01, 5).required().exportedAs("material_factor"));
        declare(&Material::densityKgM3, Field{"density_kg_m3", "Density"}.in("kg/m³", {1, 30'000}, 10).required());
        declare(&Material::chemicalFactor, Field{"chemical_factor"}.in("×", factorRange, 0.01, 5));
        declare(&Material::reactive, Field{"reactive"});
    }
    bool operator==(const Material&) const = default;
};

} // namespace glacis
