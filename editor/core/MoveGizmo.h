#pragma once

#include "editor/core/Camera.h"

#include <cstdint>

namespace glacis {

enum class GizmoHandle : std::uint8_t { X, Y, Z, MinusX, MinusY, MinusZ, Free };

/// Returns 0, 1 or 2. The handle must not be `Free`.
inline int axisOf(GizmoHandle handle) {
    return static_cast<int>(handle) % 3;
}

inline constexpr std::array gizmoArrows{GizmoHandle::X, GizmoHandle::Y, GizmoHandle::Z};

/// Three arrows that move a point along an axis, and a dot that moves it across the view.
struct MoveGizmo {
    Transform frame; ///< Maps the point's local space to the camera's world space.
    Vec3 point{0};
    bool hasUpArrow = true;

    Vec3 origin() const { return frame.point(point); }
    Vec3 axis(GizmoHandle arrow) const { return frame.rotation[static_cast<int>(arrow)]; }
    /// Returns the position of an arrow's tip. The arrows keep a constant size on the screen.
    Vec3 tip(const Camera& camera, GizmoHandle arrow) const;

    std::optional<GizmoHandle> handleAt(const Camera& camera, const Vec2& pixel) const;
    /// Returns the point's position, in its local space, after a handle is dragged from one pixel to another.
    Vec3 dragged(const Camera& camera, GizmoHandle handle, const Vec2& fromPx, const Vec2& toPx, bool snap) const;
};

} // namespace glacis
