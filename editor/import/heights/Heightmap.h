#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Progress.h"
#include "sim/core/Raster.h"
#include "sim/model/level/Georeference.h"
#include "sim/platform/Files.h"

namespace glacis {

/// How a colour image holds heights. The first two are those of web maps' tiles, and the last takes the red channel.
enum class ColourEncoding : std::uint8_t { TerrainRgb, Terrarium, Grey };
constexpr std::array<std::string_view, 3> spellings(ColourEncoding) {
    return {"terrain-rgb", "terrarium", "grey"};
}

/// A heightmap as read from its file. The top row is north.
struct Heightmap {
    Path file;
    HeightRaster samples;
    /// The lowest and highest values that the file could hold. Absent if the values are in metres.
    std::optional<Range> fullScale;
    bool isLikelyMetres = false; ///< Whether whole numbers are taken for metres, unless a range is given for them.
    bool lacksEncoding = false;  ///< The image is in colour and fits no encoding, so the user must choose one.
    std::optional<Vec2> cellM;   ///< The cell size eastward and southward, if the file gives it.
    bool inDegrees = false;      ///< Whether the cells were given in degrees.
    /// Where the samples lie, if the file says. Its "metres" count samples.
    std::optional<Georeference> place;
    bool isOnEarth = false; ///< Otherwise `place` gives northings and eastings in an unknown system, and not degrees.
    std::vector<std::string> warnings;

    /// The heights at the two ends of `fullScale`, unless the user gives others.
    Range defaultHeightsM() const { return isLikelyMetres && fullScale ? *fullScale : Range{0, 100}; }
    bool hasTerraces() const { return fullScale && fullScale->max - fullScale->min < 256; }
    /// Whether the cells must be resampled to make them square.
    bool isUneven() const { return inDegrees || (cellM && std::abs(cellM->x / cellM->y - 1) > 1e-6); }
};

constexpr std::array<std::string_view, 9> heightmapExtensions{".png",  ".raw", ".r16", ".r32", ".tif",
                                                              ".tiff", ".exr", ".hgt", ".asc"};
bool isHeightmapFile(const Path& file);
bool isRawHeightmap(const Path& file);
/// Returns the number of samples in a raw file that cannot be square but might be rectangular.
std::optional<std::size_t> oblongRawSamples(const Path& file);

/// Facts that the file itself does not hold, and that the user must give.
struct HeightmapHints {
    std::optional<GridPoint> rawSize; ///< The size of a raw file that is not square.
    std::optional<ColourEncoding> encoding;
};

/// Missing samples are filled in. A failure's message names the file.
Result<Heightmap> readHeightmap(const Path& file, const HeightmapHints& hints = {}, const Progress& progress = {});

/// Reads several tiles as one heightmap, on the first one's grid.
Result<Heightmap> readHeightmaps(std::span<const Path> files, const HeightmapHints& hints = {},
                                 const Progress& progress = {});

} // namespace glacis
