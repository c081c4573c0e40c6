#pragma once

#include "editor/core/Image.h"
#include "sim/core/Raster.h"

namespace glacis {

/// Draws a shaded relief with one pixel for each height, tinted by height and lit from the north-west. Slopes are
/// scaled so that flat country reads as well as mountains do.
Image drawRelief(const HeightRaster& heights);

} // namespace glacis
