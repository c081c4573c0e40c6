#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// Draws the current tool's handles and pointer feedback.
void addToolOverlay(const OverlayBuilder& builder, const VehicleSession& session, const ToolSettings& settings,
                    const Feedback& feedback);

/// Returns the status bar's text: the part and the plate under the pointer.
std::string describeHover(const VehicleSession& session, const Feedback& feedback);

} // namespace glacis
