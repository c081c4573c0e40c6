#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

/// At the pivot of the selected part.
std::optional<MoveGizmo> pivotGizmo(const Workbench& bench);
void hoverPivot(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback);
std::unique_ptr<Gesture> pressPivot(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);

/// Puts the selected part's pivot back where its shape suggests.
Result<> resetPivot(Workbench& bench);
/// Gives the selected part a role, or makes the selected meshes or triangles a part with that role and selects it.
Result<> giveSelectionRole(Workbench& bench, Role role);
/// Puts the selected meshes or triangles into a part, or hangs the selected part or box from it.
Result<> moveSelectionTo(Workbench& bench, PartId part);
/// Deletes the selected part, plate or box.
Result<> deleteSelection(Workbench& bench);

} // namespace glacis
