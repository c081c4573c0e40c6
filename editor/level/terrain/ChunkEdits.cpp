#include "editor/level/terrain/ChunkEdits.h"

#include "editor/core/Names.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/level/terrain/ChunkBlend.h"
#include "sim/model/level/Objects.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

GridRect boundsOfPlaces(const ChunkPlaces& places, GridRect bounds = {}) {
    std::ranges::for_each(places, [&](GridPoint place) { bounds.add(place); });
    return bounds;
}

Result<> checkRoomFor(const Terrain& terrain, const ChunkPlaces& places) {
    const GridRect bounds = boundsOfPlaces(places, terrain.chunks.bounds());
    if (bounds == terrain.chunks.bounds() && places.size() + terrain.chunks.size() <= limits::chunks) {
        return {};
    }
    const auto added = std::ranges::count_if(places, [&](GridPoint place) { return !terrain.chunks.at(place); });
    if (terrain.chunks.size() + added > limits::chunks) {
        return fail("A level has at most {} chunks", withThousands(limits::chunks));
    }
    if (std::max(bounds.width(), bounds.depth()) * static_cast<double>(terrain.tiles) + 1 > limits::terrainSide ||
        std::max({-bounds.min.x, -bounds.min.z, bounds.max.x, bounds.max.z}) > limits::chunkPlace.max) {
        return fail("A level spans at most {} samples a side", withThousands(limits::terrainSide));
    }
    return {};
}

ChunkMap generatedChunks(const Level& level, const ChunkPlaces& places, const Progress& progress = {}) {
    const Terrain& terrain = level.terrain;
    const bool isFlat = level.landform.relief == Relief::Flat;
    std::vector<SharedChunk> made(isFlat ? std::min<std::size_t>(places.size(), 1) : places.size());
    tbb::parallel_for(std::size_t{0}, made.size(), [&](std::size_t i) {
        if (progress.cancelled()) {
            return;
        }
        HeightRaster heights(terrain.samplesOf(GridPoint{}));
        heights.rect.forEach([&](GridPoint local) {
            heights[local] =
                static_cast<float>(level.landform.heightAt((places[i] * terrain.tiles + local).vec() * terrain.cellM));
        });
        Chunk chunk;
        chunk.setHeights(std::move(heights));
        made[i] = std::make_shared<const Chunk>(std::move(chunk));
    });
    ChunkMap chunks;
    for (std::size_t i = 0; i < places.size(); ++i) {
        chunks.set(places[i], made[isFlat ? 0 : i]);
    }
    return chunks;
}

/// How far the ground that is nearest to these places, and not at any of them, lies above the landform.
double liftToNearestGroundM(const Level& level, const ChunkPlaces& places) {
    Terrain rest = level.terrain;
    std::ranges::for_each(places, [&](GridPoint place) { rest.chunks.set(place, nullptr); });
    if (rest.chunks.size() == 0 || places.empty()) {
        return 0;
    }
    const GridRect samples = rest.samplesOf(boundsOfPlaces(places));
    const Vec2 nearestM = nearestOnTerrain(rest, (samples.min + samples.max).vec() / 2.0 * rest.cellM, 0);
    const Vec2 sampleM = nearestGridPoint(nearestM / rest.cellM).vec() * rest.cellM;
    const double ownM = static_cast<float>(level.landform.heightAt(sampleM));
    return heightAt(rest, sampleM).value_or(ownM) - ownM;
}

template <typename Value>
Raster<Value> quarterTurned(const Raster<Value>& square) {
    Raster<Value> turned(square.rect);
    square.rect.forEach([&](GridPoint p) { turned[{square.rect.max.z - p.z, p.x}] = square[p]; });
    return turned;
}

Chunk quarterTurned(Chunk chunk, double chunkM) {
    chunk.setHeights(quarterTurned(*chunk.heightsM));
    if (chunk.paint) {
        chunk.setPaint(quarterTurned(*chunk.paint));
    }
    std::vector<PropInstance> objects;
    for (const PropInstance& p : chunk.objects()) {
        objects.push_back({p.kind, static_cast<float>(std::max(chunkM - p.zM, 0.0)), p.xM,
                           static_cast<float>(asCompass(p.headingDeg + 90)), p.scale, p.liftM, 0 - p.footZM, p.footXM});
    }
    chunk.setObjects(std::move(objects));
    return chunk;
}

Result<> checkReadable(const Terrain& terrain, const ChunkPlaces& places) {
    if (std::ranges::any_of(
            places, [&](GridPoint place) { return terrain.chunks.at(place) && terrain.chunks.at(place)->lost; })) {
        return fail("A chunk whose data is missing cannot be moved or copied");
    }
    return {};
}

} // namespace

Result<Level> newLevel(GridPoint size, int tiles, double cellM, Landform landform) {
    GLACIS_CHECK(
        checkTerrainSize(size.x * static_cast<double>(tiles) + 1, size.z * static_cast<double>(tiles) + 1, tiles));
    landform.valleyXM = size.x * tiles * cellM / 2;
    Level level{.name = "Level", .terrain = {tiles, cellM}, .landform = landform};
    ChunkPlaces places;
    GridRect::ofSize(size.x, size.z).forEach([&](GridPoint place) { places.push_back(place); });
    level.terrain.chunks = generatedChunks(level, places);
    return level;
}

