#pragma once

#include <string>

namespace glacis {

/// What a plate is made of.
struct Material {
    std::string name;
    std::string note;
    double factor = 1; ///< Millimetres of rolled homogeneous armour that one millimetre is worth.
    double densityKgM3 = 7850;

    bool operator==(const Material&) const = default;
};

} // namespace glacis
