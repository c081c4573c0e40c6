#include "editor/level/terrain/GroundPicture.h"

#include "sim/core/Noise.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

/// Returns the fraction of each point that trees shade, in a raster that starts at 0, 0.
Raster<float> treeShade(const Terrain& ground, const GroundStyle& style, const SampleLattice& lattice,
                        const GridRect& points) {
    Raster<float> shade(points, 0);
    const GridRect samples{{lattice.columns[1], lattice.rows[1]}, {lattice.columns.end()[-2], lattice.rows.end()[-2]}};
    const double coarseM = lattice.step * ground.cellM;
    // The points whose samples lie between two distances.
    const auto between = [&](const std::vector<int>& line, double fromM, double toM) {
        const auto indexOf = [&](double atM) {
            return static_cast<int>(std::lower_bound(line.begin() + 1, line.end() - 1, atM / ground.cellM) -
                                    line.begin()) -
                   1;
        };
        return std::pair(indexOf(fromM), indexOf(toM) - 1);
    };
    const Vec2 cast = -onMap(style.towardSun) / std::max(style.towardSun.y, 0.6);
    std::pair<KindId, const CrownShade*> last;
    forEachObject(
        ground, style.crowns.empty() ? GridRect{} : samples.grown(static_cast<int>(style.reachM() / ground.cellM) + 1),
        [&](const LevelObject& object) {
            if (object.instance.kind != last.first) {
                const auto found = style.crowns.find(object.instance.kind);
                last = {object.instance.kind, found != style.crowns.end() ? &found->second : nullptr};
            }
            if (last.second == nullptr) {
                return;
            }
            const double scale = std::min(object.instance.scale, 1.5F);
            const double ownM = last.second->radiusM * scale;
            // A crown that is smaller than a point's square shades only part of it.
            const double radiusM = std::max(ownM, coarseM * 0.9);
            const double strength = ownM * ownM / (radiusM * radiusM) * 1.5;
            const Vec2 centreM = object.atM(ground) + cast * (last.second->heightM * scale);
            const auto [west, east] = between(lattice.columns, centreM.x - radiusM, centreM.x + radiusM);
            const auto [north, south] =
                west <= east ? between(lattice.rows, centreM.y - radiusM, centreM.y + radiusM) : std::pair(0, -1);
            GridRect{{west, north}, {east, south}}.forEach([&](GridPoint p) {
                const Vec2 offset =
                    (Vec2(lattice.columns.begin()[p.x + 1], lattice.rows.begin()[p.z + 1]) * ground.cellM - centreM) /
                    radiusM;
                shade[p] += static_cast<float>(std::max(1 - glm::dot(offset, offset), 0.0) * strength);
            });
        });
    return shade;
}

/// Reads several paint samples for each point, since at wide steps a single sample would break a road into dashes.
std::vector<Raster<SurfaceMix>> paintAround(const Terrain& ground, const SampleLattice& lattice) {
    const auto step = static_cast<int>(lattice.step);
    std::vector<Raster<SurfaceMix>> taps{readPaint(ground, lattice.columns, lattice.rows)};
    for (const GridPoint side : step >= 3 ? gridSides : std::span<const GridPoint>()) {
        const GridPoint shift = side * (step / 3);
        const GridRect extent = ground.extent();
        SampleLattice moved = lattice;
        std::ranges::for_each(moved.columns, [&](int& x) { x = std::clamp(x + shift.x, extent.min.x, extent.max.x); });
        std::ranges::for_each(moved.rows, [&](int& z) { z = std::clamp(z + shift.z, extent.min.z, extent.max.z); });
        taps.push_back(readPaint(ground, moved.columns, moved.rows));
    }
    return taps;
}

