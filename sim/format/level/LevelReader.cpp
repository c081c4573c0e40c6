#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/ModelFormat.h"
#include "sim/format/level/LevelJson.h"
#include "sim/model/level/Objects.h"

#include <set>

namespace glacis {
namespace {

Vec2 readMapPoint(const JsonReader& json, Range range = limits::coordinateM) {
    const std::vector<JsonReader> pair = json.tuple(2);
    return {pair[0].number(range), pair[1].number(range)};
}

std::vector<Vec2> readMapPoints(const JsonReader& json) {
    std::vector<Vec2> points;
    std::ranges::transform(json.items(), std::back_inserter(points),
                           [](const JsonReader& item) { return readMapPoint(item); });
    return points;
}

template <typename Enum>
Enum choiceOr(const JsonReader& json, Enum fallback) {
    return json.present() ? json.choice<Enum>() : fallback;
}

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
    ObjectKind kind{.name = json["name"].text(),
                    .objectClass = json["class"].choice<ObjectClass>(),
                    .anchoring = json["anchoring"].choice<Anchoring>(),
                    .collision = json["collision"].choice<CollisionShape>(),
                    .trunkRadiusM = json["trunk_radius_m"].number(ObjectKind::trunkRangeM, ObjectKind{}.trunkRadiusM),
                    .massKg = json["mass_kg"].number(ObjectKind::massRangeKg),
                    .stopsShells = json["stops_shells"].flag(false)};
    const Json model = json["model"].raw();
    if (const auto shape = readDetailedModel(model, blobs)) {
        kind.shape = *shape;
    } else {
        kind.shape = placeholderModel(kind.isTree() ? Vec3(1.5, 8, 1.5) : Vec3(2));
        kind.lost = std::make_shared<const LostData>(LostData{model.dump(), shape.error().message});
    }
    return kind;
}

Road readRoad(const JsonReader& json) {
    return {.name = json["name"].text(),
            .pointsM = readMapPoints(json["points_m"]),
            .widthM = json["width_m"].number(Road::widthRangeM, Road{}.widthM),
            .shoulderM = json["shoulder_m"].number(Road::shoulderRangeM, Road{}.shoulderM),
            .evenM = json["even_m"].number(Road::evenRangeM, Road{}.evenM),
            .surface = choiceOr(json["surface"], Surface::Road)};
}

Unit readUnit(const JsonReader& json, const Path& file) {
    return {.name = json["name"].text(),
            .vehicle = readReference<Vehicle>(json["vehicle"], file),
            .role = choiceOr(json["role"], UnitRole::Computer),
            .team = json["team"].present() ? json["team"].integer(teamRange) : 0,
            .atM = readMapPoint(json["at_m"]),
            .headingDeg = json["heading_deg"].number(limits::angleDeg, 0),
            .waypointsM = readMapPoints(json["waypoints_m"]),
            .properties = readProperties(json["properties"])};
}

Marker readMarker(const JsonReader& json) {
    return {.name = json["name"].text(),
            .kind = json["kind"].choice<MarkerKind>(),
            .shape = choiceOr(json["shape"], ZoneShape::Point),
            .team = json["team"].present() ? json["team"].integer(teamRange) : 0,
            .atM = readMapPoint(json["at_m"]),
            .headingDeg = json["heading_deg"].number(limits::angleDeg, 0),
            .sizeM = json["size_m"].present() ? readMapPoint(json["size_m"], Marker::sizeRangeM) : Marker{}.sizeM,
            .properties = readProperties(json["properties"])};
}

void readSettings(const JsonReader& json, const Path& file, Level& level) {
    level.name = json["name"].present() ? json["name"].text() : asUtf8(file.stem().string());
    level.terrain.tiles = json["tiles"].integer(limits::chunkTiles);
    level.terrain.cellM = json["cell_m"].number(limits::cellM);
    if (json["used"].present()) {
        level.terrain.used = {roundedDown(readMapPoint(json["used"]["first"])),
                              roundedDown(readMapPoint(json["used"]["last"]))};
        for (const JsonReader& entry : json["used"]["short_chunks"].items()) {
            const std::vector<JsonReader> at = entry["at"].tuple(2);
            const GridPoint place{at[0].integer(limits::chunkPlace), at[1].integer(limits::chunkPlace)};
            const GridRect whole = level.terrain.samplesOf(place);
            level.terrain.shortChunks[place] =
                GridRect{whole.min + GridPoint{1, 1}, whole.max}.clamped(roundedDown(readMapPoint(entry["last"])));
        }
    }
    level.waterM = json["water_m"].optionalNumber(limits::heightM);
    level.windMps = json["wind"]["speed_mps"].number(Level::windRangeMps, 0);
    level.windFromDeg = json["wind"]["from_deg"].number(limits::angleDeg, level.windFromDeg);
    level.rules = json["rules"].present() ? readReference<Rules>(json["rules"], file) : level.rules;
    const JsonReader form = json["landform"];
    level.landform = {choiceOr(form["relief"], Relief::Flat),
                      form["seed"].optionalIndex(std::size_t{1} << 32U).value_or(0),
                      form["height_m"].number(Landform::heightRangeM, Landform{}.heightM),
                      form["size_m"].number(Landform::sizeRangeM, Landform{}.sizeM),
                      form["valley_x_m"].number(limits::coordinateM, 0)};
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
    readThings(root["roads"], level, level.roads, readRoad);
    readThings(root["units"], level, level.units, [&](const JsonReader& item) { return readUnit(item, file); });
    readThings(root["markers"], level, level.markers, readMarker);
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
