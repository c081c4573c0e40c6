#pragma once

#include "editor/level/LevelTool.h"

namespace glacis {

/// The handles of the move, rotate or scale tool, at the middle of the selection. Things turn about the vertical only.
struct LevelGizmo {
    LevelToolKind tool = LevelToolKind::Move;
    Vec3 originM{0};
    bool lifts = false; ///< Whether the selection can leave the ground.

    MoveGizmo arrows() const { return {.point = originM, .hasUpArrow = lifts}; }
    std::vector<Vec3> ring(const Camera& camera) const;
    Vec2 knobPx(const Camera& camera) const;
    std::optional<GizmoHandle> handleAt(const Camera& camera, const Vec2& pixel) const;
    Rearrangement dragged(const Camera& camera, GizmoHandle handle, const Vec2& fromPx, const Vec2& toPx,
                          bool snap) const;
};

std::optional<LevelGizmo> gizmoOf(const LevelSession& session, LevelToolKind tool);

} // namespace glacis
