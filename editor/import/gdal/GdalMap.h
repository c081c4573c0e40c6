#pragma once

#include "editor/import/map/MapFeatures.h"

namespace glacis {

/// Reads an OpenStreetMap or GeoJSON file, and keeps the features that reach between those corners.
Result<MapData> readGdalMap(const Path& file, const Vec2& lowDeg, const Vec2& highDeg);

} // namespace glacis
