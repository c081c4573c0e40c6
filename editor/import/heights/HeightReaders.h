#pragma once

#include "editor/import/heights/Heightmap.h"

// A reader leaves NaN where a sample is missing, and checks a header before it allocates for it.

namespace glacis {

Result<Heightmap> readPngHeights(const Path& file);
Result<Heightmap> readTiffHeights(const Path& file);
Result<Heightmap> readExrHeights(const Path& file);
Result<Heightmap> readAscHeights(const Path& file);
Result<Heightmap> readHgtHeights(const Path& file);
Result<Heightmap> readRawHeights(const Path& file, std::optional<GridPoint> size);

Result<GridRect> checkedHeightmapSize(double width, double depth);
/// Of a cell of that many degrees of longitude and latitude, on the WGS 84 ellipsoid.
Vec2 groundSizeM(const Vec2& cellDeg, double latitudeDeg);

} // namespace glacis
