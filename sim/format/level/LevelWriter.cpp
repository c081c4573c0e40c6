#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/RecordJson.h"
#include "sim/format/level/LevelJson.h"

namespace glacis {
namespace {

Json gridPointJson(GridPoint point) {
    return Json::array({point.x, point.z});
}

Json writeGeoreference(const std::optional<Georeference>& place) {
    return place ? Json{{"size_m", toJson(place->sizeM)},
                        {"degrees", toJsonList(place->degrees, [](const Vec2& point) { return toJson(point); })}}
                 : Json();
}

/// Each entry's place stands on a line of its own, so edits to neighbouring chunks merge.
Json writeChunks(const ChunkMap& chunks, const SavedChunks& saved) {
    return toJsonList(chunks.places(), [&](GridPoint place) {
        const Chunk* chunk = chunks.at(place).get();
        Json entry = Json::object();
        entry["at"] = gridPointJson(place);
        entry["blob"] = chunk->lost ? chunk->lost->reference : saved.entries.at(chunk).blob;
        return entry;
    });
}

} // namespace

Json writeKind(const ObjectKind& kind, BlobSet& blobs) {
    Json model = kind.lost ? Json::parse(kind.lost->reference) : writeModel(kind.shape->model, blobs);
    if (!kind.lost) {
        model["coarser"] = toJsonList(kind.shape->coarser, [&](const Mesh& mesh) { return writeMesh(mesh, blobs); });
    }
    Json json = jsonOf(kind);
    json["model"] = std::move(model);
    return json;
}

Json writeLevel(const Level& level, const Path& file, const SavedChunks& saved, BlobSet& blobs) {
    const Terrain& terrain = level.terrain;

    Json json{{"kind", "level"},
              {"format_version", levelFormatVersion},
              {"name", level.name},
              {"tiles", terrain.tiles},
              {"cell_m", terrain.cellM},
              {"used", terrain.used
                           ? Json{{"first", gridPointJson(terrain.used->min)},
                                  {"last", gridPointJson(terrain.used->max)},
                                  {"short_chunks", toJsonList(terrain.shortChunks,
                                                              [](const auto& entry) {
                                                                  return Json{{"at", gridPointJson(entry.first)},
                                                                              {"last", gridPointJson(entry.second)}};
                                                              })}}
                           : Json()},
              {"water_m", toJson(level.waterM)},
              {"wind", jsonOf(level.wind)},
              {"rules", writeReference(level.rules, file)},
              {"landform", jsonOf(level.landform)},
              {"sky", jsonOf(level.sky)},
              {"georeference", writeGeoreference(level.georeference)},
              {"credits", level.credits},
              {"surfaces", writeSurfaces(level.surfaces, blobs)}};
    const JsonStyle style{.surfaces = &level.surfaces};
    json["roads"] = jsonOf(level.roads, style);
    json["buildings"] = jsonOf(level.buildings);
    json["waters"] = jsonOf(level.waters);
    json["fences"] = jsonOf(level.fences);
    json["fields"] = jsonOf(level.plots, style);
    json["placed_prefabs"] = jsonOf(level.placedPrefabs);
    json["prefabs"] = writePrefabs(level.prefabs, file, blobs);
    json["bookmarks"] = jsonOf(level.bookmarks);
    Bytes mapTrees;
    appendList(mapTrees, level.mapTrees ? *level.mapTrees : std::span<const LevelObject>());
    json["map_trees"] = level.mapTrees ? Json(blobs.add(std::move(mapTrees))) : Json();
    json["units"] = jsonOf(level.units, {file});
    json["markers"] = jsonOf(level.markers);
    json["match"] = jsonOf(level.match);
    json["triggers"] = jsonOf(level.triggers);
    json["kinds"] = toJsonList(level.kinds, [&](const ObjectKind& kind) { return writeKind(kind, blobs); });
    json["stamps"] = toJsonList(level.stamps, [&](const Stamp& stamp) {
        return Json{{"id", stamp.id.value}, {"name", stamp.name}, {"chunks", writeChunks(stamp.chunks, saved)}};
    });
    json["chunks"] = writeChunks(terrain.chunks, saved);
    return json;
}

} // namespace glacis
