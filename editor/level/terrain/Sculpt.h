#pragma once

#include "sim/model/level/Terrain.h"

namespace glacis {

struct GroundBrush {
    /// The radius limits, in cells. A wider dab would stall the UI.
    static constexpr Range radiusRange{0.75, 256};

    double radiusM = 16;
    double strength = 0.5; ///< From 0 to 1.
    double falloff = 0.8;  ///< The fraction of the radius over which the brush fades out.

    double weightAt(double distanceM) const {
        return 1 - glm::smoothstep(radiusM * (1 - std::max(falloff, 1e-3)), radiusM, distanceM);
    }
    bool operator==(const GroundBrush&) const = default;
};

enum class Sculpting : std::uint8_t { Raise, Lower, Smooth, Flatten, SetHeight, Ramp, Noise, Erode };
constexpr std::array<std::string_view, 8> spellings(Sculpting) {
    return {"raise", "lower", "smooth", "flatten", "set height", "ramp", "noise", "erode"};
}

struct SculptDab {
    Sculpting sculpting = Sculpting::Raise;
    GroundBrush brush;
    Vec3 atM{0};   ///< Its y is the target height for Flatten, SetHeight and a ramp's end.
    Vec3 fromM{0}; ///< Where a ramp starts.
    std::uint32_t seed = 0;
};

void sculpt(Terrain& terrain, const SculptDab& dab);

} // namespace glacis
