#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/RecordJson.h"
#include "sim/format/level/LevelJson.h"
#include "sim/model/level/Objects.h"

#include <set>

namespace glacis {
namespace {

Result<std::shared_ptr<const DetailedModel>> readDetailedModel(const Json& source, const BlobSource& blobs) {
    const JsonReader json(source);
    DetailedModel shape{readModel(json, blobs)};
    for (const JsonReader& mesh : json["coarser"].items()) {
        shape.coarser.push_back(readMesh(mesh, blobs, shape.model));
    }
    GLACIS_CHECK(json.status());
    shape.boundsM = shape.model.mesh.bounds();
    return std::make_shared<const DetailedModel>(std::move(shape));
}

void readSettings(const JsonReader& json, const Path& file, Level& level) {
    level.name = json["name"].present() ? json["name"].text() : asUtf8(file.stem().string());
    level.terrain.tiles = json["tiles"].integer(limits::chunkTiles);
    level.terrain.cellM = json["cell_m"].number(limits::cellM);
    if (json["used"].present()) {
        level.terrain.used = {roundedDown(json["used"]["first"].vec2()), roundedDown(json["used"]["last"].vec2())};
        for (const JsonReader& entry : json["used"]["short_chunks"].items()) {
            const std::vector<JsonReader> at = entry["at"].tuple(2);
            const GridPoint place{at[0].integer(limits::chunkPlace), at[1].integer(limits::chunkPlace)};
            const GridRect whole = level.terrain.samplesOf(place);
            level.terrain.shortChunks[place] =
                GridRect{whole.min + GridPoint{1, 1}, whole.max}.clamped(roundedDown(entry["last"].vec2()));
        }
    }
    level.waterM = json["water_m"].optionalNumber(limits::heightM);
    level.wind = readRecord<Wind>(json["wind"]);
    level.rules = json["rules"].present() ? readReference<Rules>(json["rules"], file) : level.rules;
    level.landform = readRecord<Landform>(json["landform"]);
    level.match = readRecord<MatchRules>(json["match"]);
    level.sky = readRecord<Sky>(json["sky"]);
    readValue(json["credits"], {}, {}, level.credits);
    if (const JsonReader place = json["georeference"]; place.present()) {
        level.georeference = {place["size_m"].vec2({1e-3, 1e9})};
        std::ranges::transform(place["degrees"].tuple(9), level.georeference->degrees.begin(),
                               [](const JsonReader& point) { return point.vec2({-720, 720}); });
    }
}

template <typename Thing, typename Read>
void readThings(const JsonReader& json, Level& level, std::vector<Thing>& things, Read read) {
    for (const JsonReader& item : json.items()) {
        Thing& thing = things.emplace_back(read(item));
        thing.id = {static_cast<std::uint32_t>(item["id"].integer({1, limits::highestId}))};
        level.lastId = std::max(level.lastId, thing.id.value);
    }
}

/// Two people may each have added a thing under the same id. The later one takes another, and anything that
/// refers to that id means the earlier one.
template <typename Thing>
void separateIds(Level& level, std::vector<Thing>& things, std::set<std::uint32_t>& seen) {
    for (Thing& thing : things) {
        thing.id = seen.insert(thing.id.value).second ? thing.id : level.newId<Thing>();
    }
}

template <typename Thing>
void readShapes(const JsonReader& json, Level& level, std::vector<Thing>& shapes) {
    if (json.items().size() > limits::shapes) {
        json.reject(fmt::format("has more than the limit of {}", withThousands(limits::shapes)));
        return;
    }
    readThings(json, level, shapes,
               [&](const JsonReader& item) { return readRecord<Thing>(item, {.surfaces = &level.surfaces}); });
}

void readScenery(const JsonReader& root, const Path& file, Level& level) {
    level.surfaces = readSurfaces(root["surfaces"], blobsOf(file));
    readShapes(root["roads"], level, level.roads);
    readShapes(root["buildings"], level, level.buildings);
    readShapes(root["waters"], level, level.waters);
    readShapes(root["fences"], level, level.fences);
    readShapes(root["fields"], level, level.plots);
    readShapes(root["placed_prefabs"], level, level.placedPrefabs);
    readShapes(root["triggers"], level, level.triggers);
    readShapes(root["bookmarks"], level, level.bookmarks);
    readThings(root["prefabs"], level, level.prefabs, [&](const JsonReader& item) { return readPrefab(item, file); });
    if (root["map_trees"].present()) {
        // If this list is lost, those trees count as the user's own.
        const Bytes bytes = blobsOf(file)(readBlobName(root["map_trees"])).value_or(Bytes());
        std::string_view rest = bytes;
        std::vector<LevelObject> trees;
        level.mapTrees =
            takeList(rest, trees) ? std::make_shared<const std::vector<LevelObject>>(std::move(trees)) : nullptr;
    }
}

} // namespace

ObjectKind readKind(const JsonReader& json, const BlobSource& blobs) {
    auto kind = readRecord<ObjectKind>(json);
    const Json model = json["model"].raw();
    if (const auto shape = readDetailedModel(model, blobs)) {
        kind.shape = *shape;
    } else {
        kind.shape = placeholderModel(kind.isTree() ? Vec3(1.5, 8, 1.5) : Vec3(2));
        kind.lost = std::make_shared<const LostData>(LostData{model.dump(), shape.error().message});
    }
    return kind;
}

Result<Level> readLevel(const Json& json, const Path& file, SavedChunks& saved) {
    const JsonReader root(json);
    GLACIS_CHECK(checkKindAndVersion(root, "level", levelFormatVersion));
    Level level;
    readSettings(root, file, level);
    if (root["units"].items().size() > limits::units) {
        root["units"].reject(fmt::format("has more than the limit of {}", withThousands(limits::units)));
    }
    GLACIS_CHECK(root.status());

    const BlobSource blobs = blobsOf(file);
    Terrain& terrain = level.terrain;
    readScenery(root, file, level);
    readThings(root["units"], level, level.units,
               [&](const JsonReader& item) { return readRecord(item, {file}, Unit{.team = 0}); });
    readThings(root["markers"], level, level.markers, [](const JsonReader& item) { return readRecord<Marker>(item); });
    readThings(root["kinds"], level, level.kinds, [&](const JsonReader& item) {
        if (findById(level.kinds, KindId{item["id"].index(limits::highestId + 1)}) != nullptr) {
            item["id"].reject("is the id of an earlier kind too");
        }
        return readKind(item, blobs);
    });
    readThings(root["stamps"], level, level.stamps, [&](const JsonReader& item) {
        Terrain kept{terrain.tiles, terrain.cellM};
        readChunks(item["chunks"], blobs, kept, saved);
        return Stamp{.name = item["name"].text(), .chunks = kept.chunks};
    });
    readChunks(root["chunks"], blobs, terrain, saved);
    if (terrain.used && (terrain.used->width() < 2 || terrain.used->depth() < 2 ||
                         terrain.used->within(terrain.samplesOf(terrain.chunks.bounds())) != *terrain.used)) {
        root["used"].reject("must be a rectangle within the chunks");
    }
    // An object whose kind has gone must not be taken for one of a kind that is added later.
    for (const auto& [kind, count] : countObjects(terrain)) {
        level.lastId = std::max(level.lastId, std::min<std::uint32_t>(kind.value, limits::highestId / 2));
    }
    // Nor must a trigger's marker or unit that has gone be taken for a later one.
    for (const Trigger& trigger : level.triggers) {
        level.lastId = std::max({level.lastId, trigger.zone.value, trigger.place.value, trigger.like.value});
    }
    std::array<std::set<std::uint32_t>, 5> seen;
    separateIds(level, level.triggers, seen[4]);
    forEachShapeList(level, [&](auto& shapes) { separateIds(level, shapes, seen[0]); });
    separateIds(level, level.units, seen[1]);
    separateIds(level, level.markers, seen[2]);
    separateIds(level, level.stamps, seen[3]);
    return root.finish(std::move(level));
}

} // namespace glacis