/// Returns the overlay's mean colour around a point, premultiplied and in the screen's colour space.
glm::dvec4 overlayAround(const GroundOverlay& groundOverlay, const Vec2& pointM, double stepM) {
    const int reach = stepM > groundOverlay.stepM * 1.5 ? 1 : 0;
    glm::dvec4 sum(0);
    GridRect{{}, {}}.grown(reach).forEach([&](GridPoint tap) {
        const glm::dvec4 colour =
            glm::dvec4(groundOverlay.keys[groundOverlay.answerAt(pointM + tap.vec() * stepM / 3.0)].colour) / 255.0;
        sum += glm::dvec4(Vec3(colour), 1) * colour.a;
    });
    return sum / (reach > 0 ? 9.0 : 1.0);
}

} // namespace

GroundStyle GroundStyle::of(const Level& level, const LayerSet& hidden, SharedGroundOverlay groundOverlay) {
    GroundStyle style{
        .groundOverlay = std::move(groundOverlay), .surfaces = level.surfaces, .towardSun = level.sky.towardSun()};
    for (const ObjectKind& kind : level.kinds) {
        if (const Vec3 sizeM = kind.shape->boundsM.size(); kind.isTree() && !hidden.has(LevelLayer::Trees)) {
            style.crowns[kind.id] = {(sizeM.x + sizeM.z) * 0.3, sizeM.y * 0.36};
        }
    }
    return style;
}

double GroundStyle::reachM() const {
    double farthestM = 0;
    for (const auto& [kind, crown] : crowns) {
        farthestM = std::max(farthestM, (crown.radiusM + crown.heightM * 1.4) * 1.5);
    }
    return std::min(farthestM, 100.0);
}

GroundPicture paintGround(const Terrain& ground, const GroundStyle& style, const SampleLattice& lattice,
                          const StalePicture& stale) {
    const std::vector<Raster<SurfaceMix>> taps = paintAround(ground, lattice);
    GroundPicture picture{readHeights(ground, lattice.columns, lattice.rows), taps.front(),
                          readWater(ground, lattice.columns, lattice.rows)};
    const HeightRaster& heights = picture.heightsM;
    const GridRect points = GridRect::ofSize(heights.rect.width() - 2, heights.rect.depth() - 2);
    const Raster<float> shade = treeShade(ground, style, lattice, points);
    const double stepM = lattice.step * ground.cellM;
    picture.image = stale.image != nullptr ? *stale.image : Image{points.width(), points.depth()};
    picture.image.pixels.resize(points.area());
    const auto colourAt = [&](GridPoint point) {
        const GridPoint p = point + GridPoint{1, 1};
        const auto grade = [&](GridPoint axis, const int* line) {
            const int ahead = std::isnan(heights[p + axis]) ? 0 : 1;
            const int behind = std::isnan(heights[p - axis]) ? 0 : -1;
            const double riseM = heights[p + axis * ahead] - heights[p + axis * behind];
            return std::isnan(riseM) ? 0 : riseM / (std::max(line[ahead] - line[behind], 1) * ground.cellM);
        };
        const int* column = &lattice.columns[static_cast<std::size_t>(p.x)];
        const int* row = &lattice.rows[static_cast<std::size_t>(p.z)];
        // Gentle slopes are lit as if steeper, since a fold that hides a tank should be seen.
        const Vec2 rise(grade({1, 0}, column), grade({0, 1}, row));
        const Vec3 normal = glm::normalize(atHeight(-rise * (1 + 0.36 / (0.2 + glm::length(rise))), 1));
        const Vec2 pointM = Vec2(*column, *row) * ground.cellM;
        // Meadows are drier here and lusher there. The finer patches fade out before they could flicker.
        const double fine =
            stepM < 9
                ? smoothNoise(Vec2(pointM.x + pointM.y * 0.6, pointM.y - pointM.x * 0.6) / 17.0, 2) * (1 - stepM / 9)
                : 0;
        const double dryness =
            (stepM < 60 ? smoothNoise(Vec2(pointM.x - pointM.y * 0.4, pointM.y + pointM.x * 0.4) / 110.0, 1) *
                              (0.6 - stepM / 100)
                        : 0) +
            fine * 0.55;
        Vec3 colour(0);
        for (const Raster<SurfaceMix>& tap : taps) {
            tap[p].forEach([&](Surface surface, double weight) {
                colour += style.surfaces.type(surface).colour *
                          (1.0 + (surface == Surface::Grass ? Vec3(0.3, 0.12, 0.1) : Vec3(0.06)) * dryness) * weight;
            });
        }
        const double shaded = style.groundOverlay ? 0 : std::min(shade[point], 1.0F);
        colour = glm::sqrt(
            colour * ((0.85 + 0.15 * normal.y) * (1 - 0.2 * shaded) / (255.0 * static_cast<double>(taps.size()))));
        double sun = std::max(glm::dot(normal, style.towardSun), 0.0) * (1 - 0.62 * shaded);
        if (style.groundOverlay) {
            const glm::dvec4 over = overlayAround(*style.groundOverlay, pointM, stepM);
            // The ground shows through only as light and dark, so that its own colours do not tint the legend's.
            colour = Vec3(glm::mix(colour.g, 0.4, 0.5)) * (1 - over.a) + Vec3(over) * 0.9;
            sun = std::lerp(sun, style.towardSun.y, over.a * 0.5);
        }
        return Rgba(glm::dvec4(glm::min(colour, 1.0), sun) * 255.0 + 0.5);
    };
    tbb::parallel_for(0, points.depth(), [&](int z) {
        auto pixel = picture.image.pixels.begin() + std::ptrdiff_t{z} * points.width();
        for (int x = 0; x < points.width(); ++x, ++pixel) {
            if (stale.image == nullptr ||
                stale.samples.contains({lattice.columns.begin()[x + 1], lattice.rows.begin()[z + 1]})) {
                *pixel = colourAt({x, z});
            }
        }
    });
    return picture;
}

