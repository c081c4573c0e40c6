#include "editor/tools/level/LevelCommands.h"
#include "editor/ui/window/ActionRows.h"

namespace glacis {
namespace {

using LevelRows = BenchRows<LevelDesk>;

bool selectsChunks(const LevelBench& bench) {
    return !bench.view.selection.chunks.empty();
}

/// An edit of the ground, in the background. It is given the chunks that were selected.
std::function<void()> reshaping(LevelDesk& levels, const std::string& stepName,
                                const std::function<Result<>(Level&, const ChunkPlaces&, const Progress&)>& edit) {
    return [=, &levels] {
        levels.act([&](const LevelBench& bench) -> Result<> {
            GLACIS_CHECK(bench.view.checkEditable(LevelLayer::Terrain));
            levels.editSlowly(
                {stepName, [edit, places = bench.view.selection.chunks](Level& level, const Progress& progress) {
                     return edit(level, places, progress).map([] { return std::string(); });
                 }});
            return {};
        });
    };
}

void addLevelEditRows(LevelRows& table) {
    const auto selectsAny = [](const LevelBench& bench) {
        return bench.view.selection.count() > 0 || selectsChunks(bench);
    };
    table.group(Menu::Edit, Shelf::Tools);
    table.addTool(LevelToolKind::Select, "cursor", "Q");
    table.addTool(LevelToolKind::Move, "arrows-move", "W");
    table.addTool(LevelToolKind::Rotate, "arrow-repeat", "E");
    table.addTool(LevelToolKind::Scale, "arrows-angle-expand", "R");
    table.group(Menu::Edit, Shelf::OutlinerMenu);
    table.add("duplicate", "Duplicate", "files", "Ctrl+D", table.acting(duplicateSelected), selectsAny);
    table.add("delete", "Delete", "trash3", "Del", table.acting(deleteSelected),
              [selectsAny](const LevelBench& bench) { return selectsAny(bench) || bench.view.selection.stamp; });
    table.group(Menu::Edit);
    table.add("select-all", "Select everything", {}, "Ctrl+A",
              table.viewing([&tools = table.desk.tools](LevelBench& bench) {
                  if (tools.tool == LevelToolKind::Chunks) {
                      bench.view.selection = {.chunks = bench.level().terrain.chunks.places()};
                  } else {
                      selectEvery(bench);
                  }
              }));
    table.add("deselect", "Deselect", {}, "Alt+Shift+A",
              table.viewing([](LevelBench& bench) { bench.view.selection = {}; }), selectsAny);
    table.group(Menu::View, Shelf::OutlinerMenu);
    table.add("frame", "Frame the selection", "fullscreen", "F",
              [&levels = table.desk] { levels.desk.flyTo(levels.bench()->cameraOn(levels.bench()->view.selection)); });
}

void addTerrainRows(LevelRows& table) {
    LevelDesk& levels = table.desk;
    table.group(Menu::Terrain, Shelf::Tools);
    table.addTool(LevelToolKind::Chunks, "grid-3x3", "C");
    table.addTool(LevelToolKind::Sculpt, "sculpt", "B");
    table.addTool(LevelToolKind::Paint, "brush", "P");
    table.addTool(LevelToolKind::Road, "road", "D");
    table.group(Menu::Terrain, Shelf::Brushes);
    for (const Sculpting each : allOf<Sculpting>()) {
        const auto choose = [&levels, each] {
            levels.tools.sculpting = each;
            levels.chooseTool(LevelToolKind::Sculpt);
        };
        table
            .add("brush-" + qt(nameOf(each)).replace(' ', '-'), qt(capitalised(nameOf(each))), {},
                 QString("Alt+%1").arg(static_cast<int>(each) + 1), choose)
            .checked = [&tools = levels.tools, each] {
            return tools.tool == LevelToolKind::Sculpt && tools.sculpting == each;
        };
    }
    table.group(Menu::Terrain);
    for (const bool grows : {true, false}) {
        table.add(grows ? "brush-larger" : "brush-smaller", grows ? "Larger brush" : "Smaller brush", {},
                  grows ? "]" : "[", table.viewing([&tools = levels.tools, grows](const LevelBench& bench) {
                      tools.brush.radiusM = tools.brushFor(bench.level().terrain).radiusM * (grows ? 1.25 : 0.8);
                  }));
    }
    table.group(Menu::Terrain, Shelf::ChunkOptions);
    table.add("turn-chunks", "Turn a quarter", "arrow-clockwise", "Ctrl+R", table.acting(turnChunks),
              [](const LevelBench& bench) { return selectsChunks(bench) || bench.view.held; });
    table.add("duplicate-chunks", "Duplicate chunks", "files", {}, table.acting(duplicateSelected), selectsChunks);
    table.add("stamp", "Keep as a stamp", "bookmark", {}, table.acting(stampSelectedChunks), selectsChunks);
    table.add("regenerate", "Generate again", "dice-5", {}, reshaping(levels, "Generate chunks", regenerateChunks),
              selectsChunks);
    table.add("remove-chunks", "Remove chunks", "trash3", {}, table.acting(deleteSelected), selectsChunks);
    table.group(Menu::Terrain, Shelf::Surfaces);
    table.add("paint-everywhere", "Paint everywhere", "paint-bucket", {}, [&levels] {
        reshaping(levels, "Paint everywhere",
                  [rule = levels.tools.paint](Level& level, const ChunkPlaces&, const Progress& progress) {
                      paintEverywhere(level.terrain, {&rule, 1}, progress);
                      return Result<>();
                  })();
    });
    table.add("paint-natural", "Paint by slope", "magic", {},
              reshaping(levels, "Paint by slope", [](Level& level, const ChunkPlaces&, const Progress& progress) {
                  paintEverywhere(level.terrain, naturalPaint(level), progress);
                  return Result<>();
              }));
}

void addObjectRows(LevelRows& table, FileFlow& files) {
    table.group(Menu::Objects, Shelf::Tools);
    table.addTool(LevelToolKind::Place, "tree", "A");
    table.addTool(LevelToolKind::Scatter, "forest", "S");
    table.addTool(LevelToolKind::Fill, "pentagon", "G");
    table.addTool(LevelToolKind::Erase, "eraser", "X");
    table.group(Menu::Objects, Shelf::FillOptions);
    table.add("fill-level", "Fill the level", {}, {},
              table.acting([&levels = table.desk](const LevelBench& bench) -> Result<> {
                  for (const KindId kind : bench.view.kinds) {
                      GLACIS_CHECK(bench.view.checkEditable(layerOf(*findById(bench.level().kinds, kind))));
                  }
                  levels.editSlowly(fillingOf(bench, levels.tools, {}));
                  return {};
              }));
    table.group(Menu::Objects, Shelf::Scenery);
    for (const ObjectClass each : allOf<ObjectClass>()) {
        table.add("import-" + qt(nameOf(each)), "Import a " + qt(nameOf(each)) + "…", "plus-lg", {},
                  [&files, each] { files.askForScenery(each); });
    }
    table.group(Menu::Objects, Shelf::Tools);
    table.addTool(LevelToolKind::Unit, "tank", "U");
    table.addTool(LevelToolKind::Waypoints, "share", "Y");
    table.addTool(LevelToolKind::Marker, "flag", "M");
    table.group(Menu::Objects, Shelf::Vehicles);
    table.add("add-vehicle", "Add a vehicle file…", "plus-lg", {}, [&files] { files.askForUnitVehicle(); });
}

void addSurveyRows(LevelRows& table) {
    table.group(Menu::Survey, Shelf::Views);
    constexpr std::array icons{"image", "graph-up", "eye", "shield-shaded"};
    for (const Survey survey : allOf<Survey>()) {
        const auto number = static_cast<std::size_t>(survey);
        const auto show = [&tools = table.desk.tools, survey](LevelBench& bench) {
            bench.view.survey = survey;
            const bool needsPoint = survey == Survey::Sight || survey == Survey::HullDown;
            tools.tool = needsPoint && !bench.view.eyeM ? LevelToolKind::Sight : tools.tool;
        };
        table
            .add("view-" + qt(nameOf(survey)), qt(capitalised(nameOf(survey))), icons[number],
                 QString("Ctrl+%1").arg(number + 1), table.viewing(show))
            .checked = table.when([survey](const LevelBench& bench) { return bench.view.survey == survey; });
    }
    table.group(Menu::Survey, Shelf::Views);
    table.addViewToggle("view-grid", "Chunk grid", "grid-3x3", "Ctrl+5", &LevelView::showsGrid);
    table.addViewToggle("view-contours", "Contours", "contours", "Ctrl+6", &LevelView::showsContours);
    table.addViewToggle("view-minimap", "Minimap", "pip", "Ctrl+7", &LevelView::showsMinimap);
    table.group(Menu::Survey, Shelf::Tools);
    table.addTool(LevelToolKind::Sight, "binoculars", "V");
    table.addTool(LevelToolKind::Ruler, "rulers", "L");
}

} // namespace

std::vector<ActionSpec> levelActions(LevelDesk& levels, FileFlow& files) {
    LevelRows table(levels, DocumentKind::Level);
    addLevelEditRows(table);
    addTerrainRows(table);
    addObjectRows(table, files);
    addSurveyRows(table);
    return table.rows;
}

} // namespace glacis
