#pragma once

#include "sim/model/level/Ground.h"

namespace glacis {

/// The height within a tile, and how it rises over one tile to the east and to the south.
struct TilePlane {
    double heightM = 0;
    Vec2 riseM{0};
};

/// `north` points at the tile's north-west sample, in rows of that width. `share` is the place within the tile.
inline TilePlane planeIn(const float* north, int width, const Vec2& share) {
    const float* south = north + width;
    if (share.x + share.y <= 1) {
        const Vec2 riseM(double{north[1]} - north[0], double{south[0]} - north[0]);
        return {north[0] + glm::dot(riseM, share), riseM};
    }
    const Vec2 riseM(double{south[1]} - south[0], double{south[1]} - north[1]);
    return {south[1] - glm::dot(riseM, 1.0 - share), riseM};
}

/// Gives exactly what `groundAt` and `heightAt` do, and is faster for nearby points because it remembers the last
/// chunks. Use one reader with one terrain, which must not change.
class GroundReader {
public:
    [[gnu::always_inline]] std::optional<double> heightAt(const Terrain& terrain, const Vec2& point) {
        Vec2 sample = point / terrain.cellM;
        const Known* chunk = find(terrain, sample);
        return chunk != nullptr ? planeAt(*chunk, terrain.tiles + 1, sample).heightM : glacis::heightAt(terrain, point);
    }

    [[gnu::always_inline]] std::optional<GroundPoint> groundAt(const Terrain& terrain, const Vec2& point) {
        Vec2 sample = point / terrain.cellM;
        const Known* chunk = find(terrain, sample);
        if (chunk == nullptr) {
            return glacis::groundAt(terrain, point);
        }
        const TilePlane plane = planeAt(*chunk, terrain.tiles + 1, sample);
        const glm::ivec2 nearest = sample + 0.5;
        return GroundPoint{atHeight(point, plane.heightM), glm::normalize(atHeight(-plane.riseM, terrain.cellM)),
                           chunk->paint != nullptr ? chunk->paint[nearest.y * (terrain.tiles + 1) + nearest.x]
                                                   : SurfaceMix{}};
    }

    /// Asks the processor to fetch the tiles that were read last, which are likely to be read next.
    void prefetch(const Terrain& terrain) const {
        for (const float* north : lastRead_) {
            if (north != nullptr) {
                __builtin_prefetch(north);
                __builtin_prefetch(north + terrain.tiles + 1);
            }
        }
    }

private:
    struct Known {
        Vec2 corner{infinity}; ///< The chunk's first sample.
        const float* heights = nullptr;
        const SurfaceMix* paint = nullptr;
    };

    /// Makes `sample` relative to the chunk that it returns. Null on a chunk's border and where a chunk ends short.
    const Known* find(const Terrain& terrain, Vec2& sample) {
        for (const Known& chunk : known_) {
            if (const Vec2 own = sample - chunk.corner;
                std::min(own.x, own.y) > 1e-3 && std::max(own.x, own.y) < terrain.tiles - 1e-3) {
                sample = own;
                return &chunk;
            }
        }
        remember(terrain, sample);
        return nullptr;
    }
    TilePlane planeAt(const Known& chunk, int width, const Vec2& sample) {
        const glm::ivec2 tile = sample;
        const float* north = lastRead_[reads_++ % lastRead_.size()] = &chunk.heights[tile.y * width + tile.x];
        return planeIn(north, width, sample - Vec2(tile));
    }
    void remember(const Terrain& terrain, const Vec2& sample);

    std::array<Known, 4> known_; ///< The latest first.
    std::array<const float*, 8> lastRead_{};
    std::size_t reads_ = 0;
};

} // namespace glacis