Result<> addChunks(Level& level, const ChunkPlaces& places, const Progress& progress) {
    ChunkPlaces empty;
    std::ranges::copy_if(places, std::back_inserter(empty),
                         [&](GridPoint place) { return !level.terrain.chunks.at(place); });
    return regenerateChunks(level, empty, progress);
}

Result<> regenerateChunks(Level& level, const ChunkPlaces& places, const Progress& progress) {
    GLACIS_CHECK(checkRoomFor(level.terrain, places));
    const ChunkMap made = generatedChunks(level, places, progress);
    GLACIS_CHECK(progress.checkNotCancelled());
    return blendChunksIn(level.terrain, made, liftToNearestGroundM(level, places), progress);
}

void removeChunks(Level& level, const ChunkPlaces& places) {
    ChunkMap left = level.terrain.chunks;
    std::ranges::for_each(places, [&](GridPoint place) { left.set(place, nullptr); });
    level.terrain.setChunks(std::move(left), places);
}

ChunkMap chunkGroup(const Terrain& terrain, const ChunkPlaces& places) {
    const GridPoint corner = boundsOfPlaces(places).min;
    ChunkMap group;
    for (const GridPoint place : places) {
        group.set(place - corner, terrain.chunks.at(place));
    }
    return group;
}

ChunkMap turnedGroup(const ChunkMap& group, double chunkM, int quarterTurns) {
    if (quarterTurns % 4 == 0) {
        return group;
    }
    ChunkMap turned;
    for (const GridPoint place : group.places()) {
        turned.set({group.bounds().max.z - place.z, place.x}, quarterTurned(*group.at(place), chunkM));
    }
    return turnedGroup(turned, chunkM, quarterTurns + 3);
}

Result<ChunkPlaces> placeChunks(Level& level, const ChunkMap& group, GridPoint corner, Overlap overlap) {
    ChunkMap incoming;
    for (const GridPoint place : group.places()) {
        incoming.set(place + corner, group.at(place));
    }
    ChunkPlaces places = incoming.places();
    GLACIS_CHECK(checkReadable({.chunks = incoming}, places));
    GLACIS_CHECK(checkRoomFor(level.terrain, places));
    const auto covered = static_cast<std::size_t>(
        std::ranges::count_if(places, [&](GridPoint place) { return level.terrain.chunks.at(place) != nullptr; }));
    if (covered > 0 && overlap == Overlap::Refuse) {
        return fail("That would destroy {} in the way", counted(covered, "chunk"));
    }
    GLACIS_CHECK(blendChunksIn(level.terrain, incoming));
    GLACIS_CHECK(checkObjectCount(level.terrain, 0));
    return places;
}

Result<ChunkPlaces> moveChunks(Level& level, const ChunkPlaces& places, GridPoint shift, int quarterTurns,
                               Overlap overlap) {
    const Terrain before = level.terrain;
    const GridRect bounds = boundsOfPlaces(places);
    const ChunkMap group = turnedGroup(chunkGroup(before, places), before.chunkM(), quarterTurns);
    // The group turns about its middle, as nearly as the grid allows.
    const GridRect& after = group.bounds();
    const GridPoint corner =
        bounds.min + shift + GridPoint{(bounds.width() - after.width()) / 2, (bounds.depth() - after.depth()) / 2};
    removeChunks(level, places);
    GLACIS_TRY(ChunkPlaces taken, placeChunks(level, group, corner, overlap));

    const double turnDeg = quarterTurns * 90.0;
    const Vec2 fromM = (bounds.min.vec() + Vec2(bounds.width(), bounds.depth()) / 2.0) * before.chunkM();
    const Vec2 toM = (corner.vec() + Vec2(after.width(), after.depth()) / 2.0) * before.chunkM();
    const auto isCarried = [&](const Vec2& point) { return std::ranges::count(places, before.chunkAt(point)) > 0; };
    const auto carry = [&](Vec2& point) {
        point = onMap(tidied(atHeight(toM + turnedOnMap(point - fromM, turnDeg), 0)));
    };
    const auto carryThing = [&](auto& thing) {
        if (isCarried(thing.atM)) {
            carry(thing.atM);
            thing.headingDeg = asCompass(thing.headingDeg + turnDeg);
        }
    };
    std::ranges::for_each(level.markers, carryThing);
    for (Unit& unit : level.units) {
        carryThing(unit);
        for (Vec2& point : unit.waypointsM) {
            if (isCarried(point)) {
                carry(point);
            }
        }
    }
    forEachShape(level, [&]<typename Thing>(Thing& shape) {
        if constexpr (!Drawable<Thing>) {
            carryThing(shape);
        } else if (std::ranges::all_of(shape.pointsM, isCarried)) {
            std::ranges::for_each(shape.pointsM, carry);
        }
    });
    return taken;
}

Result<StampId> keepStamp(Level& level, const ChunkPlaces& places) {
    GLACIS_CHECK(checkReadable(level.terrain, places));
    return putThing(level, level.stamps,
                    {.name = freeName(level.stamps, "Stamp"), .chunks = chunkGroup(level.terrain, places)});
}

} // namespace glacis
