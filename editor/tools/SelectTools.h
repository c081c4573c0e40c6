#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

/// By mesh, it selects the mesh's part where the part has no other. Ctrl adds, and Shift takes away.
void clickSelect(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);
/// Starts a box or a lasso.
std::unique_ptr<Gesture> pressSelect(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);
void clickSelectPart(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);

Result<> growSelection(Workbench& bench);
Result<> shrinkSelection(Workbench& bench);

} // namespace glacis
