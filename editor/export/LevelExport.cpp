#include "editor/export/ShapeExport.h"
#include "editor/export/TerrainExport.h"
#include "editor/import/DetailLevels.h"
#include "sim/format/Catalogue.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"
#include "sim/model/Drawn.h"
#include "sim/model/Measures.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Mobility.h"
#include "sim/model/level/Objects.h"

#include <deque>
#include <future>
#include <numeric>

namespace glacis {
namespace {

/// Writes each thing twice: as a node, and as an entry of the JSON.
class LevelScenery {
public:
    LevelScenery(const Level& level, const Terrain& ground)
        : level_(level), ground_(ground),
          root_(gltf.add(
              {.name = level.name,
               .extras = {{"glacis", "level"}, {"format_version", exportFormatVersion}, {"name", level.name}}})) {}

    GltfWriter gltf;

    GltfWriter::NodeIndex group(const std::string& name) { return gltf.add({.name = name, .parent = root_}); }

    void addWater() {
        const Bounds bounds = ground_.boundsM();
        Mesh sheet{.colours = {4, {10, 38, 56, 255}}, .triangles = {{0, 2, 1}, {1, 2, 3}}};
        for (const std::size_t corner : {0, 1, 4, 5}) {
            sheet.positions.emplace_back(bounds.corners()[corner] * Vec3(1, 0, 1));
        }
        gltf.add({.name = "Water",
                  .parent = root_,
                  .placement = {Mat3(1), axisY * *level_.waterM},
                  .mesh = gltf.addPlainMesh("Water", sheet, "Water", 0.8),
                  .extras = {{"glacis", "water"}}});
    }

    /// All of one kind share one mesh. Where they get no nodes, the kind has a node for each of its detail levels.
    Json addObjects(bool hasInstanceNodes) {
        std::map<KindId, std::vector<LevelObject>> byKind;
        forEachObject(ground_, [&](const LevelObject& object) { byKind[object.instance.kind].push_back(object); });
        Json kinds = Json::array();
        for (const ObjectKind& kind : level_.kinds) {
            if (!byKind.contains(kind.id)) {
                continue;
            }
            TriangleList all(kind.shape->model.mesh.triangleCount());
            std::iota(all.begin(), all.end(), 0);
            const std::optional<GltfWriter::MeshIndex> mesh = gltf.addMesh(kind.name, kind.shape->model, all);
            Json entry = jsonOf(kind, exportStyle);
            const GltfWriter::NodeIndex parent =
                gltf.add({.name = kind.name, .parent = root_, .extras = tagged("kind", entry)});
            if (!hasInstanceNodes) {
                addDetailLevels(kind, parent, mesh);
            }
            Json instances = Json::array();
            for (const LevelObject& object : byKind[kind.id]) {
                const Vec3 atM = tidied(positionOf(ground_, object));
                const Vec3 turnAndSize = tidied({object.instance.headingDeg, object.instance.scale, 0});
                instances.push_back({atM.x, atM.y, atM.z, turnAndSize.x, turnAndSize.y});
                if (!hasInstanceNodes || !mesh) {
                    continue;
                }
                gltf.addLeaf({.name = fmt::format("{} {}", kind.name, instances.size()),
                              .parent = parent,
                              .placement = {rotationToHeading(turnAndSize.x), atM},
                              .scale = turnAndSize.y,
                              .mesh = mesh});
            }
            entry["mesh"] = toJson(mesh);
            entry["instances"] = std::move(instances);
            kinds.push_back(std::move(entry));
        }
        return kinds;
    }

    void addShapes(Json& json) { addShapeNodes(gltf, root_, level_, ground_, masonry_, json); }

    Json addRoads() {
        const GltfWriter::NodeIndex parent = group("Roads");
        return toJsonList(level_.roads, [&](const Road& road) {
            Json entry = jsonOf(road, {.written = Written::InExportJson, .surfaces = &level_.surfaces});
            addPoints(gltf.add({.name = road.name, .parent = parent, .extras = tagged("road", entry)}), {},
                      road.pointsM, "Point");
            entry["points"] = pointsJson(road.pointsM);
            entry["line"] = pointsJson(splineThrough(road.pointsM, std::max(road.widthM, 4.0)));
            return entry;
        });
    }

