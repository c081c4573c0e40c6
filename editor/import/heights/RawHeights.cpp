#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

namespace glacis {
namespace {

std::optional<double> squareSide(std::size_t bytes, std::size_t sampleBytes) {
    const auto side =
        static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(bytes) / static_cast<double>(sampleBytes))));
    return side * side * sampleBytes == bytes ? std::optional<double>(side) : std::nullopt;
}

template <typename Stored>
Result<HeightRaster> readPlainSamples(const Path& file, const Vec2& size) {
    GLACIS_TRY(const GridRect rect, checkedHeightmapSize(size.x, size.y));
    GLACIS_TRY(const Bytes bytes, readFile(file, limits::heightmapBytes));
    if (bytes.size() != rect.area() * sizeof(Stored)) {
        return fail("it changed while it was being read");
    }
    HeightRaster samples(rect);
    for (std::size_t i = 0; i < samples.values.size(); ++i) {
        Stored value{};
        std::memcpy(&value, bytes.data() + i * sizeof value, sizeof value);
        samples.values[i] = value;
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
        GLACIS_TRY(map.samples, readPlainSamples<float>(file, sides));
    } else {
        GLACIS_TRY(map.samples, readPlainSamples<std::uint16_t>(file, sides));
        map.fullScale = {0, 65'535};
    }
    return map;
}

} // namespace glacis
