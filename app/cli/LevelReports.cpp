#include "app/cli/LevelCommands.h"
#include "editor/export/GameExport.h"
#include "editor/level/LevelProblem.h"
#include "sim/format/Csv.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Objects.h"

#include <numeric>
#include <ostream>

namespace glacis::cli {
namespace {

struct ObjectRow {
    std::string_view kind;
    const std::string& name;
    Vec3 atM;
    double headingDeg = 0;
    double scale = 1;
};

void forEachRow(const Level& level, const std::function<void(const ObjectRow&)>& visit) {
    const Terrain ground = groundOf(level);
    forEachObject(ground, [&](const LevelObject& object) {
        if (const ObjectKind* kind = findById(level.kinds, object.instance.kind)) {
            visit({nameOf(kind->objectClass), kind->name, positionOf(ground, object), object.instance.headingDeg,
                   object.instance.scale});
        }
    });
    for (const Building& building : level.buildings) {
        const Vec2 sumM = std::accumulate(building.pointsM.begin(), building.pointsM.end(), Vec2(0));
        visit({Building::noun, building.name,
               groundPointAt(ground, sumM / std::max(static_cast<double>(building.pointsM.size()), 1.0))});
    }
    for (const PlacedPrefab& placed : level.placedPrefabs) {
        visit({PlacedPrefab::noun, placed.name, groundPointAt(ground, placed.atM), placed.headingDeg});
    }
    for (const Unit& unit : level.units) {
        visit({"unit", unit.name, groundPointAt(ground, unit.atM), unit.headingDeg});
    }
    for (const Marker& marker : level.markers) {
        visit({"marker", marker.name, groundPointAt(ground, marker.atM), marker.headingDeg});
    }
}

std::string objectsAsCsv(const Level& level) {
    std::string csv = "kind,name,x,y,z,heading_deg,scale\n";
    forEachRow(level, [&](const ObjectRow& row) {
        const std::string quoted = csvText(row.name);
        const bool isPlain = quoted == '"' + row.name + '"' && row.name.find_first_of(",;\t\r\n") == std::string::npos;
        fmt::format_to(std::back_inserter(csv), "{},{},{},{},{},{},{}\n", row.kind, isPlain ? row.name : quoted,
                       formatNumber(row.atM.x, 3), formatNumber(row.atM.y, 3), formatNumber(row.atM.z, 3),
                       formatNumber(row.headingDeg, 2), formatNumber(row.scale, 4));
    });
    return csv;
}

/// As text, since two million objects are too many for a tree.
std::string objectsAsJson(const Level& level) {
    std::string json = "{\n  \"objects\": [";
    std::string_view separator = "\n    ";
    forEachRow(level, [&](const ObjectRow& row) {
        fmt::format_to(std::back_inserter(json),
                       R"({}{{"kind": "{}", "name": {}, "x": {}, "y": {}, "z": {}, "heading_deg": {}, "scale": {}}})",
                       std::exchange(separator, ",\n    "), row.kind, Json(row.name).dump(), formatNumber(row.atM.x, 3),
                       formatNumber(row.atM.y, 3), formatNumber(row.atM.z, 3), formatNumber(row.headingDeg, 2),
                       formatNumber(row.scale, 4));
    });
    json += "\n  ]\n}\n";
    return json;
}

Result<Report> runLevelObjects(const Arguments& arguments) {
    GLACIS_TRY(const Level level, loadLevel(arguments.text(levelArgument.name)));
    GLACIS_CHECK(withContext(arguments.text(levelArgument.name), checkNothingIsLost(level)));
    Report report{.warnings = describeLevel(level).warnings};
    if (arguments.has("--json")) {
        report.print = [level](std::ostream& out) { out << objectsAsJson(level); };
    } else {
        report.text = objectsAsCsv(level);
    }
    return report;
}

} // namespace

bool isLevelFile(const Path& file) {
    if (const std::string extension = extensionOf(file); extension == levelExtension || extension == ".gvehicle") {
        return extension == levelExtension;
    }
    const Result<Json> json = readJsonFile(file);
    return json && JsonReader(*json)["kind"].isText() && equalsIgnoringCase(JsonReader(*json)["kind"].text(), "level");
}

Report describeLevel(const Level& level, std::vector<std::string> warnings) {
    const Terrain ground = groundOf(level);
    std::vector<LevelProblem> unread;
    checkLevelData({level, ground, VehicleCache()}, unread);
    std::ranges::transform(unread, std::back_inserter(warnings), &LevelProblem::message);
    const GridRect extent = ground.extent();
    const Range heightsM = ground.heightRangeM();
    const Vec3 tidyM = tidied({heightsM.min, heightsM.max, 0});
    const std::size_t trees = countObjects(level, ground, ObjectClass::Tree);
    const std::size_t props = countObjects(level, ground, ObjectClass::Prop);
    return {
        fmt::format("{}: {}; {} × {} samples, {} m apart; heights from {} to {} m\n{}, {}, {}, {}, {}, {}, {}, {}\n",
                    level.name, counted(ground.chunks.size(), "chunk"), extent.width(), extent.depth(),
                    formatNumber(ground.cellM, 3), formatNumber(heightsM.min), formatNumber(heightsM.max),
                    counted(trees, "tree"), counted(props, "prop"), counted(level.roads.size(), "road"),
                    counted(level.buildings.size(), "building"), counted(level.waters.size(), "water"),
                    counted(level.fences.size(), "fence"), counted(level.units.size(), "unit"),
                    counted(level.markers.size(), "marker")),
        {{"kind", "level"},
         {"format_version", levelFormatVersion},
         {"name", level.name},
         {"chunks", ground.chunks.size()},
         {"tiles", ground.tiles},
         {"samples", {extent.width(), extent.depth()}},
         {"cell_m", ground.cellM},
         {"height_range_m", {tidyM.x, tidyM.y}},
         {"water_m", toJson(level.waterM)},
         {"trees", trees},
         {"props", props},
         {"roads", level.roads.size()},
         {"units", level.units.size()},
         {"markers", level.markers.size()},
         {"buildings", level.buildings.size()},
         {"waters", level.waters.size()},
         {"fences", level.fences.size()},
         {"fields", level.plots.size()},
         {"prefabs", level.placedPrefabs.size()},
         {"surfaces", toJsonList(level.surfaces.types,
                                 [](const SurfaceType& type) {
                                     return Json{{"name", type.name},
                                                 {"grip", type.traction.grip},
                                                 {"rolling_resistance", type.traction.rollingResistance}};
                                 })},
         {"georeference", cornersJson(level)},
         {"credits", level.credits},
         {"warnings", warnings}},
        warnings};
}

Result<Report> checkLevel(const Path& file) {
    GLACIS_TRY(const Level level, loadLevel(file));
    const Terrain ground = groundOf(level);
    VehicleCache vehicleCache;
    vehicleCache.loadFor(level);
    Report report = noProblems();
    for (const LevelProblem& problem : findLevelProblems({level, ground, vehicleCache})) {
        const Vec2 atM = problem.atM.value_or(Vec2(0));
        addProblem(report, nameOf(problem.fault), problem.severity, problem.message, groundPointAt(ground, atM));
    }
    return report;
}

Command levelObjectsCommand() {
    return {"level objects",
            "Print a level's trees, props, buildings, units and markers as CSV",
            "level objects valley.glevel",
            {levelArgument},
            runLevelObjects};
}

} // namespace glacis::cli
