#include "editor/vehicle/boxes/BoxGizmos.h"

#include <algorithm>

namespace glacis {
namespace {

constexpr double grabPx = 10;

Vec3 outwardOf(GizmoHandle face) {
    return Mat3(1)[axisOf(face)] * (face >= GizmoHandle::MinusX ? -1.0 : 1.0);
}

/// The handle that is nearest by some measure in pixels, if any is near enough to grab.
template <typename Handles, typename Distance>
std::optional<GizmoHandle> nearestHandle(const Handles& handles, Distance distancePx) {
    const GizmoHandle nearest = std::ranges::min(handles, {}, distancePx);
    return distancePx(nearest) < grabPx ? std::optional(nearest) : std::nullopt;
}

} // namespace

std::vector<Vec3> RotateGizmo::ring(const Camera& camera, GizmoHandle axis) const {
    constexpr double radiusPx = 68;
    const Transform placed = frame * box.placement();
    const Vec3 spoke = Mat3(1)[(axisOf(axis) + 1) % 3] * (camera.metresPerPixel(placed.translation) * radiusPx);
    std::vector<Vec3> points;
    for (int angleDeg = 0; angleDeg <= 360; angleDeg += 10) {
        points.push_back(placed.point(rotationAbout(outwardOf(axis), angleDeg) * spoke));
    }
    return points;
}

std::optional<GizmoHandle> RotateGizmo::handleAt(const Camera& camera, const Vec2& pixel) const {
    return nearestHandle(gizmoArrows,
                         [&](GizmoHandle axis) { return camera.pixelsFromLine(ring(camera, axis), pixel); });
}

Box RotateGizmo::dragged(const Camera& camera, GizmoHandle axis, const Vec2& fromPx, const Vec2& toPx,
                         bool snap) const {
    const Transform placed = frame * box.placement();
    const Vec2 centrePx = camera.project(placed.translation).value_or(fromPx);
    const Vec2 from = fromPx - centrePx;
    const Vec2 to = toPx - centrePx;
    // Pixels count downward, so this angle is clockwise, which is positive about an axis that points away.
    const double clockwiseDeg = glm::degrees(std::atan2(from.x * to.y - from.y * to.x, glm::dot(from, to)));
    const bool pointsAway =
        glm::dot(placed.rotation * outwardOf(axis), camera.rayToward(placed.translation).direction) > 0;
    const double stepDeg = snap ? 15 : 0.5;
    Box turned = box;
    turned.rotationDeg = anglesOfRotation(
        box.placement().rotation *
        rotationAbout(outwardOf(axis), std::round(clockwiseDeg / stepDeg) * (pointsAway ? stepDeg : -stepDeg)));
    return turned;
}

Vec3 ResizeGizmo::knob(GizmoHandle face) const {
    return (frame * box.placement()).point(outwardOf(face) * box.sizeM / 2.0);
}

std::optional<GizmoHandle> ResizeGizmo::handleAt(const Camera& camera, const Vec2& pixel) const {
    return nearestHandle(gizmoFaces, [&](GizmoHandle face) {
        return glm::distance(camera.project(knob(face)).value_or(Vec2(infinity)), pixel);
    });
}

Box ResizeGizmo::dragged(const Camera& camera, GizmoHandle face, const Vec2& fromPx, const Vec2& toPx, bool snap,
                         bool movesBoth) const {
    const int axis = axisOf(face);
    const MoveGizmo slider{frame * box.placement(), outwardOf(face) * box.sizeM / 2.0};
    const double outwardM = glm::dot(
        slider.dragged(camera, static_cast<GizmoHandle>(axis), fromPx, toPx, false) - slider.point, outwardOf(face));
    const double stepM = snap ? 0.1 : 0.001;
    Box resized = box;
    resized.sizeM[axis] = std::max(std::round((box.sizeM[axis] + outwardM * (movesBoth ? 2 : 1)) / stepM) / (1 / stepM),
                                   snap ? stepM : 0.01);
    if (!movesBoth) {
        resized.centreM = box.placement().point(outwardOf(face) * (resized.sizeM[axis] - box.sizeM[axis]) / 2.0);
    }
    return resized;
}

} // namespace glacis
