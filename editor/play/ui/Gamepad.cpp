#include "editor/play/ui/Gamepad.h"

#include "editor/widgets/FormDialog.h"
#include "editor/workspace/Settings.h"

#include <QTimer>
#include <SDL.h>

namespace glacis {

namespace {

constexpr Range deadZoneRange{0, 0.9};
constexpr Range lookSpeedRange{0.1, 5};

/// Returns null if there is none.
SDL_GameController* firstGamepad() {
    [[maybe_unused]] static const int started = [] {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        const int result = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_JoystickEventState(SDL_IGNORE);
        SDL_GameControllerEventState(SDL_IGNORE);
        return result;
    }();
    static SDL_GameController* pad = nullptr;
    SDL_GameControllerUpdate();
    if (pad != nullptr && SDL_GameControllerGetAttached(pad) == SDL_FALSE) {
        SDL_GameControllerClose(std::exchange(pad, nullptr));
    }
    for (int index = 0; pad == nullptr && index < SDL_NumJoysticks(); ++index) {
        pad = SDL_GameControllerOpen(index);
    }
    return pad;
}

double axisOfPad(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    return SDL_GameControllerGetAxis(pad, axis) / double{SDL_JOYSTICK_AXIS_MAX};
}

bool isHeld(SDL_GameController* pad, PadButton button) {
    if (button >= PadButton::LeftTrigger) {
        return axisOfPad(pad, button == PadButton::LeftTrigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                               : SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.6;
    }
    // SDL's order is ours, with the guide button after Back.
    return SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(
                                                static_cast<int>(button) + (button > PadButton::Back ? 1 : 0))) != 0;
}

QString padKey(PadAction action) {
    return "gamepad/" + qt(nameOf(action)).replace(' ', '-');
}

class PadDialog : public FormDialog {
public:
    PadDialog(QWidget* parent, const PadBindings& start) : FormDialog(parent, "Gamepad", "Keep"), bindings(start) {
        for (const PadAction action : allOf<PadAction>()) {
            form().addChoice<PadButton>(qt(capitalised(nameOf(action))),
                                        bindings.buttons[static_cast<std::size_t>(action)], entriesOfEnum<PadButton>);
        }
        form().addNumbers("Dead zone", {"", deadZoneRange, 0.01, 2}, {[this] { return &bindings.deadZone; }});
        form().addNumbers("Aiming speed", {"×", lookSpeedRange, 0.1}, {[this] { return &bindings.lookSpeed; }});
        for (const auto& [label, flag] : {std::pair("The right stick drives", &bindings.swapsSticks),
                                          {"Push up to look down", &bindings.invertsLook}}) {
            form().addFlag(label, [own = flag] { return *own; }, [own = flag](bool isSet) { *own = isSet; });
        }
        auto* ticker = new QTimer(this);
        connect(ticker, &QTimer::timeout, this, [this] {
            if (std::exchange(shown_, review().value_or("")) != review().value_or("")) {
                refresh();
            }
        });
        ticker->start(100);
        refresh();
    }

    PadBindings bindings;

private:
    Result<std::string> review() override {
        for (const PadButton button : bindings.buttons) {
            GLACIS_CHECK(std::ranges::count(bindings.buttons, button) > 1
                             ? fail("Two actions are on {}", nameOf(button))
                             : Result<>());
        }
        SDL_GameController* pad = firstGamepad();
        if (pad == nullptr) {
            return "No gamepad is plugged in.";
        }
        const Sticks sticks = readGamepad(bindings);
        std::string said = fmt::format("Driving {:.0f}%, aiming {:.0f}%", glm::length(sticks.drive) * 100,
                                       glm::length(sticks.look) * 100);
        std::ranges::for_each(sticks.held, [&](PadAction action) { said += fmt::format(", {}", nameOf(action)); });
        return said + ". Both should be 0% while you leave the sticks alone.";
    }

    std::string shown_;
};

} // namespace

PadBindings storedPadBindings() {
    PadBindings bindings;
    for (const PadAction action : allOf<PadAction>()) {
        PadButton& button = bindings.buttons[static_cast<std::size_t>(action)];
        button = settings::storedChoice<PadButton>(padKey(action)).value_or(button);
    }
    bindings.deadZone = settings::storedNumber("gamepad/deadZone", deadZoneRange, bindings.deadZone);
    bindings.lookSpeed = settings::storedNumber("gamepad/lookSpeed", lookSpeedRange, bindings.lookSpeed);
    bindings.swapsSticks = settingsStore().value("gamepad/swapsSticks").toBool();
    bindings.invertsLook = settingsStore().value("gamepad/invertsLook").toBool();
    return bindings;
}

void askForPadBindings(QWidget* parent, PadBindings& bindings) {
    auto* dialog = new PadDialog(parent, bindings);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, &bindings] {
        bindings = dialog->bindings;
        QSettings stored = settingsStore();
        for (const PadAction action : allOf<PadAction>()) {
            stored.setValue(padKey(action), qt(nameOf(bindings.buttons[static_cast<std::size_t>(action)])));
        }
        stored.setValue("gamepad/deadZone", bindings.deadZone);
        stored.setValue("gamepad/lookSpeed", bindings.lookSpeed);
        stored.setValue("gamepad/swapsSticks", bindings.swapsSticks);
        stored.setValue("gamepad/invertsLook", bindings.invertsLook);
    });
    dialog->open();
}

Sticks readGamepad(const PadBindings& bindings) {
    SDL_GameController* pad = firstGamepad();
    if (pad == nullptr) {
        return {};
    }
    const Vec2 left(axisOfPad(pad, SDL_CONTROLLER_AXIS_LEFTX), axisOfPad(pad, SDL_CONTROLLER_AXIS_LEFTY));
    const Vec2 right(axisOfPad(pad, SDL_CONTROLLER_AXIS_RIGHTX), axisOfPad(pad, SDL_CONTROLLER_AXIS_RIGHTY));
    Sticks sticks{beyondDeadZone(bindings.swapsSticks ? right : left, bindings.deadZone),
                  beyondDeadZone(bindings.swapsSticks ? left : right, bindings.deadZone) *
                      Vec2(1, bindings.invertsLook ? -1 : 1) * std::sqrt(bindings.lookSpeed)};
    for (const PadAction action : allOf<PadAction>()) {
        if (isHeld(pad, bindings.buttons[static_cast<std::size_t>(action)])) {
            sticks.held.insert(action);
        }
    }
    return sticks;
}

} // namespace glacis
