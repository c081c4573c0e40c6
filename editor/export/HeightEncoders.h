#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Raster.h"
#include "sim/core/Result.h"

namespace glacis {

Result<Bytes> encodePng16(const Raster<std::uint16_t>& steps);
Bytes encodeRaw16(const Raster<std::uint16_t>& steps);
/// The file gives its cell size, but no place on the globe.
Result<Bytes> encodeGeoTiff(const HeightRaster& heightsM, double cellM);
Result<Bytes> encodeExr(const HeightRaster& heightsM);
Bytes encodeAsc(const HeightRaster& heightsM, double cellM);

} // namespace glacis
