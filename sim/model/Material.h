#pragma once

#include <string>

namespace glacis {

/// What a plate is made of.
struct Material {
    std::string name;
    double factor = 1; ///< Millimetres of rolled homogeneous armour that one millimetre is worth.
    double densityKgM3 = 7850;
};

} // namespace glacis
