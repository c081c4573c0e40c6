#include "editor/import/gdal/GdalHeights.h"

#include "editor/import/gdal/ColourHeights.h"
#include "editor/import/gdal/Georeference.h"
#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

namespace glacis {
namespace {

/// Reads a band a row at a time, so a file that fails early has used little memory.
template <typename Value>
Result<std::vector<Value>> readBand(GDALRasterBand& band, GDALDataType type) {
    const auto width = static_cast<std::size_t>(band.GetXSize());
    std::vector<Value> values;
    values.reserve(width * static_cast<std::size_t>(band.GetYSize()));
    for (int row = 0; row < band.GetYSize(); ++row) {
        values.resize(values.size() + width);
        if (band.RasterIO(GF_Read, 0, row, band.GetXSize(), 1, &values[values.size() - width], band.GetXSize(), 1, type,
                          0, 0, nullptr) != CE_None) {
            return damagedFile();
        }
    }
    return values;
}

std::string structureOf(GDALMajorObject& object, const char* key) {
    const char* value = object.GetMetadataItem(key, "IMAGE_STRUCTURE");
    return value != nullptr ? value : "";
}

/// The least and the greatest value that a band of whole numbers can hold.
std::optional<Range> fullScaleOf(GDALRasterBand& band) {
    const GDALDataType type = band.GetRasterDataType();
    if (GDALDataTypeIsInteger(type) == 0) {
        return std::nullopt;
    }
    const double count = std::exp2(parseNumber(structureOf(band, "NBITS")).value_or(GDALGetDataTypeSizeBits(type)));
    return GDALDataTypeIsSigned(type) != 0 || structureOf(band, "PIXELTYPE") == "SIGNEDBYTE"
               ? Range{-count / 2, count / 2 - 1}
               : Range{0, count - 1};
}

/// Reads the first band, applying its palette, or combining it with the green and blue bands of a colour image.
Result<> readSamples(GDALDataset& raster, std::optional<ColourEncoding> encoding, Heightmap& map) {
    GDALRasterBand& band = *raster.GetRasterBand(1);
    std::vector<float>& values = map.samples.values;
    GLACIS_TRY(values, readBand<float>(band, GDT_Float32));
    map.fullScale = fullScaleOf(band);
    std::vector<float> green;
    std::vector<float> blue;
    if (structureOf(band, "PIXELTYPE") == "SIGNEDBYTE") {
        std::ranges::for_each(values, [](float& value) { value -= value > 127 ? 256 : 0; });
    } else if (structureOf(raster, "MINISWHITE") == "YES" && map.fullScale) {
        std::ranges::for_each(
            values, [&](float& value) { value = static_cast<float>(map.fullScale->max + map.fullScale->min - value); });
    } else if (const GDALColorTable* palette = band.GetColorTable()) {
        map.fullScale = {0, 255};
        for (float& value : values) {
            const GDALColorEntry* found = palette->GetColorEntry(static_cast<int>(value));
            const GDALColorEntry colour = found != nullptr ? *found : GDALColorEntry{};
            value = colour.c1;
            green.push_back(colour.c2);
            blue.push_back(colour.c3);
        }
    } else if (raster.GetRasterCount() >= 3 && band.GetColorInterpretation() == GCI_RedBand) {
        GLACIS_TRY(green, readBand<float>(*raster.GetRasterBand(2), GDT_Float32));
        GLACIS_TRY(blue, readBand<float>(*raster.GetRasterBand(3), GDT_Float32));
    }
    if (green.empty() && encoding && encoding != ColourEncoding::Grey) {
        return fail("it is not in colour, so it cannot be {}", nameOf(*encoding));
    }
    return green.empty() ? Result<>() : decodeColours(map, green, blue, encoding);
}

/// Voids may be a no-data value, a mask, an alpha band, or blocks that the file leaves out.
Result<> markVoids(GDALDataset& raster, HeightRaster& samples) {
    GDALRasterBand& band = *raster.GetRasterBand(1);
    const auto clearWhereZero = [&](const auto& mask) {
        // If the whole image is transparent, its alpha means something else.
        const bool isClear = std::ranges::all_of(mask, [](auto value) { return value == 0; });
        for (std::size_t i = 0; i < mask.size() && (!isClear || band.GetMaskFlags() == GMF_NODATA); ++i) {
            samples.values[i] = mask[i] == 0 ? noHeight : samples.values[i];
        }
    };
    if (GDALRasterBand& last = *raster.GetRasterBand(raster.GetRasterCount());
        &last != &band && last.GetColorInterpretation() == GCI_AlphaBand) {
        GLACIS_CHECK(readBand<float>(last, GDT_Float32).map(clearWhereZero));
    }
    // The no-data value of one channel says nothing of a colour.
    if (band.GetMaskFlags() == GMF_PER_DATASET ||
        (band.GetMaskFlags() == GMF_NODATA && band.GetColorInterpretation() != GCI_RedBand)) {
        GLACIS_CHECK(readBand<std::uint8_t>(*band.GetMaskBand(), GDT_Byte).map(clearWhereZero));
    }
    GridPoint size;
    band.GetBlockSize(&size.x, &size.z);
    GridRect{{}, {samples.rect.max.x / size.x, samples.rect.max.z / size.z}}.forEach([&](GridPoint block) {
        const GridPoint first{block.x * size.x, block.z * size.z};
        const GridRect rect = GridRect{first, first + size - GridPoint{1, 1}}.within(samples.rect);
        if (band.GetDataCoverageStatus(first.x, first.z, rect.width(), rect.depth()) ==
            GDAL_DATA_COVERAGE_STATUS_EMPTY) {
            rect.forEach([&](GridPoint p) { samples[p] = noHeight; });
        }
    });
    // By convention these values mark a void, even in files that do not declare them.
    int saysNoData = 0;
    band.GetNoDataValue(&saysNoData);
    std::ranges::replace(samples.values, hasDriver(raster, "AAIGrid") && saysNoData == 0 ? -9999.0F : -32'768.0F,
                         noHeight);
    return {};
}

/// Turns the values into metres, where the file says what they are.
void applyUnits(GDALDataset& raster, Heightmap& map) {
    GDALRasterBand& band = *raster.GetRasterBand(1);
    const bool isPicture =
        hasDriver(raster, "PNG") || band.GetColorTable() != nullptr || band.GetColorInterpretation() == GCI_RedBand;
    const bool isScaled = band.GetScale() != 1 || band.GetOffset() != 0;
    if (isPicture && !isScaled) {
        return;
    }
    const std::optional<double> unitM = verticalUnitM(raster, map.warnings);
    for (float& value : map.samples.values) {
        value = static_cast<float>((value * band.GetScale() + band.GetOffset()) * unitM.value_or(1));
    }
    if (unitM || isScaled) {
        map.fullScale.reset();
    }
    // Paint programs write unsigned values with no georeference.
    map.isLikelyMetres = map.fullScale && (map.cellM || map.fullScale->min < 0);
}

} // namespace

Result<Heightmap> readGdalHeights(const Path& file, std::optional<ColourEncoding> encoding) {
    Heightmap map;
    GLACIS_TRY(const GDALDatasetUniquePtr raster, openRaster(file, map.warnings));
    GLACIS_TRY(map.samples.rect, checkedHeightmapSize(raster->GetRasterXSize(), raster->GetRasterYSize()));
    GLACIS_CHECK(readSamples(*raster, encoding, map));
    GLACIS_CHECK(markVoids(*raster, map.samples));
    GLACIS_CHECK(applyGeoreference(*raster, map));
    applyUnits(*raster, map);
    return map;
}

} // namespace glacis
