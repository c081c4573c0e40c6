#pragma once

#include "editor/import/heights/Heightmap.h"

// Only glacis-geo-reader links this folder, and with it GDAL.

namespace glacis {

/// Reads a PNG, TIFF, SRTM or ASCII grid file, and leaves NaN where a sample is missing.
Result<Heightmap> readGdalHeights(const Path& file, std::optional<ColourEncoding> encoding);

} // namespace glacis
