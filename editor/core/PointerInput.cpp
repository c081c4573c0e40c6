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
    } else if (dragPx != Vec2(0)) {
        // An orthographic view along an axis is a plan or an elevation, and turning away from that brings perspective
        // back.
        const Vec3 way = glm::abs(camera_.forward());
        camera_.orthographic = camera_.orthographic && std::max({way.x, way.y, way.z}) < 1 - 1e-12;
        camera_.orbit(dragPx);
    }
}

void CameraDrag::cancel() {
    camera_ = before_;
}

double notchesForScale(double scale) {
    return std::log(std::max(scale, 0.01)) / -std::log(0.86);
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

void PointerInput::swipe(const Vec2& dragPx, const Pointer& pointer) {
    settleCamera();
    CameraDrag(camera_, Button::Middle, pointer, anchorAt(pointer.pixel))
        .update({.pixel = pointer.pixel + dragPx, .shift = pointer.shift});
    settleCamera();
}

void PointerInput::turn(double angleDeg) {
    camera_.azimuthDeg = std::remainder(camera_.azimuthDeg - angleDeg, 360);
    settleCamera();
}

void PointerInput::touch(const std::map<int, Vec2>& fingersPx) {
    const std::map<int, Vec2> before = std::exchange(fingersPx_, fingersPx);
    const auto middleOf = [](const std::map<int, Vec2>& fingers) {
        Vec2 sum(0);
        std::ranges::for_each(fingers, [&](const auto& finger) { sum += finger.second; });
        return sum / static_cast<double>(fingers.size());
    };
    if (fingersPx.empty()) {
        release(Button::Left, pointer_.value_or(Pointer{}));
    } else if (fingersPx.size() == 1 && before.size() < 2) {
        before.empty() ? press(Button::Left, {middleOf(fingersPx)}) : move({middleOf(fingersPx)});
    } else if (fingersPx.size() != before.size()) {
        // What the first finger began was not meant.
        cancel();
    } else {
        swipe(middleOf(fingersPx) - middleOf(before), {.pixel = middleOf(before), .shift = fingersPx.size() == 2});
        const Vec2 apart = fingersPx.rbegin()->second - fingersPx.begin()->second;
        const Vec2 apartBefore = before.rbegin()->second - before.begin()->second;
        if (fingersPx.size() == 2 && std::min(glm::length(apart), glm::length(apartBefore)) > 1) {
            wheel(notchesForScale(glm::length(apart) / glm::length(apartBefore)), {middleOf(fingersPx)});
            turn(glm::degrees(
                std::atan2(apartBefore.x * apart.y - apartBefore.y * apart.x, glm::dot(apartBefore, apart))));
        }
    }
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
