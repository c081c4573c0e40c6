#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

void hoverSuspension(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback);
/// Selects a point, and drags it along the vehicle's side.
std::unique_ptr<Gesture> pressSuspension(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);
/// Adds a point at the hub of the wheel that was clicked, or else where the click was.
void clickAddSuspension(Workbench& bench, const ToolSettings& settings, const Pointer& pointer);

} // namespace glacis
