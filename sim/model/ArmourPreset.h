#pragma once

#include "sim/core/EnumNames.h"

#include <string>

namespace glacis {

enum class Facing : std::uint8_t { Front, Side, Rear, Roof, Floor };
constexpr std::array<std::string_view, 5> spellings(Facing) {
    return {"front", "side", "rear", "roof", "floor"};
}

/// Thicknesses with which to mark a whole vehicle, by the way that each triangle faces.
struct ArmourPreset {
    using ByFacing = std::array<double, enumCount<Facing>>;

    std::string name;
    ByFacing hullMm{};
    ByFacing turretMm{};
    double mantletMm = 0;
    double barrelMm = 0;   ///< Spaced.
    double fittingsMm = 0; ///< Spaced: handles, tools, lamps and the like.
};

} // namespace glacis
