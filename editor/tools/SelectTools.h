#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

/// By mesh, it selects the mesh's part where the part has no other. Shift adds, and Ctrl adds or takes away.
void clickSelect(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);
/// Starts a box or a lasso.
std::unique_ptr<Gesture> pressSelect(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);

Result<> growSelection(Workbench& bench);
Result<> shrinkSelection(Workbench& bench);
/// Adds whatever lies opposite it.
Result<> mirrorSelection(Workbench& bench);

/// Hidden triangles cannot be picked or marked, and still stop shots.
Result<> hideSelection(Workbench& bench);
/// Hides everything else.
Result<> isolateSelection(Workbench& bench);

} // namespace glacis
