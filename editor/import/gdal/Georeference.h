#pragma once

#include "editor/import/gdal/OpenRaster.h"
#include "editor/import/heights/Heightmap.h"

namespace glacis {

/// With the longitude first.
OGRSpatialReference& wgs84();

/// Sets the cells' size on the ground, if the file says, and puts north at the top and west on the left.
Result<> applyGeoreference(GDALDataset& raster, Heightmap& map);

/// Returns the metres in one unit of the raster's heights, if the file states or implies it.
std::optional<double> verticalUnitM(GDALDataset& raster, std::vector<std::string>& warnings);

} // namespace glacis
