#pragma once

#include "editor/render/Overlay.h"

namespace glacis {

/// Rasterises a simple overlay, such as a legend, with no display. It supports unscaled pictures, panels, axis-aligned
/// rectangles and single-line labels, and skips any other shape.
Image paintFlat(const Overlay& overlay, const Vec2& sizePx, Rgba background);

} // namespace glacis
