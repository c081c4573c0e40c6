#include "editor/vehicle/VehicleTool.h"

#include "editor/vehicle/armour/MarkTools.h"
#include "editor/vehicle/armour/ThicknessTool.h"
#include "editor/vehicle/rig/GizmoTools.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/selection/SelectTools.h"
#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/suspension/SuspensionTools.h"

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

const VehicleTool& toolOf(ToolKind kind) {
    static constexpr std::array<VehicleTool, enumCount<ToolKind>> tools{{
        {"Select", "Click: select · Shift: add · Ctrl: add or take away", pressSelect, clickSelect},
        {"Move", "Click: select a part, a box or a point · Drag an arrow: move it, or the part's pivot · Ctrl: snap",
         pressGizmo, clickGizmoSubject, hoverGizmo},
        {"Rotate", "Click: select a box · Drag a ring: turn it · Ctrl: snap", pressGizmo, clickGizmoSubject,
         hoverGizmo},
        {"Resize", "Click: select a box · Drag a knob: move that face · Shift: both faces · Ctrl: snap", pressGizmo,
         clickGizmoSubject, hoverGizmo},
        {"Suspension", "Click a wheel: add a point · Drag a hub: move it · Shift: keep its height · Del: remove",
         pressSuspension, clickAddSuspension, hoverSuspension},
        {"Mark triangles", "Click or drag: mark triangles · Ctrl: erase", pressMark, nullptr, hoverMark},
        {"Brush", "Drag: mark · Ctrl: erase · [ ]: size", pressMark, nullptr, hoverMark},
        {"Fill", "Click: mark up to the creases · Ctrl: erase", pressMark, nullptr, hoverMark},
        {"Erase", "Click or drag: erase · Ctrl: mark", pressMark, nullptr, hoverMark},
        {"Pick plate", "Click: take the plate under the cursor · Shift: select it along with others", nullptr,
         clickPickPlate},
        {"Fire", "Click: fire along the line of sight", nullptr, clickFire, hoverFire},
        {"Gun marker", "Drag the gun: move it round · Shift: up and down · Click the vehicle: fire", pressGunMarker,
         clickFire, hoverFire},
        {"Vary thickness", "Drag or click on a plate: give it that thickness there · Ctrl: take it away",
         pressThickness},
    }};
    return tools[static_cast<std::size_t>(kind)];
}

} // namespace glacis
