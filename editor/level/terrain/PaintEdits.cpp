#include "editor/level/terrain/PaintEdits.h"

#include "sim/core/Noise.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

/// Returns 1 within the range, falling to 0 at `fade` outside it. An end at the limit of `possible` does not fade.
double shareWithin(const Range& range, const Range& possible, double value, double fade) {
    return (range.min <= possible.min ? 1 : glm::smoothstep(range.min - fade, range.min + fade, value)) *
           (range.max >= possible.max ? 1 : 1 - glm::smoothstep(range.max - fade, range.max + fade, value));
}

/// Returns the samples' paint after applying the rules, weighted at each point by `weightAt`.
template <typename Weight>
Raster<SurfaceMix> paintedBy(const Terrain& terrain, const GridRect& samples, std::span<const PaintRule> rules,
                             Weight weightAt) {
    const HeightRaster heights = readHeights(terrain, samples.grown(1));
    Raster<SurfaceMix> paint = readPaint(terrain, samples);
    samples.forEach([&](GridPoint p) {
        const double weight = weightAt(p.vec() * terrain.cellM);
        if (weight <= 0 || std::isnan(heights[p])) {
            return;
        }
        const auto grade = [&](GridPoint axis) {
            const float ahead = heights[p + axis] - heights[p];
            const float behind = heights[p] - heights[p - axis];
            return (std::isnan(ahead) ? behind : std::isnan(behind) ? ahead : (ahead + behind) / 2) / terrain.cellM;
        };
        // A little noise keeps a limit from showing as a contour line.
        const double noise = smoothNoise(p.vec() / 5.0, 11);
        const double slopeDeg = glm::degrees(std::atan(glm::length(Vec2(grade({1, 0}), grade({0, 1}))))) + noise * 2;
        const double fadeM = terrain.cellM * 0.25;
        for (const PaintRule& rule : rules) {
            const double share = shareWithin(rule.slopeDeg, {0, 90}, slopeDeg, 3) *
                                 shareWithin(rule.heightM, limits::heightM, heights[p] + noise * fadeM * 0.6, fadeM);
            if (share > 0) {
                paint[p].cover(rule.surface, share * weight);
            }
        }
    });
    return paint;
}

} // namespace

void paintSurface(Terrain& terrain, const PaintRule& rule, const GroundBrush& brush, const Vec2& atM) {
    writePaint(terrain,
               paintedBy(terrain, terrain.samplesAround(atM, brush.radiusM), {&rule, 1}, [&](const Vec2& point) {
                   return brush.weightAt(glm::distance(point, atM)) * brush.strength;
               }));
}

void paintEverywhere(Terrain& terrain, std::span<const PaintRule> rules, const Progress& progress) {
    const Terrain before = terrain;
    const std::vector<GridPoint> places = before.chunks.places();
    std::vector<Chunk> painted(places.size());
    tbb::parallel_for(std::size_t{0}, places.size(), [&](std::size_t i) {
        if (progress.cancelled()) {
            return;
        }
        Raster<SurfaceMix> paint =
            paintedBy(before, before.samplesOf(places[i]), rules, [](const Vec2&) { return 1.0; });
        painted[i] = *before.chunks.at(places[i]);
        paint.rect = painted[i].heightsM->rect;
        painted[i].setPaint(std::move(paint));
    });
    const std::size_t count = progress.cancelled() ? 0 : places.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (!painted[i].lost && painted[i] != *before.chunks.at(places[i])) {
            terrain.chunks.set(places[i], std::move(painted[i]));
        }
    }
}

std::vector<PaintRule> naturalPaint(const Level& level) {
    std::vector<PaintRule> rules{{Surface::Grass}, {Surface::Dirt, {25, 90}}, {Surface::Rock, {32, 90}}};
    if (level.waterM) {
        rules.push_back({Surface::Sand, {0, 25}, {limits::heightM.min, *level.waterM + 0.35}});
        rules.push_back({Surface::Mud, {0, 25}, {limits::heightM.min, *level.waterM - 0.4}});
    }
    return rules;
}

} // namespace glacis
