#pragma once

#include "editor/vehicle/VehicleTool.h"
#include "editor/vehicle/boxes/BoxGizmos.h"

#include <variant>

namespace glacis {

using Gizmo = std::variant<std::monostate, MoveGizmo, RotateGizmo, ResizeGizmo>;

/// Returns the tool's gizmo for the selection. Move applies to a part's pivot, a box or a suspension point. Rotate and
/// Resize apply to a box.
Gizmo gizmoOf(const VehicleSession& session, ToolKind tool);

void hoverGizmo(VehicleToolContext& context, const Pointer& pointer);
std::unique_ptr<Gesture> pressGizmo(VehicleToolContext& context, const Pointer& pointer);
/// Selects the suspension point, the box or else the part under the pointer.
void clickGizmoSubject(VehicleToolContext& context, const Pointer& pointer);

} // namespace glacis
