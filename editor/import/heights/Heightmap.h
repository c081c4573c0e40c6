#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Progress.h"
#include "sim/core/Raster.h"
#include "sim/platform/Files.h"

namespace glacis {

/// How a colour image holds heights. The first two are those of web maps' tiles, and the last takes the red channel.
enum class ColourEncoding : std::uint8_t { TerrainRgb, Terrarium, Grey };
constexpr std::array<std::string_view, 3> spellings(ColourEncoding) {
    return {"terrain-rgb", "terrarium", "grey"};
}

/// A heightmap as its file has it. The top row is north.
struct Heightmap {
    Path file;
    HeightRaster samples;
    /// The lowest and highest values that the file could hold. Absent where it holds metres.
    std::optional<Range> fullScale;
    bool isLikelyMetres = false; ///< Whether whole numbers are taken for metres, unless a range is given for them.
    bool lacksEncoding = false;  ///< It is in colour and fits no encoding, so the user must choose one.
    std::optional<Vec2> cellM;   ///< To the east and to the south, where the file says.
    bool inDegrees = false;      ///< Whether its cells were given in degrees.
    std::vector<std::string> warnings;

    /// The heights at the two ends of `fullScale`, where the user gives none.
    Range defaultHeightsM() const { return isLikelyMetres && fullScale ? *fullScale : Range{0, 100}; }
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

/// Facts that the file itself does not hold, and that the user must give.
struct HeightmapHints {
    std::optional<GridPoint> rawSize; ///< For a raw file that is not square.
    std::optional<ColourEncoding> encoding;
};

/// Missing samples are filled in. A failure's message names the file.
Result<Heightmap> readHeightmap(const Path& file, const HeightmapHints& hints = {}, const Progress& progress = {});

} // namespace glacis
