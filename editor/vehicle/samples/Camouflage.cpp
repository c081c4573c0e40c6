#include "editor/vehicle/samples/Camouflage.h"

#include "editor/core/Image.h"
#include "sim/core/Random.h"

namespace glacis {
namespace {

/// Smooth noise from -0.5 to 0.5, which repeats after `cells` cells in each direction.
class TilingNoise {
public:
    TilingNoise(int cells, Random& random) : cells_(cells), values_(static_cast<std::size_t>(cells) * cells) {
        for (double& value : values_) {
            value = random.between(-0.5, 0.5);
        }
    }

    double at(const Vec2& uv) const {
        const Vec2 scaled = glm::fract(uv) * static_cast<double>(cells_);
        const glm::ivec2 cell = scaled;
        const Vec2 blend = glm::smoothstep(0.0, 1.0, glm::fract(scaled));
        const auto row = [&](int y) { return glm::mix(value(cell.x, y), value(cell.x + 1, y), blend.x); };
        return glm::mix(row(cell.y), row(cell.y + 1), blend.y);
    }

private:
    double value(int x, int y) const { return values_[static_cast<std::size_t>(y % cells_) * cells_ + x % cells_]; }

    int cells_;
    std::vector<double> values_;
};

} // namespace

Texture makeCamouflage(const Vec3& base, const Vec3& firstPatch, const Vec3& secondPatch) {
    constexpr int side = 384;
    Random random(3);
    const TilingNoise patches(8, random);
    const TilingNoise edges(21, random);
    const TilingNoise grain(120, random);
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 uv = Vec2(x, y) / static_cast<double>(side);
            // Shearing by a whole tile slants the patches, and still tiles.
            const double field = patches.at({uv.x + uv.y, uv.y}) + edges.at(uv) * 0.3;
            Vec3 colour = glm::mix(base, firstPatch, glm::smoothstep(0.1, 0.17, field));
            colour = glm::mix(colour, secondPatch, glm::smoothstep(0.16, 0.23, -field));
            colour *= 1 + edges.at(uv * 2.0) * 0.09 + grain.at(uv) * 0.07;
            image.pixels.emplace_back(glm::clamp(colour, 0.0, 255.0), 255);
        }
    }
    return {"paint.png", std::make_shared<Bytes>(encodePng(image))};
}

} // namespace glacis
