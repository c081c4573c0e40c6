#pragma once

#include "editor/tools/BoxGizmos.h"
#include "editor/tools/Tool.h"

#include <variant>

namespace glacis {

using Gizmo = std::variant<std::monostate, MoveGizmo, RotateGizmo, ResizeGizmo>;

/// What the tool shows on the selection. Move takes a part's pivot, a box or a suspension point. Rotate and Resize
/// take a box.
Gizmo gizmoOf(const Workbench& bench, ToolKind tool);

void hoverGizmo(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback);
std::unique_ptr<Gesture> pressGizmo(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);
/// Selects the suspension point, the box or else the part under the pointer.
void clickGizmoSubject(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);

} // namespace glacis
