#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/level/LevelJson.h"

namespace glacis {
namespace {

Json mapPointJson(const Vec2& point) {
    return Json::array({point.x + 0.0, point.y + 0.0});
}

Json gridPointJson(GridPoint point) {
    return Json::array({point.x, point.z});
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

Json writeKind(const ObjectKind& kind, BlobSet& blobs) {
    Json model = kind.lost ? Json::parse(kind.lost->reference) : writeModel(kind.shape->model, blobs);
    if (!kind.lost) {
        model["coarser"] = toJsonList(kind.shape->coarser, [&](const Mesh& mesh) { return writeMesh(mesh, blobs); });
    }
    return {{"id", kind.id.value},
            {"name", kind.name},
            {"class", nameOf(kind.objectClass)},
            {"anchoring", nameOf(kind.anchoring)},
            {"collision", nameOf(kind.collision)},
            {"trunk_radius_m", kind.trunkRadiusM},
            {"mass_kg", kind.massKg},
            {"stops_shells", kind.stopsShells},
            {"model", std::move(model)}};
}

Json writeRoad(const Road& road) {
    return {{"id", road.id.value},
            {"name", road.name},
            {"width_m", road.widthM},
            {"shoulder_m", road.shoulderM},
            {"even_m", road.evenM},
            {"surface", nameOf(road.surface)},
            {"points_m", toJsonList(road.pointsM, mapPointJson)}};
}

Json writeUnit(const Unit& unit, const Path& file) {
    return {{"id", unit.id.value},
            {"name", unit.name},
            {"vehicle", writeReference(unit.vehicle, file)},
            {"role", nameOf(unit.role)},
            {"team", unit.team},
            {"at_m", mapPointJson(unit.atM)},
            {"heading_deg", unit.headingDeg},
            {"waypoints_m", toJsonList(unit.waypointsM, mapPointJson)},
            {"properties", unit.properties}};
}

Json writeMarker(const Marker& marker) {
    return {{"id", marker.id.value},
            {"name", marker.name},
            {"kind", nameOf(marker.kind)},
            {"shape", nameOf(marker.shape)},
            {"team", marker.team},
            {"at_m", mapPointJson(marker.atM)},
            {"heading_deg", marker.headingDeg},
            {"size_m", mapPointJson(marker.sizeM)},
            {"properties", marker.properties}};
}

} // namespace

Json writeLevel(const Level& level, const Path& file, const SavedChunks& saved, BlobSet& blobs) {
    const Terrain& terrain = level.terrain;
    const Landform& landform = level.landform;
    Json surfaces;
    for (const Surface surface : allOf<Surface>()) {
        surfaces[std::string(nameOf(surface))] = {{"grip", level.surfaces[surface].grip},
                                                  {"rolling_resistance", level.surfaces[surface].rollingResistance}};
    }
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
              {"wind", {{"speed_mps", level.windMps}, {"from_deg", level.windFromDeg}}},
              {"rules", writeReference(level.rules, file)},
              {"landform",
               {{"relief", nameOf(landform.relief)},
                {"seed", landform.seed},
                {"height_m", landform.heightM},
                {"size_m", landform.sizeM},
                {"valley_x_m", landform.valleyXM}}},
              {"surfaces", surfaces}};
    json["roads"] = toJsonList(level.roads, writeRoad);
    json["units"] = toJsonList(level.units, [&](const Unit& unit) { return writeUnit(unit, file); });
    json["markers"] = toJsonList(level.markers, writeMarker);
    json["kinds"] = toJsonList(level.kinds, [&](const ObjectKind& kind) { return writeKind(kind, blobs); });
    json["stamps"] = toJsonList(level.stamps, [&](const Stamp& stamp) {
        return Json{{"id", stamp.id.value}, {"name", stamp.name}, {"chunks", writeChunks(stamp.chunks, saved)}};
    });
    json["chunks"] = writeChunks(terrain.chunks, saved);
    return json;
}

} // namespace glacis
