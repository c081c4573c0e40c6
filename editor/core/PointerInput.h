#pragma once

#include "editor/core/Camera.h"

#include <map>
#include <memory>
#include <vector>

namespace glacis {

enum class Button : std::uint8_t { Left, Middle, Right };

struct Pointer {
    Vec2 pixel{0};
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
    double pressure = 1; ///< Of a pen, from 0 to 1.
};

/// How far the pointer may move between a press and its release, and still make a click.
constexpr double clickSlackPx = 4;

/// A pointer interaction that lasts from a button's press to its release.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void update(const Pointer& pointer) = 0;
    /// Called at a steady rate while the button is held. Returns whether that did anything.
    virtual bool hold() { return false; }
    /// Returns the outline of the selection box or lasso being drawn, if any.
    virtual std::vector<Vec2> outlinePx() const { return {}; }
    virtual void end() {}
    /// Puts everything back as it was before the press.
    virtual void cancel() = 0;
};

/// Moves a camera with the mouse: orbit, pan, and look while flying.
class CameraDrag : public Gesture {
public:
    /// `anchor` is the point that a pan keeps under the pointer.
    CameraDrag(Camera& camera, Button button, const Pointer& start, const Vec3& anchor)
        : camera_(camera), before_(camera), button_(button), lastPx_(start.pixel), anchor_(anchor) {}

    void update(const Pointer& pointer) override;
    void cancel() override;

private:
    Camera& camera_;
    Camera before_;
    Button button_;
    Vec2 lastPx_;
    Vec3 anchor_;
};

/// The notches of the wheel that make things look so many times larger.
double notchesForScale(double scale);
void zoomByNotches(Camera& camera, double notches, const Vec3& anchor);

/// Turns pointer events into camera moves and tool gestures for one document. It depends on no widget.
class PointerInput {
public:
    explicit PointerInput(Camera& camera) : camera_(camera) {}
    virtual ~PointerInput() = default;
    PointerInput(const PointerInput&) = delete;
    PointerInput& operator=(const PointerInput&) = delete;

    void press(Button button, const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(Button button, const Pointer& pointer);
    void wheel(double notches, const Pointer& pointer);
    /// Call with all the fingers that are down, by their ids, whenever that changes. One is the left button. Two pan,
    /// pinch and twist the view, and three orbit.
    void touch(const std::map<int, Vec2>& fingersPx);
    /// As a drag of the middle button would.
    void swipe(const Vec2& dragPx, const Pointer& pointer);
    void turn(double angleDeg);
    void leave();
    bool hold() { return gesture_ && gesture_->hold(); }
    /// Flies the camera while the right button is held. `heading` is right, up and forward, each from -1 to 1.
    void fly(const Vec3& heading, double seconds);
    /// Cancels the gesture, and returns whether there was one.
    bool cancel();
    /// Call after anything else has changed what is under the pointer.
    virtual void refreshFeedback() = 0;
    /// Handles Esc when there is no gesture to cancel.
    virtual void letGo() = 0;

    Camera& camera() const { return camera_; }
    bool isBusy() const { return held_.has_value(); }
    bool isFlying() const { return held_ == Button::Right; }
    bool movesCamera() const { return dynamic_cast<const CameraDrag*>(gesture_.get()) != nullptr; }

protected:
    virtual std::optional<Vec3> surfaceAt(const Vec2& pixel) const = 0;
    /// Returns null if the tool has no drag here. A drag then orbits, and a click goes to `clickTool`.
    virtual std::unique_ptr<Gesture> pressTool(const Pointer& pointer) = 0;
    virtual void clickTool(const Pointer& pointer) = 0;
    virtual double flySpeedMps() const = 0;
    /// Called before and after the user moves the camera.
    virtual void settleCamera() {}

    const std::optional<Pointer>& lastPointer() const { return pointer_; }
    const Gesture* gesture() const { return gesture_.get(); }

private:
    Vec3 anchorAt(const Vec2& pixel) const;
    void dragCamera(Button button);

    Camera& camera_;
    std::optional<Pointer> pointer_;
    std::optional<Button> held_;
    Pointer pressed_;
    std::map<int, Vec2> fingersPx_;
    std::unique_ptr<Gesture> gesture_;
};

} // namespace glacis
