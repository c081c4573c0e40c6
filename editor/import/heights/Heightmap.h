#pragma once

#include "sim/core/Files.h"
#include "sim/core/Raster.h"

namespace glacis {

/// A heightmap as its file has it. The top row is north.
struct Heightmap {
    Path file;
    HeightRaster samples;
    /// The lowest and highest values that the file could hold. Absent where it holds metres.
    std::optional<Range> fullScale;
    std::optional<Vec2> cellM; ///< To the east and to the south, where the file says.
    bool inDegrees = false;    ///< Whether its cells were given in degrees.
    std::vector<std::string> warnings;

    bool hasTerraces() const { return fullScale && fullScale->max - fullScale->min < 256; }
    /// Whether its cells must be made square.
    bool isUneven() const { return inDegrees || (cellM && std::abs(cellM->x / cellM->y - 1) > 1e-6); }
};

constexpr std::array<std::string_view, 9> heightmapExtensions{".png",  ".raw", ".r16", ".r32", ".tif",
                                                              ".tiff", ".exr", ".hgt", ".asc"};
bool isHeightmapFile(const Path& file);
bool isRawHeightmap(const Path& file);
/// How many samples a raw file holds, if they fit no square but might fit an oblong.
std::optional<std::size_t> oblongRawSamples(const Path& file);

/// Missing samples are filled in. `rawSize` is for a raw file that is not square. A failure's message names the file.
Result<Heightmap> readHeightmap(const Path& file, std::optional<GridPoint> rawSize = {});

} // namespace glacis
