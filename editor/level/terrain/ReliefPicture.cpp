#include "editor/level/terrain/ReliefPicture.h"

namespace glacis {

Image drawRelief(const HeightRaster& heights) {
    const auto slopeAt = [&](GridPoint p) {
        return Vec2(heights.nearest({p.x + 1, p.z}) - heights.nearest({p.x - 1, p.z}),
                    heights.nearest({p.x, p.z + 1}) - heights.nearest({p.x, p.z - 1}));
    };
    double typicalSlope = 1e-9;
    heights.rect.forEach(
        [&](GridPoint p) { typicalSlope += glm::length(slopeAt(p)) / static_cast<double>(heights.rect.area()); });
    const Range range = rangeOf(heights);
    const std::array<Vec3, 4> tints{Vec3(78, 122, 96), Vec3(150, 165, 104), Vec3(190, 165, 125), Vec3(240, 238, 232)};
    Image image{heights.rect.width(), heights.rect.depth()};
    heights.rect.forEach([&](GridPoint p) {
        const double up = (heights[p] - range.min) / std::max(range.max - range.min, 1e-6) * 2.999;
        const auto band = static_cast<std::size_t>(up);
        const Vec2 slope = slopeAt(p) / typicalSlope * 0.4;
        const double light =
            std::max(glm::dot(glm::normalize(Vec3(-slope.x, 1, -slope.y)), glm::normalize(Vec3(-1, 1.3, -1))), 0.0);
        image.pixels.emplace_back(
            glm::min(glm::mix(tints[band], tints[band + 1], glm::fract(up)) * (0.3 + 0.85 * light), 255.0), 255);
    });
    return image;
}

} // namespace glacis