Image drawLevelMap(const Level& level, const Terrain& ground, int sidePx) {
    const GridRect extent = ground.extent();
    if (extent.empty()) {
        return {1, 1, {colours::paper}};
    }
    const double step = std::max((std::max(extent.width(), extent.depth()) - 1.0) / sidePx, 1.0);
    const auto samplesBetween = [step](int first, int last) {
        std::vector<int> line;
        for (int i = -1; i <= std::max(static_cast<int>((last - first) / step), 1) + 1; ++i) {
            line.push_back(std::clamp(first + static_cast<int>(i * step), first, last));
        }
        return line;
    };
    GroundPicture picture =
        paintGround(ground, GroundStyle::of(level),
                    {samplesBetween(extent.min.x, extent.max.x), samplesBetween(extent.min.z, extent.max.z), step});
    auto pixel = picture.image.pixels.begin();
    picture.heightsM.rect.grown(-1).forEach([&](GridPoint p) {
        const Vec3 lit = Vec3(*pixel) * std::sqrt(0.2 + 1.9 * pixel->a / 255);
        const double depthM = std::fmax(level.waterM.value_or(-infinity), picture.waterM[p]) - picture.heightsM[p];
        const Vec3 seen = glm::mix(lit, Vec3(58, 104, 134), depthM > 0 ? std::min(0.55 + depthM / 3, 1.0) : 0);
        *pixel++ = std::isnan(picture.heightsM[p]) ? colours::paper : Rgba(glm::min(seen, 255.0), 255);
    });
    for (const Building& building : level.buildings) {
        const auto pixelOf = [&](const Vec2& pointM) {
            return nearestGridPoint((pointM / ground.cellM - extent.min.vec()) / step);
        };
        std::ranges::for_each(lineThrough(lineOf(building, 0), step * ground.cellM), [&](const Vec2& pointM) {
            if (const GridPoint p = pixelOf(pointM);
                GridRect::ofSize(picture.image.width, picture.image.height).contains(p)) {
                picture.image.pixels.begin()[p.z * picture.image.width + p.x] = hexColour(0xA85A40);
            }
        });
    }
    return std::move(picture.image);
}

} // namespace glacis