    Json addMarkers() {
        const GltfWriter::NodeIndex parent = group("Markers");
        return toJsonList(level_.markers, [&](const Marker& marker) {
            gltf.add({.name = marker.name,
                      .parent = parent,
                      .placement = {rotationToHeading(marker.headingDeg), onGround(marker.atM)},
                      .extras = withProperties(tagged("marker", jsonOf(marker, extrasStyle)), marker.properties)});
            return placed(Json::object(), marker);
        });
    }

    /// Sets "vehicles" and "units".
    Result<> addUnits(const VehicleLoader& load, Json& json) {
        const GltfWriter::NodeIndex parent = group("Units");
        json["vehicles"] = Json::array();
        json["units"] = Json::array();
        for (const Unit& unit : level_.units) {
            const auto index = static_cast<std::size_t>(
                std::ranges::find(models_, unit.vehicle, &UnitModel::reference) - models_.begin());
            if (index == models_.size()) {
                GLACIS_TRY(Vehicle vehicle, withContext(unit.name, load(unit.vehicle)));
                GLACIS_TRY(json["vehicles"].emplace_back(), withContext(unit.name, vehicleForGame(vehicle)));
                addModel(unit.vehicle, std::move(vehicle));
            }
            const UnitModel& model = models_[index];
            const Transform stance = standOn(ground_, unit.atM, unit.headingDeg, model.footprintM)
                                         .value_or(Transform{rotationToHeading(unit.headingDeg), onGround(unit.atM)});
            Json entry = jsonOf(unit, extrasStyle);
            entry["vehicle"] = index;
            const GltfWriter::NodeIndex node =
                gltf.add({.name = unit.name,
                          .parent = parent,
                          .placement = stance,
                          .extras = withProperties(tagged("unit", entry), unit.properties)});
            addParts(model, model.vehicle.parts.front(), node, Vec3(0));
            addPoints(node, stance.inverse(), unit.waypointsM, "Waypoint");
            entry["waypoints"] = pointsJson(unit.waypointsM);
            json["units"].push_back(placed(entry, unit));
        }
        return {};
    }

private:
    struct UnitModel {
        Reference<Vehicle> reference;
        Vehicle vehicle;
        Vec2 footprintM{0};
        IdTable<Part, std::optional<GltfWriter::MeshIndex>> meshes{vehicle};
    };

    /// For near by, for the middle distance and for afar.
    void addDetailLevels(const ObjectKind& kind, GltfWriter::NodeIndex parent,
                         std::optional<GltfWriter::MeshIndex> finest) {
        Model model = kind.shape->model;
        model.mesh = kind.shape->mesh(kind.shape->detailWithin(kind.isTree() ? 300 : 1000));
        const double farShare = std::min((kind.isTree() ? 24.0 : 200.0) / model.mesh.triangleCount(), 1.0);
        gltf.add({.name = kind.name + " near", .parent = parent, .mesh = finest});
        for (const Model& coarse : {model, coarsened(model, farShare)}) {
            TriangleList all(coarse.mesh.triangleCount());
            std::iota(all.begin(), all.end(), 0);
            gltf.add({.name = kind.name + " coarse",
                      .parent = parent,
                      .mesh = gltf.addMesh(kind.name, coarseModels_.emplace_back(coarse), all)});
        }
    }

    template <typename Thing>
    Json placed(Json entry, const Thing& thing) const {
        entry.update(jsonOf(thing, exportStyle));
        entry["position"] = toJson(onGround(thing.atM));
        return entry;
    }
    Vec3 onGround(const Vec2& atM) const { return tidied(groundPointAt(ground_, atM)); }
    Json pointsJson(const std::vector<Vec2>& pointsM) const {
        return toJsonList(pointsM, [this](const Vec2& point) { return toJson(onGround(point)); });
    }
    void addPoints(GltfWriter::NodeIndex parent, const Transform& intoParent, const std::vector<Vec2>& pointsM,
                   std::string_view noun) {
        for (int count = 0; const Vec2& point : pointsM) {
            gltf.add({.name = fmt::format("{} {}", noun, ++count),
                      .parent = parent,
                      .placement = {Mat3(1), intoParent.point(onGround(point))},
                      .extras = {{"glacis", lowerCase(noun)}}});
        }
    }

