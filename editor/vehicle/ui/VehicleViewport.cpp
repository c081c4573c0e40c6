#include "editor/vehicle/ui/VehicleViewport.h"

#include "editor/vehicle/VehicleScene.h"

namespace glacis {

Scene VehicleViewport::scene() {
    OpenVehicle& open = *vehicles_.current();
    return vehicleScene(open.session, vehicles_.tools, open.input.feedback(), open.drawing,
                        vehicles_.findings.findingsFor(open.session, vehicles_.tools.firing, devicePixelRatio()));
}

Qt::CursorShape VehicleViewport::cursorShape() const {
    const Feedback& feedback = vehicles_.current()->input.feedback();
    if (feedback.viewCubeSide || feedback.handle || feedback.point || feedback.onGunMarker) {
        return Qt::PointingHandCursor;
    }
    const ToolKind tool = vehicles_.tools.tool;
    const bool selects =
        tool == ToolKind::Select || tool == ToolKind::Move || tool == ToolKind::Rotate || tool == ToolKind::Resize;
    return feedback.hit && !selects ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace glacis
