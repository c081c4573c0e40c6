#include "editor/tools/Tool.h"

#include "editor/tools/FireTools.h"
#include "editor/tools/MarkTools.h"
#include "editor/tools/RigTools.h"
#include "editor/tools/SelectTools.h"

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
        {"Select", "Click: select · Ctrl: add · Shift: take away", nullptr, pressSelect, clickSelect},
        {"Move pivot", "Click: select a part · Drag an arrow: move its pivot · Ctrl: snap", hoverPivot, pressPivot,
         clickSelectPart},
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
