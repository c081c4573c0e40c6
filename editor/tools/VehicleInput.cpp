#include "editor/tools/VehicleInput.h"

#include "editor/view/ViewCube.h"

#include <cmath>

namespace glacis {

std::optional<Vec3> VehicleInput::surfaceAt(const Vec2& pixel) const {
    const std::optional<SurfaceHit> hit = bench_.hitAt(pixel);
    return hit ? std::optional(hit->point) : std::nullopt;
}

std::unique_ptr<Gesture> VehicleInput::pressTool(const Pointer& pointer) {
    const Tool& tool = toolOf(settings_.tool);
    return tool.press != nullptr && !feedback_.viewCubeSide ? tool.press(bench_, settings_, pointer) : nullptr;
}

void VehicleInput::clickTool(const Pointer& pointer) {
    if (const Tool& tool = toolOf(settings_.tool); tool.click != nullptr) {
        tool.click(bench_, settings_, pointer);
    }
}

void VehicleInput::letGo() {
    bench_.view.selection = {};
    bench_.view.shot = {};
    bench_.view.spotM = {};
}

void VehicleInput::refreshFeedback() {
    const Feedback before = std::exchange(feedback_, {});
    if (!lastPointer() || movesCamera()) {
        return;
    }
    feedback_.pixel = lastPointer()->pixel;
    if (gesture() != nullptr) {
        // The handle that was grabbed stays lit, wherever the pointer goes.
        feedback_.handle = before.handle;
        feedback_.point = before.point;
        feedback_.onGunMarker = before.onGunMarker;
        feedback_.erases = before.erases;
        gesture()->show(feedback_);
        feedback_.hit = bench_.hitAt(lastPointer()->pixel);
        return;
    }
    feedback_.hit = bench_.hitAt(lastPointer()->pixel);
    if (const Tool& tool = toolOf(settings_.tool); tool.hover != nullptr) {
        tool.hover(bench_, settings_, *lastPointer(), feedback_);
    }
    // The cube covers the model, and a handle covers the cube.
    const std::optional<Vec3> side = viewCubeSideAt(bench_.view.camera, lastPointer()->pixel);
    if (side && !feedback_.handle && !feedback_.onGunMarker) {
        feedback_ = {.pixel = lastPointer()->pixel, .viewCubeSide = side};
    }
}

} // namespace glacis
