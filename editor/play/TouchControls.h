#pragma once

#include "editor/play/Sticks.h"
#include "editor/render/Overlay.h"

#include <map>

namespace glacis {

/// Two sticks and some buttons on the screen. A finger works whichever it comes down on, and two elsewhere pinch to
/// zoom.
class TouchControls {
public:
    /// Call with all the fingers that are down, by their ids, whenever that changes.
    void touch(const std::map<int, Vec2>& fingersPx, const Vec2& viewportPx);
    /// A tap and a pinch since the last call are in it too.
    Sticks take();
    void draw(Overlay& overlay, const Vec2& viewportPx) const;

private:
    std::map<int, std::optional<std::size_t>> controls_; ///< What each finger came down on.
    std::optional<double> pinchPx_;
    Sticks now_;
    std::set<PadAction> tapped_;
};

} // namespace glacis
