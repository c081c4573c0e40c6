#include "editor/tools/ViewportInput.h"

#include "editor/view/ViewCube.h"

#include <cmath>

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

Vec3 ViewportInput::anchorAt(const Vec2& pixel) const {
    if (const std::optional<SurfaceHit> hit = bench_.hitAt(pixel)) {
        return hit->point;
    }
    const Camera& camera = bench_.view.camera;
    const Ray ray = camera.rayThrough(pixel);
    return ray.at(distanceToPlane(ray, camera.target, camera.forward()).value_or(camera.distanceM));
}

void ViewportInput::press(Button button, const Pointer& pointer) {
    if (held_) {
        return;
    }
    pointer_ = pressed_ = pointer;
    held_ = button;
    if (feedback_.pixel != pointer.pixel) {
        refreshFeedback();
    }
    const Tool& tool = toolOf(settings_.tool);
    if (button != Button::Left || pointer.alt) {
        gesture_ = std::make_unique<CameraDrag>(bench_.view.camera, button, pointer, anchorAt(pointer.pixel));
    } else if (tool.press != nullptr && !feedback_.viewCubeSide) {
        gesture_ = tool.press(bench_, settings_, pointer);
    }
    refreshFeedback();
}

void ViewportInput::move(const Pointer& pointer) {
    constexpr double clickSlackPx = 4;
    pointer_ = pointer;
    if (held_ && !gesture_ && glm::distance(pointer.pixel, pressed_.pixel) > clickSlackPx) {
        gesture_ = std::make_unique<CameraDrag>(bench_.view.camera, Button::Left, pressed_, anchorAt(pressed_.pixel));
    }
    if (gesture_) {
        gesture_->update(pointer);
    }
    refreshFeedback();
}

void ViewportInput::release(Button button, const Pointer& pointer) {
    if (held_ != button) {
        return;
    }
    if (gesture_) {
        gesture_->end();
    } else {
        click(pressed_);
    }
    gesture_.reset();
    held_.reset();
    pointer_ = pointer;
    refreshFeedback();
}

void ViewportInput::click(const Pointer& pointer) {
    if (const std::optional<Vec3> side = viewCubeSideAt(bench_.view.camera, pointer.pixel)) {
        bench_.view.camera.lookFrom(*side);
    } else if (const Tool& tool = toolOf(settings_.tool); tool.click != nullptr) {
        tool.click(bench_, settings_, pointer);
    }
}

void ViewportInput::wheel(double notches, const Pointer& pointer) {
    zoomByNotches(bench_.view.camera, notches, anchorAt(pointer.pixel));
    move(pointer);
}

void ViewportInput::leave() {
    pointer_.reset();
    refreshFeedback();
}

void ViewportInput::fly(const Vec3& heading, double seconds) {
    Camera& camera = bench_.view.camera;
    camera.target += (camera.right() * heading.x + axisY * heading.y + camera.forward() * heading.z) *
                     (bench_.bounds().radius() * seconds);
}

bool ViewportInput::cancel() {
    const bool wasBusy = isBusy();
    if (gesture_) {
        gesture_->cancel();
    }
    gesture_.reset();
    held_.reset();
    refreshFeedback();
    return wasBusy;
}

void ViewportInput::refreshFeedback() {
    const Feedback before = std::exchange(feedback_, {});
    if (!pointer_ || movesCamera()) {
        return;
    }
    feedback_.pixel = pointer_->pixel;
    if (gesture_) {
        // The handle that was grabbed stays lit, wherever the pointer goes.
        feedback_.handle = before.handle;
        feedback_.point = before.point;
        feedback_.onGunMarker = before.onGunMarker;
        feedback_.erases = before.erases;
        gesture_->show(feedback_);
        feedback_.hit = bench_.hitAt(pointer_->pixel);
        return;
    }
    feedback_.hit = bench_.hitAt(pointer_->pixel);
    if (const Tool& tool = toolOf(settings_.tool); tool.hover != nullptr) {
        tool.hover(bench_, settings_, *pointer_, feedback_);
    }
    // The cube covers the model, and a handle covers the cube.
    const std::optional<Vec3> side = viewCubeSideAt(bench_.view.camera, pointer_->pixel);
    if (side && !feedback_.handle && !feedback_.onGunMarker) {
        feedback_ = {.pixel = pointer_->pixel, .viewCubeSide = side};
    }
}

} // namespace glacis
