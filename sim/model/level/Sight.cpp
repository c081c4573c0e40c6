#include "sim/model/level/Sight.h"

namespace glacis {
namespace {

/// Nothing is seen through more crown than this, which is that of two or three trees.
constexpr double opaqueFoliageM = 12;

/// The height that cover reaches at each point, or NaN. Point p is sample p × step.
HeightRaster coverTops(const Level& level, const Terrain& ground, const GridRect& points, int step) {
    const double stepM = ground.cellM * step;
    HeightRaster topsM(points, noHeight);
    const auto isCover = [](const ObjectKind& kind) { return !kind.isTree() && kind.stopsShells; };
    forEachSolid(level, ground, {points.min * step, points.max * step}, isCover,
                 [&](const ObjectKind& kind, const Mat4& placement) {
                     forEachSurfacePoint(*kind.shape, placement, stepM / 2, [&](const Vec3& atM) {
                         if (const GridPoint point = nearestGridPoint(onMap(atM) / stepM); points.contains(point)) {
                             topsM[point] = std::fmax(topsM[point], static_cast<float>(atM.y));
                         }
                     });
                 });
    return topsM;
}

/// The height of the tallest crown over each point, or NaN.
HeightRaster crownTops(const Level& level, const Terrain& ground, const GridRect& points, int step) {
    const double stepM = ground.cellM * step;
    HeightRaster topsM(points, noHeight);
    forEachSolid(level, ground, {points.min * step, points.max * step}, &ObjectKind::isTree,
                 [&](const ObjectKind& kind, const Mat4& placement) {
                     const Vec3 footM = placement[3];
                     const Vec3 sizeM = kind.shape->boundsM.size() * glm::length(placement[1]);
                     // A crown fills less than its box.
                     const double radiusM = std::min(sizeM.x, sizeM.z) * 0.4;
                     GridRect{roundedDown((onMap(footM) - radiusM) / stepM),
                              roundedDown((onMap(footM) + radiusM) / stepM + 1.0)}
                         .within(points)
                         .forEach([&](GridPoint p) {
                             if (glm::distance(p.vec() * stepM, onMap(footM)) <= radiusM) {
                                 topsM[p] = std::fmax(topsM[p], static_cast<float>(footM.y + sizeM.y * 0.9));
                             }
                         });
                 });
    return topsM;
}

} // namespace

Viewshed viewshedFrom(const Level& level, const Terrain& ground, const Vec3& eyeM, double rangeM) {
    constexpr double mostPoints = 2100;
    const GridRect samples = ground.samplesAround(onMap(eyeM), rangeM).within(ground.extent());
    if (samples.empty()) {
        return {};
    }
    const auto step = static_cast<int>(std::ceil(std::max(samples.width(), samples.depth()) / mostPoints));
    const HeightRaster heights =
        readHeights(ground, {dividedDown(samples.min, step), dividedDown(samples.max, step)}, step);
    const HeightRaster coverM = coverTops(level, ground, heights.rect, step);
    const HeightRaster crownsM = crownTops(level, ground, heights.rect, step);
    Viewshed shed{ground.cellM * step, HeightRaster(heights.rect, noHeight), HeightRaster(heights.rect, noHeight)};
    const Vec2 eye = onMap(eyeM) / shed.stepM;

    // A line is followed to each point of the border, and keeps the steepest sight of the ground so far. A point
    // takes its answer from the line that passes nearest to it.
    Raster<float> missBy(heights.rect, 1);
    const auto follow = [&](GridPoint end) {
        const Vec2 way = end.vec() - eye;
        const int major = std::abs(way.x) > std::abs(way.y) ? 0 : 1;
        if (std::abs(way[major]) < 1e-6) {
            return;
        }
        const Vec2 stride = way / std::abs(way[major]);
        const double strideM = glm::length(stride) * shed.stepM;
        const double first =
            std::abs((way[major] > 0 ? std::floor(eye[major]) + 1 : std::ceil(eye[major]) - 1) - eye[major]);
        double horizon = -infinity;
        double woodHorizon = -infinity;
        double foliageM = 0;
        for (int count = 0; first + count < std::abs(way[major]) + 1e-6 && (first + count) * strideM <= rangeM;
             ++count) {
            const Vec2 at = eye + stride * (first + count);
            const double distanceM = (first + count) * strideM;
            const double groundM = bilinear(heights, at);
            const GridPoint point = heights.rect.clamped(nearestGridPoint(at));
            const auto miss = static_cast<float>(std::abs(at[1 - major] - point.vec()[1 - major]));
            if (!std::isnan(heights[point]) && miss < missBy[point]) {
                missBy[point] = miss;
                shed.hiddenM[point] = static_cast<float>(std::fmax(eyeM.y + horizon * distanceM - groundM, 0));
                shed.concealedM[point] =
                    static_cast<float>(std::fmax(eyeM.y + woodHorizon * distanceM - groundM, shed.hiddenM[point]));
            }
            horizon = std::fmax(horizon, (std::fmax(groundM, coverM[point]) - eyeM.y) / distanceM);
            if (const double crown = (crownsM[point] - eyeM.y) / distanceM; crown > horizon) {
                foliageM += strideM;
                woodHorizon = foliageM > opaqueFoliageM ? std::max(woodHorizon, crown) : woodHorizon;
            }
        }
    };
    const GridRect& rect = heights.rect;
    for (const GridRect& side : {GridRect{rect.min, {rect.max.x, rect.min.z}},
                                 {{rect.min.x, rect.max.z}, rect.max},
                                 {rect.min, {rect.min.x, rect.max.z}},
                                 {{rect.max.x, rect.min.z}, rect.max}}) {
        side.forEach(follow);
    }
    const GridPoint own = rect.clamped(nearestGridPoint(eye));
    shed.hiddenM[own] = shed.concealedM[own] = 0;
    return shed;
}

SightMap::SightMap(const Level& level, const Terrain& ground) {
    constexpr int mostPoints = 2100;
    const GridRect extent = ground.extent();
    const int step =
        std::max({std::max(extent.width(), extent.depth()) / mostPoints + 1, static_cast<int>(2 / ground.cellM), 1});
    stepM_ = step * ground.cellM;
    const HeightRaster heights =
        readHeights(ground, {dividedDown(extent.min, step), dividedDown(extent.max, step)}, step);
    const HeightRaster coverM = coverTops(level, ground, heights.rect, step);
    const HeightRaster crownsM = crownTops(level, ground, heights.rect, step);
    topsM_ = Raster<glm::vec2>(heights.rect);
    heights.rect.forEach([&](GridPoint p) { topsM_[p] = {std::fmax(heights[p], coverM[p]), crownsM[p]}; });
}

double SightMap::foliageM(const Vec3& fromM, const Vec3& toM) const {
    // The grid is too coarse to say what is right beside either end, and a tank sees out of the tree that it is under.
    constexpr double ownGroundM = 4;
    const double lengthM = glm::distance(onMap(fromM), onMap(toM));
    const int count = static_cast<int>((lengthM - 2 * ownGroundM) / stepM_);
    const Vec3 way = (toM - fromM) / std::max(lengthM, 1e-9);
    double throughM = 0;
    for (int i = 0; i <= count && lengthM > 2 * ownGroundM; ++i) {
        const Vec3 atM = fromM + way * (ownGroundM + i * stepM_);
        const glm::vec2 topM = topsM_.nearest(roundedDown(onMap(atM) / stepM_ + 0.5));
        if (atM.y < topM.x) {
            return infinity;
        }
        throughM += atM.y < topM.y ? stepM_ : 0;
    }
    return throughM;
}

bool SightMap::canSee(const Vec3& fromM, const Vec3& toM) const {
    // At close range, trunks hide nothing.
    constexpr double closeM = 60;
    const double throughM = foliageM(fromM, toM);
    return throughM <= opaqueFoliageM || (throughM < infinity && glm::distance(fromM, toM) < closeM);
}

SightLine lookAlong(const Level& level, const Terrain& ground, const Vec3& fromM, const Vec3& toM) {
    SightLine line{.clearM = glm::distance(fromM, toM)};
    const std::optional<Ray> ray = rayAlong(fromM, toM - fromM);
    if (!ray) {
        return line;
    }
    // A line that ends on the ground is not blocked by it there.
    if (const std::optional<double> groundM = distanceToGround(ground, *ray, line.clearM - 0.01)) {
        line = {SightLine::Blocker::Ground, *groundM};
    }
    for (const auto& [structure, distanceM] : structuresOnRay(ground, *ray, line.clearM)) {
        if (structure->kind.stopsShells) {
            line = {structure->role == Structure::Role::Building ? SightLine::Blocker::Building
                                                                 : SightLine::Blocker::Prop,
                    distanceM, line.trees};
            break;
        }
        line.trees += structure->kind.isTree() ? 1 : 0;
    }
    for (const ObjectHit& hit :
         objectsOnRay(level, ground, *ray, line.clearM, [](const ObjectKind&) { return true; })) {
        if (!findById(level.kinds, hit.object.instance.kind)->isTree()) {
            return {SightLine::Blocker::Prop, hit.distanceM, line.trees};
        }
        ++line.trees;
    }
    return line;
}

} // namespace glacis
