#include "sim/model/level/Mobility.h"

namespace glacis {

double steepestGrade(const Specs& specs, const Traction& traction) {
    const double rolling = traction.rollingResistance;
    // On a slope of angle a, it must match sin a + rolling × cos a.
    const double pull = gearAt(specs, 0).pull;
    const double byGrip = traction.grip - rolling;
    const double share = pull / std::sqrt(1 + rolling * rolling);
    return std::max(share >= 1 ? byGrip : std::min(byGrip, std::tan(std::asin(share) - std::atan(rolling))), 0.0);
}

Raster<float> climbEffort(const Level& level, const Terrain& ground, const Specs& specs, const GridRect& points,
                          int step) {
    const HeightRaster heights = readHeights(ground, points.grown(1), step);
    const Raster<SurfaceMix> paint = readPaint(ground, points, step);
    std::array<double, limits::surfaces> grades{};
    std::ranges::generate(grades, [&, index = 0]() mutable {
        return steepestGrade(specs, level.surfaces[static_cast<Surface>(index++)]);
    });
    Raster<float> effort(points, noHeight);
    points.forEach([&](GridPoint p) {
        const float here = heights[p];
        if (std::isnan(here)) {
            return;
        }
        // The steeper side counts, so that the top and the foot of a step are not averaged away.
        const auto riseM = [&](GridPoint axis) {
            return std::fmax(std::fmax(std::abs(heights[p + axis] - here), std::abs(heights[p - axis] - here)), 0);
        };
        double limit = 1e-6;
        paint[p].forEach(
            [&](Surface surface, int weight) { limit += grades[static_cast<std::size_t>(surface)] * weight / 255; });
        const double grade = glm::length(Vec2(riseM({1, 0}), riseM({0, 1}))) / (ground.cellM * step);
        effort[p] = static_cast<float>(waterDepthAt(level, ground, atHeight(p.vec() * (ground.cellM * step), here)) >
                                               specs.wadingDepthM
                                           ? infinity
                                           : grade / limit);
    });
    return effort;
}

std::optional<Transform> standOn(const Terrain& ground, const Vec2& atM, double headingDeg, const Vec2& footprintM) {
    const std::optional<double> middleM = heightAt(ground, atM);
    if (!middleM) {
        return std::nullopt;
    }
    const Mat3 level = rotationToHeading(headingDeg);
    const Vec2 halfM = glm::max(footprintM * 0.4, 0.1);
    double meanM = 0;
    Vec2 grade(0);
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        const double heightM = heightAt(ground, atM + onMap(level * atHeight(corner * halfM, 0))).value_or(*middleM);
        meanM += heightM / 4;
        grade += corner * (heightM - *middleM) / (halfM * 4.0);
    }
    const Vec3 ahead = glm::normalize(level[2] + axisY * grade.y);
    const Vec3 up = glm::normalize(glm::cross(ahead, level[0] + axisY * grade.x));
    return Transform{{glm::cross(up, ahead), up, ahead}, atHeight(atM, std::max(meanM, *middleM))};
}

} // namespace glacis
