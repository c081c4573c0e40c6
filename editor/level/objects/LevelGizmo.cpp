#include "editor/level/objects/LevelGizmo.h"

namespace glacis {

std::vector<Vec3> LevelGizmo::ring(const Camera& camera) const {
    constexpr double radiusPx = 72;
    std::vector<Vec3> points;
    for (int angleDeg = 0; angleDeg <= 360; angleDeg += 6) {
        points.push_back(originM + atHeight(towardHeading(angleDeg), 0) * (camera.metresPerPixel(originM) * radiusPx));
    }
    return points;
}

Vec2 LevelGizmo::knobPx(const Camera& camera) const {
    return camera.project(originM).value_or(Vec2(-1000)) + Vec2(52, -52);
}

std::optional<GizmoHandle> LevelGizmo::handleAt(const Camera& camera, const Vec2& pixel) const {
    constexpr double reachPx = 11;
    if (tool == LevelToolKind::Move) {
        return arrows().handleAt(camera, pixel);
    }
    const double distancePx = tool == LevelToolKind::Rotate ? camera.pixelsFromLine(ring(camera), pixel)
                                                            : glm::distance(knobPx(camera), pixel);
    return distancePx < reachPx ? std::optional(GizmoHandle::Y) : std::nullopt;
}

Rearrangement LevelGizmo::dragged(const Camera& camera, GizmoHandle handle, const Vec2& fromPx, const Vec2& toPx,
                                  bool snap) const {
    Rearrangement change{.pivotM = onMap(originM)};
    const Vec2 centrePx = camera.project(originM).value_or(fromPx);
    if (tool == LevelToolKind::Move) {
        const Vec3 shiftM = arrows().dragged(camera, handle, fromPx, toPx, false) - originM;
        change.shiftM = snap ? glm::round(shiftM) : shiftM;
    } else if (tool == LevelToolKind::Rotate) {
        // The ring is seen squashed by the camera's elevation.
        const Vec2 stretch(1, 1 / std::max(std::sin(glm::radians(camera.elevationDeg)), 0.2));
        const double stepDeg = snap ? 15 : 1;
        change.turnDeg =
            std::round((headingOf((toPx - centrePx) * stretch) - headingOf((fromPx - centrePx) * stretch)) / stepDeg) *
            stepDeg;
    } else {
        const double steps = snap ? 10 : 100;
        change.growth =
            std::max(std::round(glm::distance(toPx, centrePx) / std::max(glm::distance(fromPx, centrePx), 1.0) * steps),
                     1.0) /
            steps;
    }
    return change;
}

std::optional<LevelGizmo> gizmoOf(const LevelSession& session, LevelToolKind tool) {
    const LevelSelection& selection = session.view.selection;
    const bool scales = tool == LevelToolKind::Scale && selection.count() > selection.units.size();
    if (selection.count() == 0 || (tool != LevelToolKind::Move && tool != LevelToolKind::Rotate && !scales)) {
        return std::nullopt;
    }
    return LevelGizmo{tool, session.selectionBounds().centre(), selection.objects != nullptr};
}

} // namespace glacis
