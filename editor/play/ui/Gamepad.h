#pragma once

#include "editor/play/Sticks.h"

#include <QWidget>

namespace glacis {

enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftStick,
    RightStick,
    LeftBumper,
    RightBumper,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger
};
constexpr std::array<std::string_view, 16> spellings(PadButton) {
    return {"A",
            "B",
            "X",
            "Y",
            "back",
            "start",
            "left stick",
            "right stick",
            "left bumper",
            "right bumper",
            "up",
            "down",
            "left",
            "right",
            "left trigger",
            "right trigger"};
}

struct PadBindings {
    std::array<PadButton, enumCount<PadAction>> buttons{
        PadButton::RightTrigger, PadButton::RightBumper, PadButton::LeftTrigger, PadButton::X, PadButton::Y,
        PadButton::Up,           PadButton::Down,        PadButton::Start};
    double deadZone = 0.15;
    double lookSpeed = 1;
    bool swapsSticks = false; ///< Otherwise the left one drives.
    bool invertsLook = false;
};

PadBindings storedPadBindings();
/// Opens a dialog, which changes and stores them if it is accepted.
void askForPadBindings(QWidget* parent, PadBindings& bindings);

/// Reads the first gamepad, through SDL. It may be plugged in at any time.
Sticks readGamepad(const PadBindings& bindings);

} // namespace glacis
