#include "sim/format/level/LevelJson.h"

#include <tbb/parallel_for_each.h>

#include <set>

namespace glacis {
namespace {

/// A stand-in for a missing chunk, whose heights bridge the gap between its neighbours.
Chunk placeholderChunk(const Terrain& terrain, GridPoint place, LostData lost) {
    HeightRaster heights = readHeights(terrain, terrain.samplesOf(place));
    fillGaps(heights);
    std::ranges::replace_if(heights.values, [](float heightM) { return std::isnan(heightM); }, 0.0F);
    heights.rect = GridRect::ofSize(terrain.tiles + 1, terrain.tiles + 1);
    Chunk chunk{.lost = std::make_shared<const LostData>(std::move(lost))};
    chunk.setHeights(std::move(heights));
    return chunk;
}

} // namespace

void readChunks(const JsonReader& json, const BlobSource& blobs, Terrain& terrain, SavedChunks& saved) {
    std::map<GridPoint, std::string> names;
    GridRect bounds;
    for (const JsonReader& entry : json.items()) {
        const std::vector<JsonReader> at = entry["at"].tuple(2);
        const GridPoint place{at[0].integer(limits::chunkPlace), at[1].integer(limits::chunkPlace)};
        bounds.add(place);
        if (!names.try_emplace(place, readBlobName(entry["blob"])).second) {
            entry["at"].reject("is the place of an earlier chunk too");
        }
    }
    if (names.size() > limits::chunks) {
        json.reject(fmt::format("has more than the limit of {}", withThousands(limits::chunks)));
    } else if (std::max(bounds.width(), bounds.depth()) * terrain.tiles + 1 > limits::terrainSide + terrain.tiles - 1) {
        json.reject(fmt::format("spans more than the limit of {} samples a side", withThousands(limits::terrainSide)));
    }
    if (!json.status()) {
        return;
    }
    // Chunks that are alike have one blob, and stay one in memory.
    std::map<std::string, Result<SharedChunk>> read;
    for (const auto& [place, name] : names) {
        read.try_emplace(name);
    }
    tbb::parallel_for_each(read, [&](auto& entry) {
        entry.second = blobs(entry.first)
                           .and_then([&](const Bytes& bytes) {
                               return withContext(entry.first, decodeChunk(bytes, terrain.tiles, terrain.cellM));
                           })
                           .map([](Chunk chunk) { return std::make_shared<const Chunk>(std::move(chunk)); });
    });
    std::size_t objects = 0;
    for (const auto& [place, name] : names) {
        if (const Result<SharedChunk>& chunk = read[name]) {
            terrain.chunks.set(place, *chunk);
            saved.entries[chunk->get()] = {*chunk, name};
            objects += (*chunk)->objects().size();
        }
    }
    if (objects > limits::objects) {
        json.reject(fmt::format("has more than the limit of {} trees and props", withThousands(limits::objects)));
    }
    for (const auto& [place, name] : names) {
        if (const Result<SharedChunk>& chunk = read[name]; !chunk) {
            terrain.chunks.set(place, placeholderChunk(terrain, place, {name, chunk.error().message}));
        }
    }
}

void mendSeams(Terrain& terrain) {
    for (const GridPoint place : terrain.chunks.places()) {
        // The neighbours to the north and the west win.
        for (const GridPoint step : {GridPoint{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
            const SharedChunk own = terrain.chunks.at(place);
            const Chunk* other = terrain.chunks.at(place + step).get();
            if (other == nullptr || other->lost || own->lost) {
                continue;
            }
            const GridPoint shift = step * terrain.tiles;
            const GridRect shared = own->heightsM->rect.within(terrain.samplesOf(step));
            bool agree = true;
            shared.forEach([&](GridPoint p) { agree = agree && (*own->heightsM)[p] == (*other->heightsM)[p - shift]; });
            if (!agree) {
                Chunk mended = *own;
                HeightRaster heights = *own->heightsM;
                shared.forEach([&](GridPoint p) { heights[p] = (*other->heightsM)[p - shift]; });
                mended.setHeights(std::move(heights));
                terrain.chunks.set(place, std::move(mended));
            }
        }
    }
}

} // namespace glacis
