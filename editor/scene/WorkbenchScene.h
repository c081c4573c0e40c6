#pragma once

#include "editor/scene/VehicleDrawing.h"
#include "editor/tools/Tool.h"

namespace glacis {

/// The viewport's scene for a workbench. Keep one `drawing` for each workbench, so that it can redo little.
Scene workbenchScene(const Workbench& bench, const ToolSettings& settings, const Feedback& feedback,
                     VehicleDrawing& drawing);

} // namespace glacis
