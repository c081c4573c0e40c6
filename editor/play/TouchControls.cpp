#include "editor/play/TouchControls.h"

#include "editor/core/PointerInput.h"

namespace glacis {

namespace {

struct TouchControl {
    Vec2 atPx; ///< From the bottom left corner, or if x is negative from the bottom right.
    double radiusPx = 0;
    Vec2 Sticks::* stick = nullptr;
    PadAction action = PadAction::Fire;
    std::string_view label;

    Vec2 centreIn(const Vec2& viewportPx) const {
        return {atPx.x < 0 ? viewportPx.x + atPx.x : atPx.x, viewportPx.y - atPx.y};
    }
};

const std::array<TouchControl, 6> touchControls{{{{110, 280}, 62, &Sticks::drive, {}, "Drive"},
                                                 {{-100, 100}, 62, &Sticks::look, {}, "Aim"},
                                                 {{-225, 70}, 38, nullptr, PadAction::Fire, "Fire"},
                                                 {{-215, 160}, 28, nullptr, PadAction::Lock, "Lock"},
                                                 {{-305, 50}, 26, nullptr, PadAction::Sight, "Sight"},
                                                 {{-295, 125}, 26, nullptr, PadAction::NextShell, "Shell"}}};

} // namespace

void TouchControls::touch(const std::map<int, Vec2>& fingersPx, const Vec2& viewportPx) {
    constexpr double deadZone = 0.1;
    std::erase_if(controls_, [&](const auto& finger) { return !fingersPx.contains(finger.first); });
    now_ = {.zoomNotches = now_.zoomNotches};
    std::vector<Vec2> freePx;
    for (const auto& [id, pixel] : fingersPx) {
        const auto under = std::ranges::find_if(touchControls, [&, at = pixel](const TouchControl& control) {
            return glm::distance(control.centreIn(viewportPx), at) < control.radiusPx * 1.2;
        });
        const std::optional<std::size_t> index =
            controls_
                .try_emplace(id, under != touchControls.end()
                                     ? std::optional(static_cast<std::size_t>(under - touchControls.begin()))
                                     : std::nullopt)
                .first->second;
        if (!index) {
            freePx.push_back(pixel);
        } else if (const TouchControl& control = touchControls[*index]; control.stick != nullptr) {
            now_.*control.stick = beyondDeadZone((pixel - control.centreIn(viewportPx)) / control.radiusPx, deadZone);
        } else {
            now_.held.insert(control.action);
            tapped_.insert(control.action);
        }
    }
    const std::optional<double> apartPx =
        freePx.size() == 2 ? std::optional(std::max(glm::distance(freePx[0], freePx[1]), 1.0)) : std::nullopt;
    if (const std::optional<double> beforePx = std::exchange(pinchPx_, apartPx); beforePx && apartPx) {
        now_.zoomNotches += notchesForScale(*apartPx / *beforePx);
    }
}

Sticks TouchControls::take() {
    Sticks sticks = now_;
    sticks.held.merge(std::exchange(tapped_, {}));
    now_.zoomNotches = 0;
    return sticks;
}

void TouchControls::draw(Overlay& overlay, const Vec2& viewportPx) const {
    for (const TouchControl& control : touchControls) {
        const Vec2 centre = control.centreIn(viewportPx);
        const bool isHeld = control.stick == nullptr && now_.held.contains(control.action);
        const Vec2 knob = control.stick != nullptr ? centre + now_.*control.stick * control.radiusPx : centre;
        overlay.add(Overlay::Disc{centre, control.radiusPx, withAlpha(isHeld ? colours::accent : colours::backing, 120),
                                  colours::dimText});
        if (control.stick != nullptr) {
            overlay.add(Overlay::Disc{knob, 26, withAlpha(colours::steel, 210), colours::text});
        }
        overlay.add(Overlay::Label{.at = knob, .text = std::string(control.label), .bold = true});
    }
}

} // namespace glacis
