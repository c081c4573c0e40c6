#include "app/cli/LevelCommands.h"

#include "editor/export/HeightExport.h"
#include "editor/import/heights/TerrainImport.h"
#include "editor/level/map/MapImport.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Objects.h"
#include "sim/platform/FileLock.h"

namespace glacis::cli {
namespace {

const Option tilesOption{"--tiles", "N", "Tiles along a chunk's side, from 16 to 128 (default: 64)"};

Result<int> tilesOf(const Arguments& arguments) {
    GLACIS_TRY(const auto tiles, arguments.whole<int>(tilesOption.name, limits::chunkTiles));
    return tiles.value_or(Terrain{}.tiles);
}

Result<std::optional<GridPoint>> sizeOption(const Arguments& arguments, const std::string& name) {
    GLACIS_TRY(const auto size,
               arguments.numbers(name, 2, {1, 1e9}, Numbers::Whole, "two whole numbers from 1 up, as in 8x8"));
    return size ? std::optional(roundedDown({(*size)[0], (*size)[1]})) : std::nullopt;
}

Result<Report> runLevelNew(const Arguments& arguments) {
    const Path file = arguments.text(levelArgument.name);
    GLACIS_TRY(const std::optional<GridPoint> size, sizeOption(arguments, "--chunks"));
    GLACIS_TRY(const int tiles, tilesOf(arguments));
    GLACIS_TRY(const std::optional<double> cellM, arguments.number("--cell", limits::cellM));
    GLACIS_TRY(const std::optional<Relief> relief, arguments.choice<Relief>("--relief"));
    GLACIS_TRY(const std::optional<std::uint64_t> seed, arguments.wholeNumber("--seed"));
    GLACIS_TRY(Level level, withContext(file.string(), newLevel(*size, tiles, cellM.value_or(1),
                                                                {relief.value_or(Relief::Flat),
                                                                 static_cast<std::uint32_t>(seed.value_or(0))})));
    level.name = asUtf8(file.stem().string());
    return writeNewLevel(std::move(level), file);
}

std::vector<Path> pathsIn(const Arguments& arguments, const std::string& name) {
    const std::vector<std::string> names = arguments.all(name);
    return {names.begin(), names.end()};
}

Result<Report> runLevelFeatures(const Arguments& arguments) {
    FeatureKinds leftOut;
    for (const std::string list = arguments.text("--without");
         const std::string_view name : list.empty() ? std::vector<std::string_view>() : split(list, ',')) {
        GLACIS_TRY(const FeatureKind kind, withContext("--without", parseEnum<FeatureKind>(name)));
        leftOut.set(static_cast<std::size_t>(kind));
    }
    std::vector<std::string> warnings;
    GLACIS_TRY(Report report, editLevel(arguments.text(levelArgument.name), [&](Level& level) -> Result<std::string> {
                   GLACIS_TRY(const LevelMap map, readMapsFor(level, pathsIn(arguments, "FILE")));
                   warnings = map.warnings;
                   return addMap(level, map, leftOut);
               }));
    std::ranges::copy(warnings, std::back_inserter(report.warnings));
    report.json["warnings"] = report.warnings;
    return report;
}

Result<Report> runLevelImport(const Arguments& arguments) {
    HeightmapOptions options{.smoothsTerraces = arguments.has("--smooth"), .isCubic = arguments.has("--cubic")};
    GLACIS_TRY(options.cellM, arguments.number("--cell", limits::cellM));
    GLACIS_TRY(options.resampleM, arguments.number("--resample", limits::cellM));
    GLACIS_TRY(options.heightsM, heightsOption(arguments));
    GLACIS_TRY(options.tiles, tilesOf(arguments));
    GLACIS_TRY(const std::optional<GridPoint> rawSize, sizeOption(arguments, "--size"));
    GLACIS_TRY(const auto crop,
               arguments.numbers("--crop", 4, {0, 1e9}, Numbers::Any, "X,Z,W,H in metres from the north-west corner"));
    options.crop = crop ? std::optional(Crop{{(*crop)[0], (*crop)[1]}, {(*crop)[2], (*crop)[3]}}) : std::nullopt;
    GLACIS_TRY(const std::optional<ColourEncoding> encoding, arguments.choice<ColourEncoding>("--encoding"));
    GLACIS_TRY(const std::optional<double> heightScale, arguments.number("--height-scale", {0.001, 1000}));
    options.exaggeration = heightScale.value_or(1);
    GLACIS_TRY(const auto centre,
               arguments.numbers("--centre", 2, {-360, 360}, Numbers::Any, "LAT,LON in degrees, as in 50.003,11.59"));
    GLACIS_TRY(const std::optional<double> extentM, arguments.number("--extent", {0.1, 1e7}));
    GLACIS_CHECK(arguments.oneOf({"--crop", "--centre"}, Need::Optional));
    if (centre.has_value() != extentM.has_value()) {
        return fail("--centre and --extent are needed together");
    }
    GLACIS_TRY(Heightmap map, readHeightmaps(pathsIn(arguments, "HEIGHTMAP"), {rawSize, encoding}));
    if (centre) {
        GLACIS_TRY(options.crop,
                   withContext(map.file.string(), squareAround(map, options, {(*centre)[0], (*centre)[1]}, *extentM)));
    }
    const Path file = arguments.text("-o");
    Level level{.name = asUtf8(file.stem().string()), .georeference = georeferenceOf(map, options)};
    Progress progress;
    GLACIS_TRY(level.terrain, importTerrain(map, options, progress));
    return writeNewLevel(std::move(level), file, map.warnings);
}

Result<Report> runLevelHeights(const Arguments& arguments) {
    const Path file = arguments.text("-o");
    GLACIS_TRY(const HeightFormat format, heightFormatOf(file));
    GLACIS_TRY(const std::optional<Range> heightsM, heightsOption(arguments));
    GLACIS_TRY(const std::optional<Engine> engine, arguments.choice<Engine>("--preset"));
    GLACIS_TRY(const Level level, loadLevel(arguments.text(levelArgument.name)));
    GLACIS_CHECK(withContext(arguments.text(levelArgument.name), checkNothingIsLost(level)));
    const Terrain ground = groundOf(level);
    GLACIS_TRY(const HeightExport plan, withContext(file.string(), planHeightExport(ground, format, engine, heightsM)));
    GLACIS_TRY(std::vector<std::string> warnings, exportHeights(ground, plan, file, arguments.replace()));
    Report report{
        fmt::format("Wrote {} × {} samples to {}\n", plan.samples.width(), plan.samples.depth(), file.string())};
    report.text += plan.importFlags().empty() ? "" : fmt::format("Read it back with: {}\n", plan.importFlags());
    report.text += engine ? plan.engineSettings() + '\n' : "";
    report.warnings = describeLevel(level, std::move(warnings)).warnings;
    report.json = {{"samples", {plan.samples.width(), plan.samples.depth()}},
                   {"cell_m", plan.cellM.x},
                   {"height_range_m", {plan.heightsM.min, plan.heightsM.max}},
                   {"flags", plan.importFlags()},
                   {"engine_settings", engine ? Json(plan.engineSettings()) : Json()},
                   {"engine_position", engine ? toJson(plan.enginePosition()) : Json()},
                   {"warnings", report.warnings}};
    return report;
}

} // namespace

Result<std::optional<Range>> heightsOption(const Arguments& arguments) {
    constexpr std::string_view form = "MIN,MAX in metres, with the lower first, as in 0,250";
    GLACIS_TRY(const auto ends, arguments.numbers("--heights", 2, limits::heightM, Numbers::Any, form));
    if (ends && (*ends)[0] >= (*ends)[1]) {
        return fail("--heights: \"{}\" is not {}", arguments.text("--heights"), form);
    }
    return ends ? std::optional(Range{(*ends)[0], (*ends)[1]}) : std::nullopt;
}

Result<Report> writeNewLevel(Level level, const Path& file, std::vector<std::string> warnings) {
    GLACIS_CHECK(checkDocumentName(file, levelExtension, "level"));
    if (extensionOf(file) != levelExtension) {
        warnings.push_back(fmt::format("The window opens a level only if its name ends in {}", levelExtension));
    }
    addBuiltInKinds(level);
    GLACIS_TRY(const auto lock, FileLock::take(file));
    GLACIS_CHECK(saveLevel(level, file));
    return describeLevel(level, std::move(warnings));
}

Result<Report> editLevel(const Path& file, const std::function<Result<std::string>(Level&)>& edit) {
    GLACIS_TRY(const auto lock, FileLock::take(file));
    SavedChunks saved;
    GLACIS_TRY(Level level, loadLevel(file, saved));
    GLACIS_TRY(const std::string done, withContext(file.string(), edit(level)));
    GLACIS_CHECK(saveLevel(level, file, saved));
    Report report = describeLevel(level);
    report.text = done + '\n';
    return report;
}

Command levelNewCommand() {
    return {"level new",
            "Make a level, flat or generated",
            "level new field.glevel --chunks 8x8 --relief hills --seed 3",
            {levelArgument,
             {"--chunks", "WxH", "Chunks to the east and to the south", Need::Required},
             tilesOption,
             {"--cell", "M", "The distance between samples (default: 1)"},
             {"--relief", "R", "flat, hills, ridges or valley (default: flat)"},
             {"--seed", "N", "For the relief (default: 0)"}},
            runLevelNew};
}

Command levelImportCommand() {
    return {"level import",
            "Make a level from a heightmap",
            "level import N44W072.hgt -o ridge.glevel --crop 54000,80000,2000,2000 --resample 2 --cubic",
            {{"HEIGHTMAP", "", "A PNG, TIFF, EXR, .raw, .r16, .r32, .hgt or .asc file, or several tiles",
              Need::Required, Takes::Several},
             {"-o,--output", "FILE", "The .glevel file to write", Need::Required},
             {"--cell", "M", "The distance between samples (default: 1, or what the file says)"},
             {"--heights", "MIN,MAX",
              "The metres that an image's lowest and highest possible values stand for (default: 0,100)"},
             {"--height-scale", "S", "Multiply the heights"},
             {"--encoding", "E",
              "How a colour image holds heights, where that cannot be told: terrain-rgb, terrarium or grey"},
             {"--size", "WxH", "The samples of a raw file that is not square"},
             {"--crop", "X,Z,W,H", "Keep this rectangle, in metres from the north-west corner"},
             {"--centre", "LAT,LON", "Keep a square round this place"},
             {"--extent", "M", "The side of that square"},
             {"--resample", "M", "Then change the distance between samples"},
             flag("--cubic", "Resample along curves, which leaves no facets"),
             flag("--smooth", "Smooth the terraces of an 8-bit image"),
             tilesOption},
            runLevelImport};
}

Command levelFeaturesCommand() {
    return {"level features",
            "Add a map's roads, buildings, woods, fields, waters and fences, in place of any added before",
            "level features village.glevel village.osm",
            {levelArgument,
             {"FILE", "", "An .osm, .osm.pbf or GeoJSON file", Need::Required, Takes::Several},
             {"--without", "KIND,...", fmt::format("Leave out some of {}", fmt::join(spellings(FeatureKind{}), ", "))}},
            runLevelFeatures};
}

Command levelHeightsCommand() {
    return {"level heights",
            "Write a level's heights, with its roads, north first",
            "level heights valley.glevel -o valley.png --preset unreal",
            {levelArgument,
             {"-o,--output", "FILE", "A .png, .r16, .tif, .exr or .asc file", Need::Required},
             {"--heights", "MIN,MAX", "What a .png or .r16 file spans (default: the level's range)"},
             {"--preset", "ENGINE",
              "unreal, unity or godot: a size that it takes, and the scale and position to enter there"},
             forceOption},
            runLevelHeights};
}

} // namespace glacis::cli
