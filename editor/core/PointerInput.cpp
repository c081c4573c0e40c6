#include "editor/core/PointerInput.h"

#include "editor/core/ViewCube.h"

#include <cmath>
#include <utility>

namespace glacis {

void CameraDrag::update(const Pointer& pointer) {
    const Vec2 dragPx = pointer.pixel - std::exchange(lastPx_, pointer.pixel);
    if (button_ == Button::Right) {
        camera_.look(dragPx);
    } else if (pointer.shift) {
        camera_.pan(dragPx, anchor_);
    } else {
        camera_.orbit(dragPx);
    }
}

void CameraDrag::cancel() {
    camera_ = before_;
}

void zoomByNotches(Camera& camera, double notches, const Vec3& anchor) {
    camera.zoom(std::pow(0.86, notches), anchor);
}

Vec3 PointerInput::anchorAt(const Vec2& pixel) const {
    if (const std::optional<Vec3> point = surfaceAt(pixel)) {
        return *point;
    }
    const Ray ray = camera_.rayThrough(pixel);
    return ray.at(distanceToPlane(ray, camera_.target, camera_.forward()).value_or(camera_.distanceM));
}

void PointerInput::dragCamera(Button button) {
    settleCamera();
    gesture_ = std::make_unique<CameraDrag>(camera_, button, pressed_, anchorAt(pressed_.pixel));
}

void PointerInput::press(Button button, const Pointer& pointer) {
    if (held_) {
        return;
    }
    const bool hasMoved = !pointer_ || pointer_->pixel != pointer.pixel;
    pointer_ = pressed_ = pointer;
    held_ = button;
    if (hasMoved) {
        refreshFeedback();
    }
    if (button != Button::Left || pointer.alt) {
        dragCamera(button);
    } else {
        gesture_ = pressTool(pointer);
    }
    refreshFeedback();
}

void PointerInput::move(const Pointer& pointer) {
    pointer_ = pointer;
    if (held_ && !gesture_ && glm::distance(pointer.pixel, pressed_.pixel) > clickSlackPx) {
        dragCamera(Button::Left);
    }
    if (gesture_) {
        gesture_->update(pointer);
    }
    if (movesCamera()) {
        settleCamera();
    }
    refreshFeedback();
}

void PointerInput::release(Button button, const Pointer& pointer) {
    if (held_ != button) {
        return;
    }
    if (gesture_) {
        gesture_->end();
    } else if (const std::optional<Vec3> side = viewCubeSideAt(camera_, pressed_.pixel)) {
        camera_.lookFrom(*side);
        settleCamera();
    } else {
        clickTool(pressed_);
    }
    gesture_.reset();
    held_.reset();
    pointer_ = pointer;
    refreshFeedback();
}

void PointerInput::wheel(double notches, const Pointer& pointer) {
    zoomByNotches(camera_, notches, anchorAt(pointer.pixel));
    settleCamera();
    move(pointer);
}

void PointerInput::leave() {
    pointer_.reset();
    refreshFeedback();
}

void PointerInput::fly(const Vec3& heading, double seconds) {
    camera_.target +=
        (camera_.right() * heading.x + axisY * heading.y + camera_.forward() * heading.z) * (flySpeedMps() * seconds);
    settleCamera();
}

bool PointerInput::cancel() {
    const bool wasBusy = isBusy();
    if (gesture_) {
        gesture_->cancel();
    }
    gesture_.reset();
    held_.reset();
    refreshFeedback();
    return wasBusy;
}

} // namespace glacis
