#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

#include <glm/gtc/packing.hpp>
#include <tiffio.h>

#include <map>

namespace glacis {
namespace {

namespace geotiff {
constexpr ttag_t pixelScale = 33'550;
constexpr ttag_t tiePoint = 33'922;
constexpr ttag_t transformation = 34'264;
constexpr ttag_t keyDirectory = 34'735;
constexpr ttag_t noData = 42'113;
constexpr int modelTypeKey = 1024;
constexpr int geographicKey = 2048;
constexpr int projectedKey = 3072;
constexpr int linearUnitKey = 3076;
constexpr int verticalUnitKey = 4099;
constexpr int geographicModel = 2;
constexpr int webMercator = 3857;

double unitM(int code) {
    return code == 9002 ? 0.3048 : code == 9003 ? 1200.0 / 3937 : 1;
}
} // namespace geotiff

template <typename Value>
Value tiffField(TIFF* tiff, ttag_t tag) {
    Value value{};
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

/// For the tags that libtiff does not know, which it keeps as lists of their stored type.
template <typename Value>
std::span<const Value> tiffList(TIFF* tiff, ttag_t tag, TIFFDataType type) {
    const TIFFField* field = TIFFFindField(tiff, tag, TIFF_ANY);
    std::uint32_t count = 0;
    const Value* values = nullptr;
    if (field == nullptr || TIFFFieldDataType(field) != type || TIFFFieldReadCount(field) != TIFF_VARIABLE2 ||
        TIFFGetField(tiff, tag, &count, &values) == 0) {
        return {};
    }
    return {values, count};
}

struct TiffSampleType {
    std::size_t bytes = 0;
    float (*read)(const char*) = nullptr;
    std::optional<Range> fullScale;
};

template <typename Stored>
Stored storedAt(const char* bytes) {
    Stored value{};
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <typename Stored>
TiffSampleType tiffTypeOf() {
    using Limits = std::numeric_limits<Stored>;
    return {sizeof(Stored), [](const char* bytes) { return static_cast<float>(storedAt<Stored>(bytes)); },
            Limits::is_integer ? std::optional(Range{Limits::min(), Limits::max()}) : std::nullopt};
}

Result<TiffSampleType> tiffSampleType(TIFF* tiff) {
    const TiffSampleType half{2, [](const char* bytes) { return glm::unpackHalf1x16(storedAt<std::uint16_t>(bytes)); }};
    const std::map<std::pair<int, int>, TiffSampleType> types{{{SAMPLEFORMAT_UINT, 8}, tiffTypeOf<std::uint8_t>()},
                                                              {{SAMPLEFORMAT_INT, 8}, tiffTypeOf<std::int8_t>()},
                                                              {{SAMPLEFORMAT_UINT, 16}, tiffTypeOf<std::uint16_t>()},
                                                              {{SAMPLEFORMAT_INT, 16}, tiffTypeOf<std::int16_t>()},
                                                              {{SAMPLEFORMAT_UINT, 32}, tiffTypeOf<std::uint32_t>()},
                                                              {{SAMPLEFORMAT_INT, 32}, tiffTypeOf<std::int32_t>()},
                                                              {{SAMPLEFORMAT_IEEEFP, 16}, half},
                                                              {{SAMPLEFORMAT_IEEEFP, 32}, tiffTypeOf<float>()},
                                                              {{SAMPLEFORMAT_IEEEFP, 64}, tiffTypeOf<double>()}};
    const auto bits = tiffField<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE);
    const auto found = types.find({tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT), bits});
    if (found == types.end()) {
        return fail("its samples of {} bits are of a kind that is not read. Save it with 8, 16 or 32", bits);
    }
    return found->second;
}

/// Strips are read as tiles that are as wide as the image.
Result<HeightRaster> readTiffSamples(TIFF* tiff, const GridRect& rect, const TiffSampleType& type,
                                     std::size_t fileBytes) {
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const std::uint32_t blocks = tiled ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
    const auto blockBytes = static_cast<std::size_t>(tiled ? TIFFTileSize(tiff) : TIFFStripSize(tiff));
    const std::size_t bestRatio = tiffField<std::uint16_t>(tiff, TIFFTAG_COMPRESSION) == COMPRESSION_NONE ? 1 : 40'000;
    bool isWhole = rect.area() * type.bytes <= fileBytes * bestRatio && blockBytes > 0 &&
                   blockBytes <= fileBytes * bestRatio && blockBytes <= limits::heightmapBytes;
    for (std::uint32_t block = 0; isWhole && block < blocks; ++block) {
        isWhole = TIFFGetStrileOffset(tiff, block) + TIFFGetStrileByteCount(tiff, block) <= fileBytes;
    }
    if (!isWhole) {
        return fail("it is cut short: it does not hold the {} × {} samples that its header says", rect.width(),
                    rect.depth());
    }
    const std::size_t blockWidth = tiled ? tiffField<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH) : rect.width();
    const bool interleaves = tiffField<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const std::size_t pixelBytes =
        type.bytes * (interleaves ? tiffField<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) : 1);
    const GridPoint size{
        static_cast<int>(std::min<std::size_t>(blockWidth, rect.width())),
        static_cast<int>(std::clamp<std::size_t>(blockBytes / (blockWidth * pixelBytes), 1, rect.depth()))};
    // It grows a row of blocks at a time, so a file that fails early has cost little.
    HeightRaster samples;
    samples.rect = rect;
    samples.values.reserve(rect.area());
    Bytes block(std::max(blockBytes, blockWidth * pixelBytes), '\0');
    for (GridPoint first; first.z < rect.depth(); first = {0, first.z + size.z}) {
        samples.values.resize(static_cast<std::size_t>(std::min(first.z + size.z, rect.depth())) * rect.width(),
                              noHeight);
        for (; first.x < rect.width(); first.x += size.x) {
            const std::uint32_t index =
                tiled ? TIFFComputeTile(tiff, first.x, first.z, 0, 0) : TIFFComputeStrip(tiff, first.z, 0);
            if (TIFFGetStrileByteCount(tiff, index) == 0 && tiled) {
                continue;
            }
            if ((tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, index, block.data(),
                                                                     static_cast<tmsize_t>(blockBytes)) < 0) {
                return fail("it is damaged at row {}", first.z);
            }
            GridRect{first, first + size - GridPoint{1, 1}}.within(rect).forEach([&](GridPoint p) {
                samples[p] = type.read(&block[((p.z - first.z) * blockWidth + (p.x - first.x)) * pixelBytes]);
            });
        }
    }
    return samples;
}

