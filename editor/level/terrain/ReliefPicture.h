#pragma once

#include "editor/core/Image.h"
#include "sim/core/Raster.h"

namespace glacis {

/// A pixel for each height, tinted from the lowest to the highest and lit from the north-west. The slopes are scaled so
/// that flat country reads as well as mountains do.
Image drawRelief(const HeightRaster& heights);

} // namespace glacis
