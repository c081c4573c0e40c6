#include "app/cli/LevelCommands.h"
#include "editor/checks/level/LevelProblem.h"
#include "sim/format/Csv.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Objects.h"
#include "sim/model/level/Roads.h"

namespace glacis::cli {
namespace {

Result<Report> runLevelObjects(const Arguments& arguments) {
    GLACIS_TRY(const Level level, loadLevel(arguments.text(levelArgument.name)));
    const Terrain ground = groundOf(level);
    const bool asJson = arguments.has("--json");
    std::string out = asJson ? "{\n  \"objects\": [" : "kind,name,x,y,z,heading_deg,scale\n";
    bool isFirst = true;
    const auto spelled = [asJson](const std::string& name) {
        const std::string quoted = csvText(name);
        return asJson                                                                              ? Json(name).dump()
               : quoted == '"' + name + '"' && name.find_first_of(",;\t\r\n") == std::string::npos ? name
                                                                                                   : quoted;
    };
    const auto addRow = [&](std::string_view kind, const std::string& name, const Vec3& atM, double headingDeg,
                            double scale) {
        constexpr std::string_view jsonRow = R"({}
    {{"kind": "{}", "name": {}, "x": {}, "y": {}, "z": {}, "heading_deg": {}, "scale": {}}})";
        fmt::format_to(std::back_inserter(out), fmt::runtime(asJson ? jsonRow : "{}{},{},{},{},{},{},{}\n"),
                       std::exchange(isFirst, false) || !asJson ? "" : ",", kind, name, formatNumber(atM.x, 3),
                       formatNumber(atM.y, 3), formatNumber(atM.z, 3), formatNumber(headingDeg, 2),
                       formatNumber(scale, 4));
    };
    std::map<KindId, std::string> names;
    for (const ObjectKind& kind : level.kinds) {
        names[kind.id] = spelled(kind.name);
    }
    forEachObject(ground, [&](const LevelObject& object) {
        if (const ObjectKind* kind = findById(level.kinds, object.planted.kind)) {
            addRow(nameOf(kind->objectClass), names[kind->id], positionOf(ground, object), object.planted.headingDeg,
                   object.planted.scale);
        }
    });
    const auto addThing = [&](std::string_view kind, const auto& thing) {
        addRow(kind, spelled(thing.name), groundPointAt(ground, thing.atM), thing.headingDeg, 1);
    };
    std::ranges::for_each(level.units, [&](const Unit& unit) { addThing("unit", unit); });
    std::ranges::for_each(level.markers, [&](const Marker& marker) { addThing("marker", marker); });
    Report report{.warnings = describeLevel(level).warnings};
    (asJson ? report.formattedJson.emplace() : report.text) = std::move(out += asJson ? "\n  ]\n}\n" : "");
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
    checkLevelData({level, ground, Garage()}, unread);
    std::ranges::transform(unread, std::back_inserter(warnings), &LevelProblem::message);
    const GridRect extent = ground.extent();
    const Range heightsM = ground.heightRangeM();
    const Vec3 tidyM = tidied({heightsM.min, heightsM.max, 0});
    const std::size_t trees = countObjects(level, ground, ObjectClass::Tree);
    const std::size_t props = countObjects(level, ground, ObjectClass::Prop);
    return {fmt::format("{}: {}; {} × {} samples, {} m apart; heights from {} to {} m\n{}, {}, {}, {}, {}\n",
                        level.name, counted(ground.chunks.size(), "chunk"), extent.width(), extent.depth(),
                        formatNumber(ground.cellM, 3), formatNumber(heightsM.min), formatNumber(heightsM.max),
                        counted(trees, "tree"), counted(props, "prop"), counted(level.roads.size(), "road"),
                        counted(level.units.size(), "unit"), counted(level.markers.size(), "marker")),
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
             {"warnings", warnings}},
            warnings};
}

Result<Report> checkLevel(const Path& file) {
    GLACIS_TRY(const Level level, loadLevel(file));
    const Terrain ground = groundOf(level);
    Garage garage;
    garage.stockFor(level);
    Report report = noProblems();
    for (const LevelProblem& problem : findLevelProblems({level, ground, garage})) {
        const Vec2 atM = problem.atM.value_or(Vec2(0));
        addProblem(report, nameOf(problem.fault), problem.severity, problem.message, groundPointAt(ground, atM));
    }
    return report;
}

Command levelObjectsCommand() {
    return {"level objects",
            "Print a level's trees, props, units and markers as CSV",
            "level objects valley.glevel",
            {levelArgument},
            runLevelObjects};
}

} // namespace glacis::cli