void flipRows(HeightRaster& samples) {
    for (int z = 0; z < samples.rect.depth() / 2; ++z) {
        std::swap_ranges(&samples[{0, z}], &samples[{0, z}] + samples.rect.width(),
                         &samples[{0, samples.rect.max.z - z}]);
    }
}

void applyGeoreference(TIFF* tiff, Heightmap& map) {
    const auto scale = tiffList<double>(tiff, geotiff::pixelScale, TIFF_DOUBLE);
    const auto tie = tiffList<double>(tiff, geotiff::tiePoint, TIFF_DOUBLE);
    const auto matrix = tiffList<double>(tiff, geotiff::transformation, TIFF_DOUBLE);
    const auto directory = tiffList<std::uint16_t>(tiff, geotiff::keyDirectory, TIFF_SHORT);
    std::map<int, int> keys;
    for (std::size_t at = 4; at + 3 < directory.size(); at += 4) {
        keys[directory[at]] = directory[at + 3];
    }
    if (scale.size() < 2 && matrix.size() < 8) {
        return;
    }
    const double southStep = scale.size() >= 2 ? scale[1] : -matrix[5];
    const Vec2 cell = scale.size() >= 2 ? glm::abs(Vec2(scale[0], scale[1]))
                                        : Vec2(std::hypot(matrix[0], matrix[4]), std::hypot(matrix[1], matrix[5]));
    const double top = tie.size() >= 6 ? tie[4] + tie[1] * southStep : matrix.size() >= 8 ? matrix[7] : 0;
    const double middle = top - southStep * map.samples.rect.depth() / 2;
    if (southStep < 0) {
        flipRows(map.samples);
    }
    map.inDegrees = keys.contains(geotiff::modelTypeKey)    ? keys[geotiff::modelTypeKey] == geotiff::geographicModel
                    : keys.contains(geotiff::geographicKey) ? !keys.contains(geotiff::projectedKey)
                                                            : cell.y < 0.01 && std::abs(middle) < 90;
    map.cellM = map.inDegrees ? groundSizeM(cell, middle) : cell * geotiff::unitM(keys[geotiff::linearUnitKey]);
    if (keys[geotiff::projectedKey] == geotiff::webMercator) {
        *map.cellM /= std::cosh(middle / 6'378'137);
    }
    map.fullScale.reset();
    const double verticalM = geotiff::unitM(keys[geotiff::verticalUnitKey]);
    for (float& value : map.samples.values) {
        value = value == std::numeric_limits<std::int16_t>::min() ? noHeight : static_cast<float>(value * verticalM);
    }
}

} // namespace

