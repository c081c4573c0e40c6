#pragma once

#include "sim/platform/Files.h"

#include <gdal_priv.h>

namespace glacis {

/// Opens a file with the drivers for heightmaps alone. Others, such as VRT, could lead GDAL to any file or address.
Result<GDALDatasetUniquePtr> openRaster(const Path& file, std::vector<std::string>& warnings);

/// With what GDAL last said.
tl::unexpected<Error> damagedRaster();

inline bool hasDriver(GDALDataset& raster, std::string_view name) {
    return raster.GetDriverName() == name;
}

} // namespace glacis
