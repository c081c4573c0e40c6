#pragma once

#include "sim/core/Field.h"

#include <string>

namespace glacis {

/// What a plate is made of.
struct Material {
    std::string name;
    std::string note;
    double factor = 1; ///< Millimetres of rolled homogeneous armour that one millimetre is worth.
    double densityKgM3 = 7850;

    static void fields(auto declare) {
        declare(&Material::name, Field{"name", "Name"});
        declare(&Material::note, Field{"note", "Note"});
        declare(
            &Material::factor,
            Field{"factor", "Worth in RHA"}.in("×", {0.001, 100}, 0.01, 5).required().exportedAs("material_factor"));
        declare(&Material::densityKgM3, Field{"density_kg_m3", "Density"}.in("kg/m³", {1, 30'000}, 10).required());
    }
    bool operator==(const Material&) const = default;
};

} // namespace glacis
