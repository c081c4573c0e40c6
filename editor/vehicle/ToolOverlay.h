#pragma once

#include "editor/render/OverlayBuilder.h"
#include "editor/vehicle/VehicleTool.h"

namespace glacis {

/// The current tool's handles, and what it shows at the pointer.
void addToolOverlay(const OverlayBuilder& builder, const VehicleSession& session, const ToolSettings& settings,
                    const Feedback& feedback);

/// For the status bar: the part and the plate under the pointer.
std::string describeHover(const Vehicle& vehicle, const Feedback& feedback);

} // namespace glacis
