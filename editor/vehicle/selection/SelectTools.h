#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// By mesh, it selects the mesh's part where the part has no other. Shift adds, and Ctrl adds or takes away.
void clickSelect(VehicleToolContext& context, const Pointer& pointer);
/// Starts a box or a lasso.
std::unique_ptr<Gesture> pressSelect(VehicleToolContext& context, const Pointer& pointer);

Result<> growSelection(VehicleSession& session);
Result<> shrinkSelection(VehicleSession& session);
/// Adds whatever lies opposite it.
Result<> mirrorSelection(VehicleSession& session);

/// Hidden triangles cannot be picked or marked, and still stop shots.
Result<> hideSelection(VehicleSession& session);
/// Hides everything else.
Result<> isolateSelection(VehicleSession& session);

} // namespace glacis
