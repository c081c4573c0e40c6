#include "sim/model/level/Ground.h"

#include "sim/model/level/GroundReader.h"

namespace glacis {
namespace {

/// Within a tile, the ray's height above the ground is straight but for a bend over the diagonal.
std::optional<double> crossingIn(const HeightRaster& heights, GridPoint tile, const Ray& ray, Range stretchM,
                                 double cellM) {
    const auto shareAt = [&](double alongM) { return onMap(ray.at(alongM)) / cellM - tile.vec(); };
    const auto above = [&](double alongM) {
        return ray.at(alongM).y - planeIn(&heights[tile], heights.rect.width(), shareAt(alongM)).heightM;
    };
    const double toDiagonalM = (1 - shareAt(0).x - shareAt(0).y) * cellM / (ray.direction.x + ray.direction.z);
    const double bendM = stretchM.contains(toDiagonalM) ? toDiagonalM : stretchM.max;
    for (const Range& part : {Range{stretchM.min, bendM}, Range{bendM, stretchM.max}}) {
        constexpr double slackM = 1e-7;
        if (const double from = above(part.min), to = above(part.max); from > -slackM && to <= 0 && from > to) {
            return std::lerp(part.min, part.max, std::max(from / (from - to), 0.0));
        }
    }
    return std::nullopt;
}

struct ChunkSpot {
    const Chunk* chunk = nullptr; ///< Null off the terrain.
    Vec2 sample{0};               ///< From the chunk's corner.

