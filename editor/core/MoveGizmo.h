#pragma once

#include "editor/core/Camera.h"

#include <cstdint>

namespace glacis {

enum class GizmoHandle : std::uint8_t { X, Y, Z, MinusX, MinusY, MinusZ, Free };

/// 0, 1 or 2, for any handle but the free one.
inline int axisOf(GizmoHandle handle) {
    return static_cast<int>(handle) % 3;
}

inline constexpr std::array gizmoArrows{GizmoHandle::X, GizmoHandle::Y, GizmoHandle::Z};

/// Three arrows that move a point along an axis, and a dot that moves it across the view.
struct MoveGizmo {
    Transform frame; ///< From the point's own space to the one that the camera is in.
    Vec3 point{0};
    bool hasUpArrow = true;

    Vec3 origin() const { return frame.point(point); }
    Vec3 axis(GizmoHandle arrow) const { return frame.rotation[static_cast<int>(arrow)]; }
    /// The arrows keep their size on the screen.
    Vec3 tip(const Camera& camera, GizmoHandle arrow) const;

    std::optional<GizmoHandle> handleAt(const Camera& camera, const Vec2& pixel) const;
    /// Where a drag of a handle from one pixel to another takes the point, in its own space.
    Vec3 dragged(const Camera& camera, GizmoHandle handle, const Vec2& fromPx, const Vec2& toPx, bool snap) const;
};

} // namespace glacis
