#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Geometry.h"

#include <set>

namespace glacis {

enum class PadAction : std::uint8_t { Fire, Lock, Sight, NextShell, NextWeapon, ZoomIn, ZoomOut, Pause };
constexpr std::array<std::string_view, 8> spellings(PadAction) {
    return {"fire", "lock", "sight", "next shell", "next weapon", "zoom in", "zoom out", "pause"};
}

/// What a gamepad or the touch controls ask for. A stick runs from -1 to 1, to the right and down.
struct Sticks {
    Vec2 drive{0};
    Vec2 look{0};
    double zoomNotches = 0;
    std::set<PadAction> held;

    bool operator==(const Sticks&) const = default;
};

/// A stick within the dead zone is at rest, and from there it rises evenly to its full length.
inline Vec2 beyondDeadZone(const Vec2& stick, double deadZone) {
    const double length = glm::length(stick);
    return length <= deadZone ? Vec2(0) : stick / length * std::min((length - deadZone) / (1 - deadZone), 1.0);
}

} // namespace glacis
