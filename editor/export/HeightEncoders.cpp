#include "editor/export/HeightEncoders.h"

#include "editor/export/Outputs.h"

#include <png.h>
#include <tiffio.h>
#include <tinyexr.h>

#include <sstream>
#include <tiffio.hxx>

namespace glacis {

Result<Bytes> encodePngRows(const GridRect& samples, PngPixel pixel, const std::function<const void*(int row)>& rowAt) {
    // libpng's simple interface would add a gamma, which makes some programs bend the heights.
    Bytes bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    if (setjmp(png_jmpbuf(png)) != 0) {
        png_destroy_write_struct(&png, &info);
        return fail("cannot be encoded as PNG");
    }
    png_set_write_fn(
        png, &bytes,
        [](png_structp to, png_bytep data, std::size_t count) {
            static_cast<Bytes*>(png_get_io_ptr(to))->append(reinterpret_cast<const char*>(data), count);
        },
        [](png_structp) {});
    const bool isGrey = pixel == PngPixel::Grey16;
    png_set_IHDR(png, info, samples.width(), samples.depth(), isGrey ? 16 : 8,
                 isGrey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, 3);
    // Paint is mostly even, and packs well without the filters.
    png_set_filter(png, 0, isGrey ? PNG_ALL_FILTERS : PNG_FILTER_NONE);
    png_write_info(png, info);
    png_set_swap(png);
    for (int row = 0; row < samples.depth(); ++row) {
        png_write_row(png, static_cast<png_const_bytep>(rowAt(row)));
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

Result<Bytes> encodePng16(const Raster<std::uint16_t>& steps) {
    return encodePngRows(steps.rect, PngPixel::Grey16, [&](int row) { return &steps[{0, row}]; });
}

Bytes encodeRaw16(const Raster<std::uint16_t>& steps) {
    return {reinterpret_cast<const char*>(steps.values.data()), steps.values.size() * sizeof(std::uint16_t)};
}

Result<Bytes> encodeGeoTiff(const HeightRaster& heightsM, double cellM) {
    std::ostringstream out;
    std::unique_ptr<TIFF, void (*)(TIFF*)> owner(TIFFStreamOpen("heights", &out), TIFFClose);
    TIFF* tiff = owner.get();
    if (tiff == nullptr) {
        return fail("cannot be encoded as TIFF");
    }
    static std::string name = "GeoTIFF";
    static const std::array<TIFFFieldInfo, 3> geoFields{
        {{33'550, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
         {33'922, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, name.data()},
         {34'735, -1, -1, TIFF_SHORT, FIELD_CUSTOM, 1, 1, name.data()}}};
    TIFFMergeFieldInfo(tiff, geoFields.data(), geoFields.size());
    const std::array<double, 3> scale{cellM, cellM, 0};
    const std::array<double, 6> tiePoint{};
    // A projection of our own, with values at points, in metres.
    const std::array<std::uint16_t, 16> keys{1, 1, 0, 3, 1024, 0, 1, 32'767, 1025, 0, 1, 2, 3076, 0, 1, 9001};
    TIFFSetField(tiff, geoFields[0].field_tag, int{scale.size()}, scale.data());
    TIFFSetField(tiff, geoFields[1].field_tag, int{tiePoint.size()}, tiePoint.data());
    TIFFSetField(tiff, geoFields[2].field_tag, int{keys.size()}, keys.data());
    for (const auto& [tag, value] :
         std::initializer_list<std::pair<ttag_t, int>>{{TIFFTAG_IMAGEWIDTH, heightsM.rect.width()},
                                                       {TIFFTAG_IMAGELENGTH, heightsM.rect.depth()},
                                                       {TIFFTAG_BITSPERSAMPLE, 32},
                                                       {TIFFTAG_SAMPLESPERPIXEL, 1},
                                                       {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP},
                                                       {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                                                       {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                                       {TIFFTAG_ROWSPERSTRIP, 16}}) {
        TIFFSetField(tiff, tag, value);
    }
    TIFFSetField(tiff, TIFFTAG_SOFTWARE, softwareMark(OutputKind::Heightmap).c_str());
    for (int z = 0; z < heightsM.rect.depth(); ++z) {
        std::vector<float> row(&heightsM[{0, z}], &heightsM[{0, z}] + heightsM.rect.width());
        if (TIFFWriteScanline(tiff, row.data(), z) < 0) {
            return fail("cannot be encoded as TIFF");
        }
    }
    owner.reset();
    return std::move(out).str();
}

Result<Bytes> encodeExr(const HeightRaster& heightsM) {
    // Red is the channel that engines read.
    EXRChannelInfo channel{.name = "R"};
    int type = TINYEXR_PIXELTYPE_FLOAT;
    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = 1;
    header.channels = &channel;
    header.pixel_types = header.requested_pixel_types = &type;
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    std::string mark = softwareMark(OutputKind::Heightmap);
    EXRAttribute software{"software", "string", reinterpret_cast<unsigned char*>(mark.data()),
                          static_cast<int>(mark.size())};
    header.num_custom_attributes = 1;
    header.custom_attributes = &software;
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<float*>(heightsM.values.data()));
    EXRImage image;
    InitEXRImage(&image);
    image.num_channels = 1;
    image.images = &pixels;
    image.width = heightsM.rect.width();
    image.height = heightsM.rect.depth();
    unsigned char* memory = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&image, &header, &memory, nullptr);
    const std::unique_ptr<unsigned char, void (*)(void*)> owner(memory, std::free);
    if (size == 0) {
        return fail("cannot be encoded as EXR");
    }
    return Bytes(reinterpret_cast<const char*>(memory), size);
}

Bytes encodeAsc(const HeightRaster& heightsM, double cellM) {
    constexpr std::string_view missing = "-999999";
    Bytes text = fmt::format("ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0\ncellsize {}\nNODATA_value {}\n",
                             heightsM.rect.width(), heightsM.rect.depth(), cellM, missing);
    heightsM.rect.forEach([&](GridPoint p) {
        text += std::isnan(heightsM[p]) ? std::string(missing) : fmt::format("{:.3f}", heightsM[p]);
        text += p.x == heightsM.rect.max.x ? '\n' : ' ';
    });
    return text;
}

} // namespace glacis
