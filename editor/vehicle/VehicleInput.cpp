#include "editor/vehicle/VehicleInput.h"

#include "editor/core/ViewCube.h"

#include <cmath>

namespace glacis {

std::optional<Vec3> VehicleInput::surfaceAt(const Vec2& pixel) const {
    const std::optional<SurfaceHit> hit = context_.session.hitAt(pixel);
    return hit ? std::optional(hit->point) : std::nullopt;
}

void VehicleInput::letGo() {
    context_.session.view.selection = {};
    context_.session.view.shot = {};
    context_.session.view.spotM = {};
    context_.session.view.fixPreview.reset();
}

void VehicleInput::refreshFeedback() {
    Feedback& feedback = context_.feedback;
    const Feedback before = std::exchange(feedback, {});
    if (!lastPointer() || movesCamera()) {
        return;
    }
    feedback.pixel = lastPointer()->pixel;
    if (gesture() != nullptr) {
        // The handle that was grabbed stays lit, wherever the pointer goes.
        feedback.handle = before.handle;
        feedback.point = before.point;
        feedback.onGunMarker = before.onGunMarker;
        feedback.erases = before.erases;
        feedback.outlinePx = gesture()->outlinePx();
        feedback.hit = context_.session.hitAt(lastPointer()->pixel);
        return;
    }
    feedback.hit = context_.session.hitAt(lastPointer()->pixel);
    hoverTool(*lastPointer());
    // The view cube takes priority over the model, and a handle over the cube.
    const std::optional<Vec3> side = viewCubeSideAt(context_.session.view.camera, lastPointer()->pixel);
    if (side && !feedback.handle && !feedback.onGunMarker) {
        feedback = {.pixel = lastPointer()->pixel, .viewCubeSide = side};
    }
}

} // namespace glacis
