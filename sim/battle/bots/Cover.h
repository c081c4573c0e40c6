#pragma once

#include "sim/battle/Match.h"

namespace glacis {

enum class CoverKind : std::uint8_t {
    HullDown, ///< The gun sees the threat, and the hull is hidden from it.
    Hidden,
    Open ///< The gun sees the threat.
};

/// The nearest such place that a unit can drive straight to and that no other unit is in, if it finds one.
std::optional<Vec2> findCover(const World& world, UnitNumber unit, const Vec3& threatM, CoverKind kind, Random& random);

} // namespace glacis
