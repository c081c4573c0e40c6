#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Raster.h"
#include "sim/core/Result.h"

#include <functional>

namespace glacis {

enum class PngPixel : std::uint8_t { Grey16, Rgba8 };
/// Asks for one row at a time, from 0, so that the whole picture need not be in memory.
Result<Bytes> encodePngRows(const GridRect& samples, PngPixel pixel, const std::function<const void*(int row)>& rowAt);

Result<Bytes> encodePng16(const Raster<std::uint16_t>& steps);
Bytes encodeRaw16(const Raster<std::uint16_t>& steps);
/// The file gives its cell size, but no place on the globe.
Result<Bytes> encodeGeoTiff(const HeightRaster& heightsM, double cellM);
Result<Bytes> encodeExr(const HeightRaster& heightsM);
Bytes encodeAsc(const HeightRaster& heightsM, double cellM);

} // namespace glacis
