#pragma once

#include "editor/vehicle/VehicleDrawing.h"
#include "editor/vehicle/VehicleTool.h"
#include "editor/vehicle/balance/MapPicture.h"
#include "editor/vehicle/leaks/Leak.h"

namespace glacis {

/// Results from the background: the leaks and the map. Each is null until it is ready.
struct Findings {
    std::shared_ptr<const MapPicture> map;
    std::string whyNoMap;
    std::shared_ptr<const LeakReport> leaks;
};

/// Builds the viewport's scene for a session. Keep one `drawing` for each session, so that its caches are reused.
Scene vehicleScene(const VehicleSession& session, const ToolSettings& settings, const Feedback& feedback,
                   VehicleDrawing& drawing, const Findings& findings = {});

} // namespace glacis
