#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

void hoverSuspension(VehicleToolContext& context, const Pointer& pointer);
/// Selects a point, and drags it along the vehicle's side.
std::unique_ptr<Gesture> pressSuspension(VehicleToolContext& context, const Pointer& pointer);
/// Adds a point at the hub of the wheel that was clicked, or else where the click was.
void clickAddSuspension(VehicleToolContext& context, const Pointer& pointer);

} // namespace glacis