    void addModel(const Reference<Vehicle>& reference, Vehicle loaded) {
        UnitModel& model = models_.emplace_back(UnitModel{reference, std::move(loaded)});
        const Vehicle& vehicle = model.vehicle;
        model.footprintM = onMap(chassisBounds(vehicle, measureParts(vehicle)).size());
        const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
        for (const Part& part : vehicle.parts) {
            model.meshes[part.id] = gltf.addMesh(part.name, *vehicle.model, drawn[part.id], part.pivotM);
        }
    }
    void addParts(const UnitModel& model, const Part& part, GltfWriter::NodeIndex parent, const Vec3& parentPivotM) {
        const GltfWriter::NodeIndex node = gltf.add(
            {.name = part.name,
             .parent = parent,
             .placement = {Mat3(1), part.pivotM - parentPivotM},
             .mesh = model.meshes[part.id],
             .extras = {{"glacis", "part"}, {"id", part.id.value}, {"name", part.name}, {"role", nameOf(part.role)}}});
        for (const Part& child : model.vehicle.parts) {
            if (child.parent == part.id) {
                addParts(model, child, node, part.pivotM);
            }
        }
    }

    const Level& level_;
    const Terrain& ground_;
    GltfWriter::NodeIndex root_;
    std::deque<UnitModel> models_;
    std::deque<Model> coarseModels_;
    std::shared_ptr<const DetailedModel> masonry_;
};

} // namespace

Json cornersJson(const Level& level) {
    const auto cornerAt = [&](GridPoint sample) {
        const Vec2 degrees = level.georeference->degreesAt(sample.vec() * level.terrain.cellM);
        return toJson(glm::round(Vec2(degrees.x, wrappedDeg(degrees.y)) * 1e8) / 1e8);
    };
    const GridRect extent = level.terrain.extent();
    return level.georeference ? Json{{"north_west", cornerAt(extent.min)}, {"south_east", cornerAt(extent.max)}}
                              : Json();
}

Result<GameExport> exportLevel(const Level& level, const Path& file, const VehicleLoader& load, Progress& progress,
                               ExportContent content) {
    GLACIS_CHECK(checkExportName(file));
    GLACIS_CHECK(checkNothingIsLost(level));
    GLACIS_TRY(const Rules rules, Catalogue<Rules>::load(level.rules));
    const Terrain ground = groundOf(level);
    GameExport made{{{file, {}}}};
    Json json{{"kind", "level-export"},
              {"format_version", exportFormatVersion},
              {"model", asUtf8(file.filename().string())},
              {"name", level.name},
              {"water_m", toJson(level.waterM)},
              {"wind", jsonOf(level.wind)},
              {"sky", jsonOf(level.sky)},
              {"match", jsonOf(level.match)},
              {"triggers", jsonOf(level.triggers)},
              {"credits", level.credits},
              {"georeference", cornersJson(level)},
              {"rules", definitionJson(rules)},
              {"terrain", nullptr}};
    LevelScenery scenery(level, ground);
    const bool isWhole = content == ExportContent::Whole;
    GLACIS_CHECK(isWhole ? scenery.addUnits(load, json) : Result<>());
    // The maps and the model take about as long as each other.
    GameExport maps;
    std::future<Result<Json>> terrain =
        std::async(std::launch::async, [&] { return addTerrainMaps(level, ground, file, maps); });
    if (isWhole) {
        addTerrainNodes(scenery.gltf, scenery.group("Terrain"), level.surfaces, ground, made, progress);
    }
    GLACIS_CHECK(progress.checkNotCancelled());
    progress.report("Placing the trees and props", 0.7);
    if (level.waterM) {
        scenery.addWater();
    }
    json["roads"] = scenery.addRoads();
    scenery.addShapes(json);
    scenery.gltf.setCopyright(fmt::to_string(fmt::join(level.credits, "; ")));
    json["markers"] = scenery.addMarkers();
    json["kinds"] = scenery.addObjects(isWhole);
    GLACIS_TRY(made.files.front().second, withContext(file.string(), scenery.gltf.finish()));
    GLACIS_TRY(json["terrain"], terrain.get());
    std::ranges::move(maps.files, std::back_inserter(made.files));
    std::ranges::move(maps.warnings, std::back_inserter(made.warnings));
    made.files.emplace_back(besideExport(file, ".json"), formatJson(json));
    return made;
}

} // namespace glacis
