#pragma once

#include "editor/scene/Sketcher.h"
#include "editor/tools/Tool.h"

namespace glacis {

/// The current tool's handles, and what it shows at the pointer.
void sketchTool(const Sketcher& sketcher, const Workbench& bench, const ToolSettings& settings,
                const Feedback& feedback);

void sketchMoveGizmo(const Sketcher& sketcher, const MoveGizmo& gizmo, std::optional<GizmoHandle> lit);

/// For the status bar: the part and the plate under the pointer.
std::string describeHover(const Vehicle& vehicle, const Feedback& feedback);

} // namespace glacis
