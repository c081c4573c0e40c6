#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

#include <regex>

// The formats with no header: raw samples, and SRTM tiles.

namespace glacis {
namespace {

std::optional<double> squareSide(std::size_t bytes, std::size_t sampleBytes) {
    const auto side =
        static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(bytes) / static_cast<double>(sampleBytes))));
    return side * side * sampleBytes == bytes ? std::optional<double>(side) : std::nullopt;
}

template <typename Stored, typename Convert>
Result<HeightRaster> readPlainSamples(const Path& file, const Vec2& size, Convert convert) {
    GLACIS_TRY(const GridRect rect, checkedHeightmapSize(size.x, size.y));
    GLACIS_TRY(const Bytes bytes, readFile(file, limits::heightmapBytes));
    if (bytes.size() != rect.area() * sizeof(Stored)) {
        return fail("it changed while it was being read");
    }
    HeightRaster samples(rect);
    for (std::size_t i = 0; i < samples.values.size(); ++i) {
        Stored value{};
        std::memcpy(&value, bytes.data() + i * sizeof value, sizeof value);
        samples.values[i] = convert(value);
    }
    return samples;
}

} // namespace

std::optional<std::size_t> oblongRawSamples(const Path& file) {
    const std::size_t sampleBytes = extensionOf(file) == ".r32" ? 4 : 2;
    const std::size_t bytes = isRawHeightmap(file) ? checkedFileSize(file, limits::heightmapBytes).value_or(0) : 0;
    return bytes > 0 && bytes % sampleBytes == 0 && !squareSide(bytes, sampleBytes) ? std::optional(bytes / sampleBytes)
                                                                                    : std::nullopt;
}

Result<Heightmap> readRawHeights(const Path& file, std::optional<GridPoint> size) {
    const bool isFloat = extensionOf(file) == ".r32";
    const std::size_t sampleBytes = isFloat ? 4 : 2;
    GLACIS_TRY(const std::size_t bytes, checkedFileSize(file, limits::heightmapBytes));
    const std::optional<double> side = squareSide(bytes, sampleBytes);
    if (!size && !side) {
        return fail(
            "its {} bytes fit no square of {}-bit samples. It is cut short, or it is oblong and needs its size given "
            "(--size WxH)",
            withThousands(bytes), sampleBytes * 8);
    }
    const Vec2 sides = size ? size->vec() : Vec2(*side);
    GLACIS_TRY(const GridRect rect, checkedHeightmapSize(sides.x, sides.y));
    if (rect.area() * sampleBytes != bytes) {
        return fail("it has {} bytes, and {} × {} samples of {} bits take {}", withThousands(bytes), sides.x, sides.y,
                    sampleBytes * 8, withThousands(rect.area() * sampleBytes));
    }
    Heightmap map;
    if (isFloat) {
        GLACIS_TRY(map.samples, readPlainSamples<float>(file, sides, std::identity{}));
    } else {
        GLACIS_TRY(map.samples, readPlainSamples<std::uint16_t>(file, sides, std::identity{}));
        map.fullScale = {0, 65'535};
    }
    return map;
}

Result<Heightmap> readHgtHeights(const Path& file) {
    GLACIS_TRY(const std::size_t bytes, checkedFileSize(file, limits::heightmapBytes));
    const std::optional<double> side = squareSide(bytes, 2);
    if (!side) {
        return fail("its {} bytes fit no square of 16-bit samples, so it is cut short or is no SRTM tile",
                    withThousands(bytes));
    }
    Heightmap map{.inDegrees = true};
    GLACIS_TRY(map.samples, readPlainSamples<std::uint16_t>(file, Vec2(*side), [](std::uint16_t bigEndian) {
                   const auto value = static_cast<std::int16_t>(bigEndian << 8U | bigEndian >> 8U);
                   return value == std::numeric_limits<std::int16_t>::min() ? noHeight : static_cast<float>(value);
               }));
    const std::string name = lowerCase(file.stem().string());
    double latitudeDeg = 0;
    if (std::smatch corner; std::regex_search(name, corner, std::regex("([ns])([0-8]?[0-9]|90)_?[ew][0-9]{1,3}"))) {
        latitudeDeg = std::stod(corner[2]) * (corner[1] == "n" ? 1 : -1) + 0.5;
    } else {
        map.warnings.emplace_back(
            "Its name gives no corner, as N44W072.hgt does, so its cells were measured at the equator");
    }
    if (*side != 1201 && *side != 3601) {
        map.warnings.push_back(fmt::format(
            "It has {} samples a side, and an SRTM tile has 1201 or 3601. If it is cut short, its ground is garbled",
            *side));
    }
    map.cellM = groundSizeM(Vec2(1 / (*side - 1)), latitudeDeg);
    return map;
}

} // namespace glacis
