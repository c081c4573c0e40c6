#pragma once

#include "editor/checks/leaks/Leak.h"
#include "editor/scene/MapPicture.h"
#include "editor/scene/VehicleDrawing.h"
#include "editor/tools/Tool.h"

namespace glacis {

/// What has been worked out in the background, as far as it is there.
struct Findings {
    std::shared_ptr<const MapPicture> map;
    std::string whyNoMap;
    std::shared_ptr<const LeakReport> leaks;
};

/// The viewport's scene for a workbench. Keep one `drawing` for each workbench, so that it can redo little.
Scene workbenchScene(const Workbench& bench, const ToolSettings& settings, const Feedback& feedback,
                     VehicleDrawing& drawing, const Findings& findings = {});

} // namespace glacis
