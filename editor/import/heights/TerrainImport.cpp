#include "editor/import/heights/TerrainImport.h"

#include "sim/core/Text.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

/// Smooths 8-bit terraces. No sample moves by more than half a step, so the result would quantise to the same image.
HeightRaster withoutTerraces(const HeightRaster& stepped) {
    HeightRaster smooth = stepped;
    for (const int reach : {12, 8, 6, 4, 3, 2, 2, 1, 1, 1, 1}) {
        smooth = blurred(smooth, reach);
        std::ranges::transform(smooth.values, stepped.values, smooth.values.begin(),
                               [](float eased, float step) { return std::clamp(eased, step - 0.5F, step + 0.5F); });
    }
    return smooth;
}

/// Interpolates with Catmull-Rom splines, which pass through the samples.
double bicubic(const HeightRaster& raster, const Vec2& at) {
    const auto weightsAt = [](double t) {
        return glm::dvec4(((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t) /
               2.0;
    };
    const GridPoint p = roundedDown(at);
    const glm::dvec4 across = weightsAt(at.x - p.x);
    const glm::dvec4 down = weightsAt(at.y - p.z);
    double sum = 0;
    GridRect::ofSize(4, 4).forEach(
        [&](GridPoint i) { sum += raster.nearest(p + i - GridPoint{1, 1}) * across[i.x] * down[i.z]; });
    return sum;
}

} // namespace

Vec2 sourceCellM(const Heightmap& map, const HeightmapOptions& options) {
    return map.isUneven() ? *map.cellM : Vec2(options.cellM.value_or(map.cellM.value_or(Vec2(1)).x));
}

Vec2 sourceSizeM(const Heightmap& map, const HeightmapOptions& options) {
    return map.samples.rect.max.vec() * sourceCellM(map, options);
}

double sourceHeightM(const Heightmap& map, const HeightmapOptions& options, double value) {
    if (const std::optional<Range>& scale = map.fullScale) {
        const Range heightsM = options.heightsM.value_or(map.defaultHeightsM());
        value = heightsM.min + (heightsM.max - heightsM.min) * (value - scale->min) / (scale->max - scale->min);
    }
    return std::clamp(value * options.exaggeration, limits::heightM.min, limits::heightM.max);
}

Result<TerrainPlan> planTerrain(const Heightmap& map, const HeightmapOptions& options) {
    if (map.lacksEncoding) {
        return fail("it is in colour, and its heights cannot be told from that. Give --encoding with one of {}",
                    fmt::join(spellings(ColourEncoding{}), ", "));
    }
    if (options.heightsM && !map.fullScale) {
        return fail("it holds metres, so --heights does not apply");
    }
    const Vec2 sourceM = sourceCellM(map, options);
    const Vec2 wholeM = sourceSizeM(map, options);
    Crop crop = options.crop.value_or(Crop{Vec2(0), wholeM});
    if (std::min(crop.cornerM.x, crop.cornerM.y) < 0 ||
        glm::any(glm::greaterThan(crop.cornerM + crop.sizeM, wholeM + sourceM * 1.001))) {
        return fail("the crop reaches outside it: it is {} × {} m", formatNumber(wholeM.x), formatNumber(wholeM.y));
    }
    TerrainPlan plan;
    plan.cellM =
        options.resampleM.value_or(map.isUneven() ? options.cellM.value_or(std::min(sourceM.x, sourceM.y)) : sourceM.x);
    plan.step = plan.cellM / sourceM;
    // Where the cells stay as they are, the crop goes to the nearest sample, so that no height changes.
    plan.first = plan.step == Vec2(1) ? glm::round(crop.cornerM / sourceM) : crop.cornerM / sourceM;
    crop.sizeM = glm::min(crop.sizeM, wholeM - plan.first * sourceM);
    const Vec2 size = glm::floor(crop.sizeM / plan.cellM + 1e-6) + 1.0;
    if (std::min(size.x, size.y) < 2) {
        return fail("less than one cell of {} m would be left of it", formatNumber(plan.cellM, 3));
    }
    if (const Result<> fits = checkTerrainSize(size.x, size.y, options.tiles); !fits) {
        return fail("{}. Crop it, or choose larger cells", fits.error().message);
    }
    plan.samples = GridRect::ofSize(static_cast<int>(size.x), static_cast<int>(size.y));
    return plan;
}

Result<Terrain> importTerrain(const Heightmap& map, const HeightmapOptions& options, Progress& progress) {
    GLACIS_TRY(const TerrainPlan plan, withContext(map.file.string(), planTerrain(map, options)));
    const bool smooths = options.smoothsTerraces && map.fullScale;
    const HeightRaster smoothed = smooths ? withoutTerraces(map.samples) : HeightRaster();
    const HeightRaster& source = smooths ? smoothed : map.samples;
    Terrain terrain{.tiles = options.tiles, .cellM = plan.cellM, .used = plan.samples};
    Raster<Chunk> chunks({{}, dividedDown(plan.samples.max - GridPoint{1, 1}, terrain.tiles)});
    for (int z = 0; z <= chunks.rect.max.z && !progress.cancelled(); ++z) {
        progress.report("Making the chunks", static_cast<double>(z) / chunks.rect.depth());
        tbb::parallel_for(0, chunks.rect.width(), [&](int x) {
            HeightRaster heights(terrain.samplesOf(GridPoint{}));
            heights.rect.forEach([&](GridPoint local) {
                const Vec2 at =
                    plan.first + plan.samples.clamped(GridPoint{x, z} * terrain.tiles + local).vec() * plan.step;
                heights[local] = static_cast<float>(
                    sourceHeightM(map, options, options.isCubic ? bicubic(source, at) : bilinear(source, at)));
            });
            chunks[{x, z}].setHeights(std::move(heights));
        });
    }
    if (progress.cancelled()) {
        return fail("Cancelled");
    }
    chunks.rect.forEach([&](GridPoint place) { terrain.chunks.set(place, std::move(chunks[place])); });
    return terrain;
}

Result<Crop> squareAround(Heightmap& map, const HeightmapOptions& options, const Vec2& centreDeg, double extentM) {
    if (!map.isOnEarth) {
        return fail("it has no georeference, so a latitude and a longitude cannot be found in it");
    }
    const Vec2 middleDeg = map.place->degrees[4];
    const Vec2 centre = map.place->pointAt({centreDeg.x, middleDeg.y + std::remainder(centreDeg.y - middleDeg.y, 360)});
    if (map.inDegrees && glm::clamp(centre, Vec2(0), map.place->sizeM) == centre) {
        const auto metresTo = [&](const Vec2& step) {
            const Vec2 degrees = map.place->degreesAt(centre + step) - map.place->degreesAt(centre);
            return glm::length(Vec2(degrees.y, degrees.x) * degreeSizeM(centreDeg.x));
        };
        map.cellM = Vec2(metresTo({1, 0}), metresTo({0, 1}));
    }
    const Vec2 cellM = sourceCellM(map, options);
    const Vec2 cornerM = centre * cellM - extentM / 2;
    const Vec2 heldM = glm::max(glm::min(cornerM, sourceSizeM(map, options) - extentM), 0.0);
    if (glm::any(glm::greaterThan(glm::max(glm::abs(heldM - cornerM), extentM - sourceSizeM(map, options)), cellM))) {
        const Vec2 first = map.place->degrees.front();
        const Vec2 last = map.place->degrees.back();
        return fail(
            "a square of {} m round {}, {} reaches outside it: it lies between {:.4f}, {:.4f} and {:.4f}, {:.4f}",
            formatNumber(extentM), centreDeg.x, centreDeg.y, first.x, first.y, last.x, last.y);
    }
    return Crop{heldM, Vec2(extentM)};
}

std::optional<Georeference> georeferenceOf(const Heightmap& map, const HeightmapOptions& options) {
    const Result<TerrainPlan> plan = planTerrain(map, options);
    if (!plan || !map.isOnEarth) {
        return std::nullopt;
    }
    return Georeference::sampling(plan->samples.max.vec() * plan->cellM, [&](const Vec2& pointM) {
        return map.place->degreesAt(plan->first + pointM / plan->cellM * plan->step);
    });
}

} // namespace glacis
