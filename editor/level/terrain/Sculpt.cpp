#include "editor/level/terrain/Sculpt.h"

#include "sim/core/Noise.h"

#include <numeric>

namespace glacis {
namespace {

/// Simulates erosion by rain: water cuts where it gathers and runs steeply, and slopes that are too steep slump.
HeightRaster eroded(const HeightRaster& heights, double cellM) {
    std::vector<GridPoint> downward;
    heights.rect.grown(-1).forEach([&](GridPoint p) {
        if (!std::isnan(heights[p])) {
            downward.push_back(p);
        }
    });
    std::ranges::sort(downward, std::greater{}, [&](GridPoint p) { return std::pair(heights[p], p); });
    HeightRaster change(heights.rect, 0);
    HeightRaster slumped = heights;
    Raster<Vec2> flow(heights.rect, {1, 0}); // The water, and the soil that it carries.
    for (const GridPoint p : downward) {
        // The noise makes streams wander and join. Without it they would all run straight down an even slope.
        const auto fallTo = [&](GridPoint step) {
            const double grade = (heights[p] - heights[p + step]) / (glm::length(step.vec()) * cellM);
            return std::isnan(grade) ? 0 : grade * (1 + hashNoise(p + step, 5));
        };
        const GridPoint step = std::ranges::max(gridNeighbours, {}, fallTo);
        const double dropM = std::fmax(heights[p] - heights[p + step], 0);
        const double capacityM = dropM * std::sqrt(flow[p].x) * 0.6;
        const double cutM =
            std::clamp((capacityM - flow[p].y) * 0.3, -0.05 * cellM, std::min(dropM * 0.8, 0.12 * cellM));
        const double slumpM = std::max(dropM - 0.75 * cellM * glm::length(step.vec()), 0.0) * 0.25;
        change[p] -= static_cast<float>(cutM);
        slumped[p] -= static_cast<float>(slumpM);
        slumped[p + step] += static_cast<float>(slumpM);
        flow[p + step] += dropM > 0 ? flow[p] + Vec2(0, cutM) : Vec2(0);
    }
    HeightRaster result = blurred(change, 1);
    std::ranges::transform(result.values, slumped.values, result.values.begin(), std::plus{});
    return result;
}

} // namespace

void sculpt(Terrain& terrain, const SculptDab& dab) {
    const GroundBrush& brush = dab.brush;
    const Vec2 centre = onMap(dab.atM);
    const bool isRamp = dab.sculpting == Sculpting::Ramp;
    const int blurReach = std::max(static_cast<int>(brush.radiusM / terrain.cellM / 7), 1);
    GridRect samples = terrain.samplesAround(centre, brush.radiusM);
    if (isRamp) {
        samples.add(terrain.samplesAround(onMap(dab.fromM), brush.radiusM).min);
        samples.add(terrain.samplesAround(onMap(dab.fromM), brush.radiusM).max);
    }
    samples = samples.grown(dab.sculpting == Sculpting::Smooth ? blurReach : 1)
                  .within(terrain.samplesOf(terrain.chunks.bounds()));
    if (samples.empty()) {
        return;
    }
    HeightRaster heights = readHeights(terrain, samples);
    const HeightRaster goal = dab.sculpting == Sculpting::Smooth  ? blurred(heights, blurReach)
                              : dab.sculpting == Sculpting::Erode ? eroded(heights, terrain.cellM)
                                                                  : HeightRaster();
    const Vec2 run = onMap(dab.atM - dab.fromM);
    const double pushM = brush.radiusM * 0.06;
    samples.forEach([&](GridPoint sample) {
        const Vec2 point = sample.vec() * terrain.cellM;
        const double along =
            isRamp ? std::clamp(glm::dot(point - onMap(dab.fromM), run) / std::max(glm::dot(run, run), 1e-9), 0.0, 1.0)
                   : 1;
        const Vec3 spine = glm::mix(dab.fromM, dab.atM, along);
        const double weight = brush.weightAt(glm::distance(point, onMap(spine)));
        double goalM = heights[sample];
        double strength = brush.strength;
        switch (dab.sculpting) {
        case Sculpting::Raise:
        case Sculpting::Lower:
            goalM += dab.sculpting == Sculpting::Raise ? pushM : -pushM;
            break;
        case Sculpting::Noise:
            goalM += pushM * 1.2 * fractalNoise(point / std::max(brush.radiusM / 3, terrain.cellM * 2), dab.seed, 3);
            break;
        case Sculpting::Smooth:
        case Sculpting::Erode:
            goalM = goal[sample];
            break;
        case Sculpting::Flatten:
        case Sculpting::SetHeight:
        case Sculpting::Ramp:
            goalM = spine.y;
            // A ramp is laid once, and not built up by dabs.
            strength = isRamp ? std::min(strength * 2, 1.0) : strength;
            break;
        }
        heights[sample] =
            weight > 0 ? static_cast<float>(std::lerp<double>(heights[sample], goalM, weight * strength)) : noHeight;
    });
    // A chunk whose data is missing is left unchanged, including the edge samples that it shares with its neighbours.
    terrain.placesOf(samples).forEach([&](GridPoint place) {
        if (const SharedChunk& chunk = terrain.chunks.at(place); chunk && chunk->lost) {
            terrain.samplesOf(place).within(samples).forEach([&](GridPoint sample) { heights[sample] = noHeight; });
        }
    });
    writeHeights(terrain, heights);
}

} // namespace glacis
