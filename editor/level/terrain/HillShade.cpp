#include "editor/level/terrain/HillShade.h"

namespace glacis {

namespace {

/// The height below which each point is in a hill's shadow. It sweeps away from the sun, a line of points at a time.
HeightRaster shadowHeights(const HeightRaster& heights, const Vec3& towardSun, double stepM) {
    const int major = std::abs(towardSun.x) > std::abs(towardSun.z) ? 0 : 1;
    const Vec2 back = onMap(towardSun) / std::abs(onMap(towardSun)[major]);
    const double dropM = glm::length(back) * stepM * towardSun.y / glm::length(onMap(towardSun));
    const glm::ivec2 size(heights.rect.width(), heights.rect.depth());
    HeightRaster topsM = heights;
    HeightRaster shadowsM(heights.rect, limits::heightM.min);
    for (int line = 1; line < size[major]; ++line) {
        glm::ivec2 at(back[major] > 0 ? size[major] - 1 - line : line);
        for (at[1 - major] = 0; at[1 - major] < size[1 - major]; ++at[1 - major]) {
            const GridPoint p = heights.rect.min + GridPoint{at.x, at.y};
            shadowsM[p] = static_cast<float>(bilinear(topsM, p.vec() + back) - dropM);
            topsM[p] = std::max(topsM[p], shadowsM[p]);
        }
    }
    return shadowsM;
}

} // namespace

std::shared_ptr<const HillShade> shadeHills(const Terrain& ground, const Vec3& towardSun) {
    constexpr int mostPoints = 400;
    const GridRect extent = ground.extent();
    const int step = std::max(extent.width(), extent.depth()) / mostPoints + 1;
    HeightRaster heights = readHeights(ground, {dividedDown(extent.min, step), dividedDown(extent.max, step)}, step);
    const Range rangeM = rangeOf(heights);
    if (rangeM.min > rangeM.max) {
        return std::make_shared<const HillShade>(HillShade{{1, 1, {{255, 255, 128, 128}}}});
    }
    std::ranges::replace_if(
        heights.values, [](float heightM) { return std::isnan(heightM); }, static_cast<float>(rangeM.min));
    const double stepM = step * ground.cellM;
    const HeightRaster shadowsM = shadowHeights(heights, towardSun, stepM);
    const HeightRaster aroundM = blurred(heights, 9);
    const double spanM = std::max(rangeM.max - rangeM.min, 20.0);
    HillShade shade{{heights.rect.width(), heights.rect.depth()}, heights.rect.min.vec() * stepM, stepM};
    heights.rect.forEach([&](GridPoint p) {
        const auto lightAt = [&](double aboveM) {
            return 1 - glm::smoothstep(0.0, 0.3 * stepM + 0.5, shadowsM[p] - heights[p] - aboveM);
        };
        const double crest = (heights[p] - aroundM[p]) / spanM * 30;
        shade.image.pixels.emplace_back(glm::dvec4(lightAt(0), lightAt(12), 0.5 + 0.5 * crest / (1 + std::abs(crest)),
                                                   0.5 + (heights[p] - (rangeM.min + rangeM.max) / 2) / spanM) *
                                        255.0);
    });
    return std::make_shared<const HillShade>(std::move(shade));
}

} // namespace glacis
