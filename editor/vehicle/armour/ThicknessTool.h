#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// Paints a thickness on the plate under the pointer, or sets a point to blend between. With Ctrl it takes them away.
std::unique_ptr<Gesture> pressThickness(VehicleToolContext& context, const Pointer& pointer);

} // namespace glacis
