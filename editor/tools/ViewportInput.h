#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

enum class Button : std::uint8_t { Left, Middle, Right };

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

void zoomByNotches(Camera& camera, double notches, const Vec3& anchor);

/// Turns the pointer into camera moves and tool gestures, for one workbench. It knows no widget.
class ViewportInput {
public:
    ViewportInput(Workbench& bench, const ToolSettings& settings) : bench_(bench), settings_(settings) {}

    void press(Button button, const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(Button button, const Pointer& pointer);
    void wheel(double notches, const Pointer& pointer);
    void leave();
    /// While the right button is held. `heading` is right, up and forward, each from -1 to 1.
    void fly(const Vec3& heading, double seconds);
    /// Says whether there was a gesture to cancel.
    bool cancel();
    /// Call after anything else has changed what is under the pointer.
    void refreshFeedback();

    const Feedback& feedback() const { return feedback_; }
    bool isBusy() const { return held_.has_value(); }
    bool isFlying() const { return held_ == Button::Right; }
    bool movesCamera() const { return dynamic_cast<const CameraDrag*>(gesture_.get()) != nullptr; }

private:
    Vec3 anchorAt(const Vec2& pixel) const;
    void click(const Pointer& pointer);

    Workbench& bench_;
    const ToolSettings& settings_;
    std::optional<Pointer> pointer_;
    std::optional<Button> held_;
    Pointer pressed_;
    std::unique_ptr<Gesture> gesture_;
    Feedback feedback_;
};

} // namespace glacis
