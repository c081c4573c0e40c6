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
    for (const Surface surface : allOf<Surface>()) {
        const JsonReader row = json["surfaces"][nameOf(surface)];
        Traction& traction = level.surfaces[surface];
        traction = {row["grip"].number(Traction::gripRange, traction.grip),
                    row["rolling_resistance"].number(Traction::rollingRange, traction.rollingResistance)};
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

/// Two people may each have added a thing under the same id. Nothing in a file refers to these, so the later one
/// can take another.
template <typename Thing>
void separateIds(Level& level, std::vector<Thing>& things) {
    std::set<Id<Thing>> seen;
    for (Thing& thing : things) {
        thing.id = seen.insert(thing.id).second ? thing.id : level.newId<Thing>();
    }
}

} // namespace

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
    readThings(root["roads"], level, level.roads, [](const JsonReader& item) { return readRecord<Road>(item); });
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
    separateIds(level, level.roads);
    separateIds(level, level.units);
    separateIds(level, level.markers);
    separateIds(level, level.stamps);
    return root.finish(std::move(level));
}

} // namespace glacis
