#include "editor/import/heights/HeightReaders.h"

#include <png.h>

namespace glacis {
namespace {

/// libpng reports a fault by a long jump, so each step is run apart, with nothing on the stack to destroy.
class PngDecoder {
public:
    explicit PngDecoder(std::string_view bytes) : rest_(bytes) {
        const auto onFault = [](png_structp from, png_const_charp message) {
            static_cast<PngDecoder*>(png_get_error_ptr(from))->fault_ = message;
            png_longjmp(from, 1);
        };
        png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onFault, [](png_structp, png_const_charp) {});
        info = png_create_info_struct(png);
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_read_fn(png, &rest_, [](png_structp from, png_bytep out, std::size_t count) {
            auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(from));
            if (count > rest.size()) {
                png_error(from, "it ends too soon");
            }
            std::memcpy(out, rest.data(), count);
            rest.remove_prefix(count);
        });
    }
    ~PngDecoder() { png_destroy_read_struct(&png, &info, nullptr); }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;

    template <typename Step>
    Result<> run(Step step) {
        if (setjmp(png_jmpbuf(png)) != 0) {
            return fail("it is damaged or cut short: {}", fault_);
        }
        step();
        return {};
    }

    png_structp png = nullptr;
    png_infop info = nullptr;

private:
    std::string_view rest_;
    std::string fault_;
};

} // namespace

Result<Heightmap> readPngHeights(const Path& file) {
    GLACIS_TRY(const Bytes bytes, readFile(file, limits::heightmapBytes));
    PngDecoder decoder(bytes);
    png_structp png = decoder.png;
    png_infop info = decoder.info;
    GLACIS_CHECK(decoder.run([&] { png_read_info(png, info); }));
    GLACIS_TRY(const GridRect rect,
               checkedHeightmapSize(png_get_image_width(png, info), png_get_image_height(png, info)));
    constexpr std::size_t bestDeflateRatio = 1032;
    const auto rows = static_cast<std::size_t>(rect.depth());
    if (png_get_rowbytes(png, info) * rows > bytes.size() * bestDeflateRatio || bytes.rfind("IEND") == Bytes::npos) {
        return fail("it is cut short: it does not hold the {} × {} samples that its header says", rect.width(), rows);
    }
    int passes = 1;
    GLACIS_CHECK(decoder.run([&] {
        png_set_expand(png);
        passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
    }));
    const bool isWide = png_get_bit_depth(png, info) == 16;
    const std::size_t rowBytes = png_get_rowbytes(png, info);
    const std::size_t pixelBytes = rowBytes / static_cast<std::size_t>(rect.width());
    // Only an interlaced image needs all its rows at once.
    std::vector<png_byte> pixels(rowBytes * (passes > 1 ? rows : 1));
    Heightmap map{.fullScale = Range{0, isWide ? 65'535.0 : 255.0}};
    map.samples.rect = rect;
    map.samples.values.reserve(rect.area());
    for (int pass = 1; pass <= passes; ++pass) {
        for (std::size_t y = 0; y < rows; ++y) {
            png_bytep row = &pixels[y * rowBytes % pixels.size()];
            GLACIS_CHECK(decoder.run([&] { png_read_row(png, row, nullptr); }));
            for (std::size_t at = 0; pass == passes && at < rowBytes; at += pixelBytes) {
                map.samples.values.push_back(static_cast<float>(isWide ? row[at] * 256 + row[at + 1] : row[at]));
            }
        }
    }
    return map;
}

} // namespace glacis
