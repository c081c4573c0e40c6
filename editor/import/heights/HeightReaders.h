#pragma once

#include "editor/import/heights/Heightmap.h"

// A reader leaves NaN where a sample is missing, and checks a header before it allocates for it.

namespace glacis {

Result<Heightmap> readExrHeights(const Path& file);
Result<Heightmap> readRawHeights(const Path& file, std::optional<GridPoint> size);

Result<GridRect> checkedHeightmapSize(double width, double depth);

/// The program that reads PNG, TIFF, SRTM and ASCII grid files with GDAL. It lies beside the running one. It is a
/// program of its own because GDAL takes a tenth of a second to load, and might crash on a damaged file.
constexpr std::string_view geoReaderName = "glacis-geo-reader";
/// These functions serialise that program's reply.
Bytes encodeHeightReply(const Result<Heightmap>& map);
Result<Heightmap> decodeHeightReply(std::string_view reply);

} // namespace glacis
