#pragma once

#include "editor/core/MoveGizmo.h"
#include "sim/model/Armour.h"

namespace glacis {

/// A ring round each of a box's own axes.
struct RotateGizmo {
    Transform frame; ///< Maps the space of the box's part to the camera's world space.
    Box box;

    /// The rings keep their size on the screen.
    std::vector<Vec3> ring(const Camera& camera, GizmoHandle axis) const;
    std::optional<GizmoHandle> handleAt(const Camera& camera, const Vec2& pixel) const;
    /// Snapping is to 15°.
    Box dragged(const Camera& camera, GizmoHandle axis, const Vec2& fromPx, const Vec2& toPx, bool snap) const;
};

inline constexpr std::array gizmoFaces{GizmoHandle::X,      GizmoHandle::Y,      GizmoHandle::Z,
                                       GizmoHandle::MinusX, GizmoHandle::MinusY, GizmoHandle::MinusZ};

/// A knob on each of a box's faces.
struct ResizeGizmo {
    Transform frame;
    Box box;

    Vec3 knob(GizmoHandle face) const;
    std::optional<GizmoHandle> handleAt(const Camera& camera, const Vec2& pixel) const;
    /// The opposite face stays in place, unless `movesBoth` is set.
    Box dragged(const Camera& camera, GizmoHandle face, const Vec2& fromPx, const Vec2& toPx, bool snap,
                bool movesBoth) const;
};

} // namespace glacis
