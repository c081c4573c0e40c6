#include "editor/import/gdal/ColourHeights.h"

namespace glacis {
namespace {

constexpr Range earthM{-11'000, 8900};

struct Channels {
    std::span<const float> red;
    std::span<const float> green;
    std::span<const float> blue;

    /// Tiles are black where they have no data.
    float heightM(std::size_t i, ColourEncoding encoding) const {
        const double packed = 65'536.0 * red[i] + 256.0 * green[i] + blue[i];
        return packed == 0 ? noHeight
                           : static_cast<float>(encoding == ColourEncoding::TerrainRgb ? packed / 10 - 10'000
                                                                                       : packed / 256 - 32'768);
    }

    bool areGrey(double tolerance) const {
        for (std::size_t i = 0; i < red.size(); ++i) {
            if (std::abs(red[i] - green[i]) > tolerance || std::abs(red[i] - blue[i]) > tolerance) {
                return false;
            }
        }
        return true;
    }

    /// Whether the encoding gives plausible heights. Real tiles have a few outliers. An image that uses only its red
    /// channel would climb in great steps, and one that uses only blue would lie wholly in the deepest trench.
    bool fit(ColourEncoding encoding) const {
        std::size_t wild = 0;
        float highestM = noHeight;
        bool redVaries = false;
        bool restVaries = false;
        for (std::size_t i = 0; i < red.size(); ++i) {
            const float metres = heightM(i, encoding);
            wild += std::isnan(metres) || earthM.contains(metres) ? 0 : 1;
            highestM = std::fmax(highestM, metres);
            redVaries = redVaries || red[i] != red[0];
            restVaries = restVaries || green[i] != green[0] || blue[i] != blue[0];
        }
        return wild <= red.size() / 1000 && highestM > -9000 && (restVaries || !redVaries);
    }
};

} // namespace

Result<> decodeColours(Heightmap& map, std::span<const float> green, std::span<const float> blue,
                       std::optional<ColourEncoding> encoding) {
    const Channels channels{map.samples.values, green, blue};
    const bool hasBytes = map.fullScale == Range{0, 255};
    if (!encoding && channels.areGrey(map.fullScale ? map.fullScale->max / 100 : 0)) {
        return {};
    }
    for (const ColourEncoding tiles : {ColourEncoding::TerrainRgb, ColourEncoding::Terrarium}) {
        encoding = !encoding && hasBytes && channels.fit(tiles) ? tiles : encoding;
    }
    map.lacksEncoding = !encoding;
    if (!encoding || encoding == ColourEncoding::Grey) {
        return {};
    }
    if (!hasBytes) {
        return fail("{} needs an image of 8 bits a channel", nameOf(*encoding));
    }
    for (std::size_t i = 0; i < map.samples.values.size(); ++i) {
        const float heightM = channels.heightM(i, *encoding);
        map.samples.values[i] = earthM.contains(heightM) ? heightM : noHeight;
    }
    map.fullScale.reset();
    return {};
}

} // namespace glacis
