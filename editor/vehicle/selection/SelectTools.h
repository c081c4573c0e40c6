#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// When selecting by mesh, a part's only mesh selects the part. Shift adds, and Ctrl adds or removes.
void clickSelect(VehicleToolContext& context, const Pointer& pointer);
/// Starts a box or a lasso.
std::unique_ptr<Gesture> pressSelect(VehicleToolContext& context, const Pointer& pointer);

Result<> growSelection(VehicleSession& session);
Result<> shrinkSelection(VehicleSession& session);
/// Adds the selection's mirror image to the selection.
Result<> mirrorSelection(VehicleSession& session);

/// Hidden triangles cannot be picked or marked, and still stop shots.
Result<> hideSelection(VehicleSession& session);
/// Hides everything but the selection.
Result<> isolateSelection(VehicleSession& session);

} // namespace glacis