Result<Heightmap> readTiffHeights(const Path& file) {
    GLACIS_TRY(const std::size_t fileBytes, checkedFileSize(file, limits::heightmapBytes));
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    const auto keepQuiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepQuiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keepQuiet, nullptr);
    const std::unique_ptr<TIFF, void (*)(TIFF*)> owner(TIFFOpenExt(file.c_str(), "rm", options.get()), TIFFClose);
    TIFF* tiff = owner.get();
    if (tiff == nullptr) {
        return fail("it is damaged or cut short: its TIFF directory cannot be read");
    }
    GLACIS_TRY(const GridRect rect, checkedHeightmapSize(tiffField<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                                                         tiffField<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH)));
    GLACIS_TRY(const TiffSampleType type, tiffSampleType(tiff));
    const auto photometric = tiffField<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC);
    if (photometric > PHOTOMETRIC_PALETTE) {
        return fail("it is neither grey nor RGB. Save it as one of those");
    }
    Heightmap map{.fullScale = type.fullScale};
    GLACIS_TRY(map.samples, readTiffSamples(tiff, rect, type, fileBytes));
    if (tiffField<std::uint16_t>(tiff, TIFFTAG_ORIENTATION) == ORIENTATION_BOTLEFT) {
        flipRows(map.samples);
    }
    const auto noDataText = tiffList<char>(tiff, geotiff::noData, TIFF_ASCII);
    const std::optional<double> noData =
        parseNumber(std::string(noDataText.begin(), std::ranges::find(noDataText, '\0')));
    std::ranges::replace(map.samples.values, noData ? static_cast<float>(*noData) : noHeight, noHeight);
    applyGeoreference(tiff, map);
    if (map.fullScale) {
        fillGaps(map.samples);
        std::array<std::uint16_t*, 3> palette{};
        const bool hasPalette = photometric == PHOTOMETRIC_PALETTE && map.fullScale->min == 0 &&
                                TIFFGetField(tiff, TIFFTAG_COLORMAP, palette.data(), &palette[1], &palette[2]) != 0;
        for (float& value : map.samples.values) {
            value = std::isnan(value) ? 0 : value;
            value = hasPalette
                        ? static_cast<float>(palette[0][static_cast<std::size_t>(value)] * map.fullScale->max / 65'535)
                    : photometric == PHOTOMETRIC_MINISWHITE
                        ? static_cast<float>(map.fullScale->max + map.fullScale->min - value)
                        : value;
        }
    }
    return map;
}

} // namespace glacis