    TilePlane plane(int tiles) const {
        const GridPoint tile = GridRect::ofSize(tiles, tiles).clamped(roundedDown(sample));
        return planeIn(&(*chunk->heightsM)[tile], tiles + 1, sample - tile.vec());
    }
};

ChunkSpot spotUnder(const Terrain& terrain, const Vec2& point) {
    const Vec2 sample = point / terrain.cellM;
    if (terrain.used &&
        glm::distance(glm::clamp(sample, terrain.used->min.vec(), terrain.used->max.vec()), sample) > 1e-6) {
        return {};
    }
    GridPoint place = terrain.chunkAt(point);
    const Chunk* chunk = terrain.chunks.at(place).get();
    if (chunk == nullptr) {
        place = chunkUnder(terrain, point).value_or(place);
        chunk = terrain.chunks.at(place).get();
    }
    if (const auto last = terrain.shortChunks.find(place);
        last != terrain.shortChunks.end() && glm::any(glm::greaterThan(sample, last->second.vec() + 1e-6))) {
        return {};
    }
    return {chunk, sample - (place * terrain.tiles).vec()};
}

} // namespace

std::optional<GridPoint> chunkUnder(const Terrain& terrain, const Vec2& point) {
    constexpr double slackM = 1e-6;
    for (const Vec2& nudge : {Vec2(0), Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
        if (const GridPoint place = terrain.chunkAt(point + nudge * slackM); terrain.chunks.at(place)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<GroundPoint> groundAt(const Terrain& terrain, const Vec2& point) {
    const ChunkSpot spot = spotUnder(terrain, point);
    if (spot.chunk == nullptr) {
        return std::nullopt;
    }
    const TilePlane plane = spot.plane(terrain.tiles);
    return GroundPoint{atHeight(point, plane.heightM), glm::normalize(atHeight(-plane.riseM, terrain.cellM)),
                       spot.chunk->mixAt(spot.chunk->heightsM->rect.clamped(nearestGridPoint(spot.sample)))};
}

std::optional<double> heightAt(const Terrain& terrain, const Vec2& point) {
    const ChunkSpot spot = spotUnder(terrain, point);
    return spot.chunk != nullptr ? std::optional(spot.plane(terrain.tiles).heightM) : std::nullopt;
}

void GroundReader::remember(const Terrain& terrain, const Vec2& sample) {
    const GridPoint place = dividedDown(roundedDown(sample), terrain.tiles);
    const Chunk* chunk = terrain.chunks.at(place).get();
    const Vec2 corner = (place * terrain.tiles).vec();
    if (chunk != nullptr && terrain.usedOf(place) == terrain.samplesOf(place) &&
        std::ranges::count(known_, corner, &Known::corner) == 0) {
        std::shift_right(known_.begin(), known_.end(), 1);
        known_[0] = {corner, chunk->heightsM->values.data(), chunk->paint ? chunk->paint->values.data() : nullptr};
    }
}

Vec2 nearestOnTerrain(const Terrain& terrain, const Vec2& point, double insetM) {
    Vec2 best(infinity);
    for (const GridPoint place : terrain.chunks.places()) {
        const GridRect samples = terrain.usedOf(place);
        const Vec2 low = samples.min.vec() * terrain.cellM;
        const Vec2 high = samples.max.vec() * terrain.cellM;
        const Vec2 inset = glm::min((high - low) / 2.0, insetM);
        const Vec2 within = glm::clamp(point, low + inset, high - inset);
        best = !samples.empty() && glm::distance(within, point) < glm::distance(best, point) ? within : best;
    }
    return best;
}

void walkGrid(const Ray& ray, Range stretchM, double sideM, const GridWalker& visit) {
    const Vec2 origin = onMap(ray.origin) / sideM;
    const Vec2 step = onMap(ray.direction) / sideM;
    GridPoint square = roundedDown(origin + step * stretchM.min);
    const auto leaves = [&](int index, int axis) {
        return step[axis] == 0 ? infinity : (index + (step[axis] > 0 ? 1 : 0) - origin[axis]) / step[axis];
    };
    for (double fromM = stretchM.min;;) {
        const Vec2 leavesM(leaves(square.x, 0), leaves(square.z, 1));
        const double toM = std::clamp(std::min(leavesM.x, leavesM.y), fromM, stretchM.max);
        if (!visit(square, {fromM, toM}) || toM >= stretchM.max) {
            return;
        }
        square =
            square + (leavesM.x < leavesM.y ? GridPoint{step.x > 0 ? 1 : -1, 0} : GridPoint{0, step.y > 0 ? 1 : -1});
        fromM = toM;
    }
}

std::optional<Range> stretchOver(const Terrain& terrain, const Ray& ray, double reachM, double marginM) {
    const GridRect samples = terrain.extent();
    const std::optional<Passage> passage =
        passageThrough({atHeight(samples.min.vec() * terrain.cellM - marginM, limits::heightM.min * 2),
                        atHeight(samples.max.vec() * terrain.cellM + marginM, limits::heightM.max * 2)},
                       ray);
    if (samples.empty() || !passage || passage->leaveM < 0 || passage->enterM > reachM) {
        return std::nullopt;
    }
    return Range{std::max(passage->enterM, 0.0), std::min(passage->leaveM, reachM)};
}

std::optional<double> distanceToGround(const Terrain& terrain, const Ray& ray, double reachM) {
    std::optional<double> found;
    const auto searchChunk = [&](GridPoint place, Range stretchM) {
        const Chunk* chunk = terrain.chunks.at(place).get();
        if (chunk == nullptr || std::min(ray.at(stretchM.min).y, ray.at(stretchM.max).y) > chunk->heightRangeM.max) {
            return true;
        }
        const Ray local{ray.origin - atHeight(place.vec() * terrain.chunkM(), 0), ray.direction};
        walkGrid(local, stretchM, terrain.cellM, [&](GridPoint tile, Range overTileM) {
            found = crossingIn(*chunk->heightsM, GridRect::ofSize(terrain.tiles, terrain.tiles).clamped(tile), local,
                               overTileM, terrain.cellM);
            found = found && terrain.shortChunks.contains(place) && !heightAt(terrain, onMap(ray.at(*found)))
                        ? std::nullopt
                        : found;
            return !found;
        });
        return !found;
    };
    if (const std::optional<Range> stretchM = stretchOver(terrain, ray, reachM)) {
        walkGrid(ray, *stretchM, terrain.chunkM(), searchChunk);
    }
    return found;
}

} // namespace glacis
