#include "editor/ui/viewport/VehicleViewport.h"

#include "editor/scene/WorkbenchScene.h"

namespace glacis {

Scene VehicleViewport::scene() {
    OpenVehicle& open = *desk().current();
    return workbenchScene(open.bench, desk().tools, open.input.feedback(), open.drawing,
                          desk().findings.findingsFor(open.bench, desk().tools.firing, devicePixelRatio()));
}

Qt::CursorShape VehicleViewport::cursorShape() const {
    const Feedback& feedback = desk().current()->input.feedback();
    if (feedback.viewCubeSide || feedback.handle || feedback.point || feedback.onGunMarker) {
        return Qt::PointingHandCursor;
    }
    const ToolKind tool = desk().tools.tool;
    const bool selects =
        tool == ToolKind::Select || tool == ToolKind::Move || tool == ToolKind::Rotate || tool == ToolKind::Resize;
    return feedback.hit && !selects ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace glacis
