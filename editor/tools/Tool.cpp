#include "editor/tools/Tool.h"

#include "editor/tools/FireTools.h"
#include "editor/tools/GizmoTools.h"
#include "editor/tools/MarkTools.h"
#include "editor/tools/RigTools.h"
#include "editor/tools/SelectTools.h"
#include "editor/tools/SuspensionTools.h"

namespace glacis {

std::optional<MarkShape> ToolSettings::markShape() const {
    switch (tool) {
    case ToolKind::Triangle:
        return MarkShape::Triangle;
    case ToolKind::Brush:
        return MarkShape::Brush;
    case ToolKind::Fill:
        return MarkShape::Fill;
    case ToolKind::Erase:
        return eraserShape;
    default:
        return std::nullopt;
    }
}

const Tool& toolOf(ToolKind kind) {
    static constexpr std::array<Tool, enumCount<ToolKind>> tools{{
        {"Select", "Click: select · Shift: add · Ctrl: add or take away", nullptr, pressSelect, clickSelect},
        {"Move", "Click: select a part, a box or a point · Drag an arrow: move it, or the part's pivot · Ctrl: snap",
         hoverGizmo, pressGizmo, clickGizmoSubject},
        {"Rotate", "Click: select a box · Drag a ring: turn it · Ctrl: snap", hoverGizmo, pressGizmo,
         clickGizmoSubject},
        {"Resize", "Click: select a box · Drag a knob: move that face · Shift: both faces · Ctrl: snap", hoverGizmo,
         pressGizmo, clickGizmoSubject},
        {"Suspension", "Click a wheel: add a point · Drag a hub: move it · Shift: keep its height · Del: remove",
         hoverSuspension, pressSuspension, clickAddSuspension},
        {"Mark triangles", "Click or drag: mark triangles · Ctrl: erase", hoverMark, pressMark, nullptr},
        {"Brush", "Drag: mark · Ctrl: erase · [ ]: size", hoverMark, pressMark, nullptr},
        {"Fill", "Click: mark up to the creases · Ctrl: erase", hoverMark, pressMark, nullptr},
        {"Erase", "Click or drag: erase · Ctrl: mark", hoverMark, pressMark, nullptr},
        {"Pick plate", "Click: take the plate under the cursor", nullptr, nullptr, clickPickPlate},
        {"Fire", "Click: fire along the line of sight", hoverFire, nullptr, clickFire},
        {"Gun marker", "Drag the gun: move it round · Shift: up and down · Click the vehicle: fire", hoverFire,
         pressGunMarker, clickFire},
    }};
    return tools[static_cast<std::size_t>(kind)];
}

} // namespace glacis
