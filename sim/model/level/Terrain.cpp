#include "sim/model/level/Terrain.h"

#include <set>

namespace glacis {
namespace {

/// The stretch of an ordered list of samples that lies in one chunk.
struct SampleRun {
    int place = 0;
    int first = 0;
    int end = 0;
};

std::vector<SampleRun> runsOf(std::span<const int> samples, int tiles) {
    std::map<int, SampleRun> runs;
    for (int i = 0; std::cmp_less(i, samples.size()); ++i) {
        const int sample = samples[static_cast<std::size_t>(i)];
        for (int place = dividedDown(sample - 1, tiles); place <= dividedDown(sample, tiles); ++place) {
            runs.try_emplace(place, SampleRun{place, i, i}).first->second.end = i + 1;
        }
    }
    std::vector<SampleRun> list;
    std::ranges::transform(runs, std::back_inserter(list), [](const auto& entry) { return entry.second; });
    return list;
}

template <typename Value>
Raster<Value> gatherSamples(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows,
                            std::shared_ptr<const Raster<Value>> Chunk::* layer, Value absent) {
    Raster<Value> gathered(GridRect::ofSize(static_cast<int>(columns.size()), static_cast<int>(rows.size())), absent);
    const std::vector<SampleRun> columnRuns = runsOf(columns, terrain.tiles);
    for (const SampleRun& down : runsOf(rows, terrain.tiles)) {
        for (const SampleRun& across : columnRuns) {
            const Chunk* chunk = terrain.chunks.at({across.place, down.place}).get();
            const Raster<Value>* source = chunk != nullptr ? (chunk->*layer).get() : nullptr;
            // The samples are in order, so those past a short chunk's last one end its runs.
            GridPoint end{across.end, down.end};
            if (const auto last = terrain.shortChunks.find({across.place, down.place});
                last != terrain.shortChunks.end()) {
                end = {
                    std::min(end.x,
                             static_cast<int>(std::ranges::upper_bound(columns, last->second.x) - columns.begin())),
                    std::min(end.z, static_cast<int>(std::ranges::upper_bound(rows, last->second.z) - rows.begin()))};
            }
            for (int z = down.first; source != nullptr && z < end.z; ++z) {
                const Value* from = &(*source)[{0, rows[static_cast<std::size_t>(z)] - down.place * terrain.tiles}];
                Value* to = &gathered[{0, z}];
                for (int x = across.first; x < end.x; ++x) {
                    to[x] = from[columns[static_cast<std::size_t>(x)] - across.place * terrain.tiles];
                }
            }
        }
    }
    return gathered;
}

std::vector<int> steppedSamples(int first, int last, int step) {
    std::vector<int> samples;
    for (int point = first; point <= last; ++point) {
        samples.push_back(point * step);
    }
    return samples;
}

/// `change` is given a copy of a chunk, its first sample, and those of its samples that lie in the rectangle.
template <typename Change>
void changeChunks(Terrain& terrain, const GridRect& samples, Change change) {
    terrain.placesOf(samples).forEach([&](GridPoint place) {
        if (const SharedChunk& old = terrain.chunks.at(place); old && !old->lost) {
            Chunk chunk = *old;
            change(chunk, place * terrain.tiles, terrain.samplesOf(place).within(samples));
            if (chunk != *old) {
                terrain.chunks.set(place, std::move(chunk));
            }
        }
    });
}

} // namespace

Vec2 towardHeading(double headingDeg) {
    return {std::sin(glm::radians(headingDeg)), -std::cos(glm::radians(headingDeg))};
}

double headingOf(const Vec2& direction) {
    return asCompass(glm::degrees(std::atan2(direction.x, -direction.y)));
}

double asCompass(double headingDeg) {
    return std::fmod(std::fmod(headingDeg, 360) + 360, 360);
}

Mat3 rotationToHeading(double headingDeg) {
    const Vec2 ahead = towardHeading(headingDeg);
    return {Vec3(ahead.y, 0, -ahead.x), axisY, atHeight(ahead, 0)};
}

Vec2 turnedOnMap(const Vec2& offset, double angleDeg) {
    const Vec2 north = towardHeading(angleDeg);
    return Vec2(-north.y, north.x) * offset.x - north * offset.y;
}

GridRect Terrain::placesOf(const GridRect& samples) const {
    const GridRect places{dividedDown(samples.min - GridPoint{1, 1}, tiles), dividedDown(samples.max, tiles)};
    return samples.empty() ? GridRect{} : places.within(chunks.bounds());
}

GridRect Terrain::samplesAround(const Vec2& point, double reachM) const {
    return {roundedDown((point - reachM) / cellM), roundedDown((point + reachM) / cellM) + GridPoint{1, 1}};
}

GridRect Terrain::extent() const {
    return chunks.size() == 0 ? GridRect{} : used.value_or(samplesOf(chunks.bounds()));
}

GridRect Terrain::usedOf(GridPoint place) const {
    const auto last = shortChunks.find(place);
    return GridRect{place * tiles, last != shortChunks.end() ? last->second : samplesOf(place).max}.within(extent());
}

void Terrain::setChunks(ChunkMap next, std::span<const GridPoint> changed) {
    if (!used || changed.empty()) {
        chunks = std::move(next);
        return;
    }
    const std::set<GridPoint> fresh(changed.begin(), changed.end());
    const auto isAdded = [&](GridPoint place) { return fresh.contains(place) && next.at(place); };
    std::map<GridPoint, GridPoint> lasts;
    GridRect spanned;
    for (const GridPoint place : next.places()) {
        const GridRect whole = samplesOf(place);
        const GridPoint own = isAdded(place) ? whole.max : usedOf(place).max;
        const GridPoint last{isAdded(place + GridPoint{1, 0}) ? whole.max.x : own.x,
                             isAdded(place + GridPoint{0, 1}) ? whole.max.z : own.z};
        spanned.add(whole.min);
        spanned.add(lasts[place] = last);
    }
    chunks = std::move(next);
    std::erase_if(lasts, [&](const auto& entry) { return samplesOf(entry.first).within(spanned).max == entry.second; });
    shortChunks = std::move(lasts);
    used = spanned.empty() || (shortChunks.empty() && spanned == samplesOf(chunks.bounds())) ? std::nullopt
                                                                                             : std::optional(spanned);
}

Range Terrain::heightRangeM() const {
    Range whole{infinity, -infinity};
    for (const GridPoint place : chunks.places()) {
        const GridRect inUse = usedOf(place);
        whole = joined(whole,
                       inUse == samplesOf(place) ? chunks.at(place)->heightRangeM : rangeOf(readHeights(*this, inUse)));
    }
    return whole.min <= whole.max ? whole : Range{};
}

Bounds Terrain::boundsM() const {
    const Range heightsM = heightRangeM();
    const GridRect samples = extent().empty() ? samplesOf(GridPoint{}) : extent();
    return {atHeight(samples.min.vec() * cellM, heightsM.min), atHeight(samples.max.vec() * cellM, heightsM.max)};
}

Result<> checkTerrainSize(double width, double depth, int tiles) {
    if (std::max(width, depth) > limits::terrainSide) {
        return fail("{:.0f} × {:.0f} samples are more than the limit of {} a side", width, depth,
                    withThousands(limits::terrainSide));
    }
    if (const double count = std::ceil((width - 1) / tiles) * std::ceil((depth - 1) / tiles); count > limits::chunks) {
        return fail("{:.0f} chunks are more than the limit of {}", count, withThousands(limits::chunks));
    }
    return {};
}

HeightRaster readHeights(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows) {
    return gatherSamples(terrain, columns, rows, &Chunk::heightsM, noHeight);
}

HeightRaster readWater(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows) {
    return gatherSamples(terrain, columns, rows, &Chunk::waterM, noHeight);
}

Raster<SurfaceMix> readPaint(const Terrain& terrain, std::span<const int> columns, std::span<const int> rows) {
    return gatherSamples(terrain, columns, rows, &Chunk::paint, SurfaceMix{});
}

HeightRaster readHeights(const Terrain& terrain, const GridRect& points, int step) {
    HeightRaster heights = readHeights(terrain, steppedSamples(points.min.x, points.max.x, step),
                                       steppedSamples(points.min.z, points.max.z, step));
    heights.rect = points;
    return heights;
}

Raster<SurfaceMix> readPaint(const Terrain& terrain, const GridRect& points, int step) {
    Raster<SurfaceMix> mixes = readPaint(terrain, steppedSamples(points.min.x, points.max.x, step),
                                         steppedSamples(points.min.z, points.max.z, step));
    mixes.rect = points;
    return mixes;
}

void writeHeights(Terrain& terrain, const HeightRaster& heightsM) {
    changeChunks(terrain, heightsM.rect, [&](Chunk& chunk, GridPoint first, const GridRect& samples) {
        HeightRaster own = *chunk.heightsM;
        samples.forEach([&](GridPoint sample) {
            if (const float heightM = heightsM[sample]; !std::isnan(heightM)) {
                own[sample - first] = std::clamp<float>(heightM, limits::heightM.min, limits::heightM.max);
            }
        });
        chunk.setHeights(std::move(own));
    });
}

void writePaint(Terrain& terrain, const Raster<SurfaceMix>& mixes) {
    changeChunks(terrain, mixes.rect, [&](Chunk& chunk, GridPoint first, const GridRect& samples) {
        Raster<SurfaceMix> own = chunk.paint ? *chunk.paint : Raster<SurfaceMix>(chunk.heightsM->rect);
        samples.forEach([&](GridPoint sample) { own[sample - first] = mixes[sample]; });
        chunk.setPaint(std::move(own));
    });
}

} // namespace glacis
