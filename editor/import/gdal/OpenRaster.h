#pragma once

#include "sim/platform/Files.h"

#include <gdal_priv.h>

namespace glacis {

/// Opens a file with the heightmap drivers only. Others, such as VRT, could lead GDAL to any file or address.
Result<GDALDatasetUniquePtr> openRaster(const Path& file, std::vector<std::string>& warnings);

/// Creates a GDAL in-memory file with these bytes, and returns its path.
std::string inMemory(const std::string& name, std::string_view bytes);
/// The in-memory folder of a raster whose place on the Earth is made up.
constexpr std::string_view unplacedFolder = "unplaced";

/// Returns a "damaged file" error that includes GDAL's last message.
tl::unexpected<Error> damagedFile();

inline bool hasDriver(GDALDataset& raster, std::string_view name) {
    return raster.GetDriverName() == name;
}

} // namespace glacis
