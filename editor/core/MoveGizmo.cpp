#include "editor/core/MoveGizmo.h"

namespace glacis {

Vec3 MoveGizmo::tip(const Camera& camera, GizmoHandle arrow) const {
    constexpr double lengthPx = 78;
    return origin() + axis(arrow) * (camera.metresPerPixel(origin()) * lengthPx);
}

std::optional<GizmoHandle> MoveGizmo::handleAt(const Camera& camera, const Vec2& pixel) const {
    double nearestPx = 10;
    const std::optional<Vec2> centre = camera.project(origin());
    if (!centre) {
        return std::nullopt;
    }
    if (glm::distance(*centre, pixel) < nearestPx) {
        return GizmoHandle::Free;
    }
    std::optional<GizmoHandle> nearest;
    for (const GizmoHandle arrow : gizmoArrows) {
        const double distancePx = camera.pixelsFromLine(std::array{origin(), tip(camera, arrow)}, pixel);
        if (distancePx < nearestPx && (hasUpArrow || arrow != GizmoHandle::Y)) {
            nearestPx = distancePx;
            nearest = arrow;
        }
    }
    return nearest;
}

Vec3 MoveGizmo::dragged(const Camera& camera, GizmoHandle handle, const Vec2& fromPx, const Vec2& toPx,
                        bool snap) const {
    const bool free = handle == GizmoHandle::Free;
    // An arrow drags in the plane through it that faces the camera most.
    const Vec3 sight = camera.rayToward(origin()).direction;
    const Vec3 normal = free ? camera.forward() : sight - axis(handle) * glm::dot(sight, axis(handle));
    const Ray from = camera.rayThrough(fromPx);
    const Ray to = camera.rayThrough(toPx);
    const std::optional<double> fromM = distanceToPlane(from, origin(), normal);
    const std::optional<double> toM = distanceToPlane(to, origin(), normal);
    if (!fromM || !toM) {
        return point;
    }
    const double stepsPerM = snap ? 10 : 1000;
    const Vec3 moved =
        glm::round((point + glm::transpose(frame.rotation) * (to.at(*toM) - from.at(*fromM))) * stepsPerM) / stepsPerM;
    Vec3 result = point;
    for (const GizmoHandle arrow : gizmoArrows) {
        const auto i = static_cast<int>(arrow);
        result[i] = free || arrow == handle ? moved[i] : point[i];
    }
    return result;
}

} // namespace glacis
