#pragma once

#include "editor/render/Overlay.h"

namespace glacis {

/// Paints a legend's kind of overlay with no display: pictures at their own size, panels, upright rectangles, and
/// labels of one line. Any other shape is left out.
Image paintFlat(const Overlay& overlay, const Vec2& sizePx, Rgba background);

} // namespace glacis
