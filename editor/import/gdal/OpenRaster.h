#pragma once

#include "sim/platform/Files.h"

#include <gdal_priv.h>

namespace glacis {

/// Opens a file with the heightmap drivers only. Others, such as VRT, could lead GDAL to any file or address.
Result<GDALDatasetUniquePtr> openRaster(const Path& file, std::vector<std::string>& warnings);

/// Returns a "damaged file" error that includes GDAL's last message.
tl::unexpected<Error> damagedRaster();

inline bool hasDriver(GDALDataset& raster, std::string_view name) {
    return raster.GetDriverName() == name;
}

} // namespace glacis
