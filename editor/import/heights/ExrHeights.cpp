#include "editor/import/heights/HeightReaders.h"
#include "sim/core/Text.h"

#include <tinyexr.h>

namespace glacis {
namespace {

tl::unexpected<Error> exrFailure(const char* message) {
    const std::string cause = message != nullptr ? asUtf8(trimmed(message)) : "no cause given";
    FreeEXRErrorMessage(message);
    return fail("it is damaged, cut short, or of a kind of EXR that is not read, such as DWA or PXR24 ({})", cause);
}

/// Picks the red channel, or else luminance, or else the first channel that is not alpha.
int heightChannel(const EXRHeader& header) {
    const std::span channels(header.channels, static_cast<std::size_t>(header.num_channels));
    const auto rank = [](const EXRChannelInfo& channel) {
        const std::string_view name = channel.name;
        return name == "R" || name.ends_with(".R") ? 0 : name == "Y" ? 1 : name == "A" ? 3 : 2;
    };
    return static_cast<int>(std::ranges::min_element(channels, {}, rank) - channels.begin());
}

} // namespace

Result<Heightmap> readExrHeights(const Path& file) {
    GLACIS_TRY(const Bytes bytes, readFile(file, limits::heightmapBytes));
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    EXRVersion version{};
    if (ParseEXRVersionFromMemory(&version, data, bytes.size()) != TINYEXR_SUCCESS || version.multipart != 0 ||
        version.non_image != 0) {
        return fail("it is cut short, or is a deep or multi-part EXR, which is not read");
    }
    EXRHeader header;
    InitEXRHeader(&header);
    const std::unique_ptr<EXRHeader, int (*)(EXRHeader*)> headerOwner(&header, FreeEXRHeader);
    const char* message = nullptr;
    if (ParseEXRHeaderFromMemory(&header, &version, data, bytes.size(), &message) != TINYEXR_SUCCESS) {
        return exrFailure(message);
    }
    const EXRBox2i& window = header.data_window;
    GLACIS_TRY(const GridRect rect,
               checkedHeightmapSize(window.max_x + 1.0 - window.min_x, window.max_y + 1.0 - window.min_y));
    // Reject a header that claims more samples than the file's compression could hold.
    const std::size_t bestRatio = header.compression_type == TINYEXR_COMPRESSIONTYPE_NONE ? 1 : 4000;
    if (header.num_channels < 1 ||
        rect.area() * 2 * static_cast<std::size_t>(header.num_channels) > bytes.size() * bestRatio) {
        return fail("it is cut short: it does not hold the {} × {} samples that its header says", rect.width(),
                    rect.depth());
    }
    const int channel = heightChannel(header);
    if (header.pixel_types[channel] == TINYEXR_PIXELTYPE_UINT) {
        return fail("it holds whole numbers, and only an EXR of floats is read");
    }
    header.requested_pixel_types[channel] = TINYEXR_PIXELTYPE_FLOAT;
    // The line order says only how the blocks are stored, and the library would flip the picture for it.
    header.line_order = 0;
    EXRImage image;
    InitEXRImage(&image);
    // On a failure the library frees this many channels, and has not yet counted them itself.
    image.num_channels = header.num_channels;
    if (LoadEXRImageFromMemory(&image, &header, data, bytes.size(), &message) != TINYEXR_SUCCESS) {
        return exrFailure(message);
    }
    const std::unique_ptr<EXRImage, int (*)(EXRImage*)> imageOwner(&image, FreeEXRImage);
    Heightmap map{.samples = HeightRaster(rect, noHeight)};
    const auto copy = [&](const unsigned char* pixels, GridPoint first, GridPoint size) {
        const auto* values = reinterpret_cast<const float*>(pixels);
        GridRect{first, first + size - GridPoint{1, 1}}.within(rect).forEach([&](GridPoint p) {
            map.samples[p] = values[static_cast<std::ptrdiff_t>(p.z - first.z) * size.x + p.x - first.x];
        });
    };
    if (header.tiled == 0) {
        copy(image.images[channel], {}, {rect.width(), rect.depth()});
    }
    for (const EXRTile& tile : std::span(image.tiles, static_cast<std::size_t>(image.num_tiles))) {
        copy(tile.images[channel], {tile.offset_x * header.tile_size_x, tile.offset_y * header.tile_size_y},
             {header.tile_size_x, header.tile_size_y});
    }
    return map;
}

} // namespace glacis
