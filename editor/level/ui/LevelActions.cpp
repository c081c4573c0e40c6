#include "editor/level/LevelCommands.h"
#include "editor/level/objects/Arranging.h"
#include "editor/level/prefabs/PrefabEdits.h"
#include "editor/level/ui/LevelDialogs.h"
#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/ActionRows.h"
#include "editor/workspace/FileFlow.h"

namespace glacis {
namespace {

using LevelRows = SessionRows<LevelWorkspace>;

bool selectsChunks(const LevelSession& session) {
    return !session.view.selection.chunks.empty();
}

/// Returns a callback that runs a terrain edit in the background. The edit receives the selected chunks.
std::function<void()> reshaping(LevelWorkspace& levels, const std::string& stepName,
                                const std::function<Result<>(Level&, const ChunkPlaces&, const Progress&)>& edit) {
    return [=, &levels] {
        levels.act([&](const LevelSession& session) -> Result<> {
            GLACIS_CHECK(session.view.checkEditable(LevelLayer::Terrain));
            levels.editInBackground(
                {stepName, [edit, places = session.view.selection.chunks](Level& level, const Progress& progress) {
                     return edit(level, places, progress).map([] { return std::string(); });
                 }});
            return {};
        });
    };
}

bool selectsThings(const LevelSession& session) {
    return session.view.selection.count() > 0;
}

/// Returns a callback that edits the selection as one undo step.
std::function<void()> arranging(const LevelRows& table, const std::string& stepName,
                                const std::function<Result<LevelSelection>(Level&, const LevelSelection&)>& edit) {
    return table.acting([=](LevelSession& session) {
        return checkSelectionEditable(session).and_then([&] {
            return session.editAndSelect(
                stepName, [&](Level& level) { return edit(level, LevelSelection(session.view.selection)); });
        });
    });
}

void addClipboardRows(LevelRows& table) {
    LevelWorkspace& levels = table.workspace;
    const auto copy = [&levels](const LevelSession& session) {
        levels.clipboard = {session.level(), session.view.selection};
    };
    table.group(Menu::Edit, ActionPlacement::OutlinerMenu);
    table.add("cut", "Cut", "scissors", "Ctrl+X", table.acting([copy](LevelSession& session) {
        copy(session);
        session.view.selection.point.reset();
        return deleteSelected(session);
    }),
              selectsThings);
    table.add("copy", "Copy", "files", "Ctrl+C", table.viewing(copy), selectsThings);
    table.add("paste", "Paste", "clipboard", "Ctrl+V", table.acting([&levels](LevelSession& session) {
        const Level& source = levels.clipboard->first;
        const LevelSelection& copied = levels.clipboard->second;
        const Vec3 atM = levels.current()->input.feedback().groundM.value_or(
            session.view.clickedM.value_or(session.view.camera.target));
        return session.editAndSelect("Paste", [&](Level& level) {
            return copyInto(level, source, copied, onMap(atM) - middleOf(source, copied));
        });
    }),
              [&levels](const LevelSession&) { return levels.clipboard.has_value(); });
}

void addArrangingRows(LevelRows& table) {
    LevelWorkspace& levels = table.workspace;
    const auto selectsSeveral = [](const LevelSession& session) { return session.view.selection.count() > 1; };
    table.group(Menu::Objects, ActionPlacement::OutlinerMenu);
    table.add("align-east-west", "Align east to west", "align-middle", {},
              arranging(table, "Align",
                        [](Level& level, const LevelSelection& own) { return align(level, own, MapAxis::EastWest); }),
              selectsSeveral);
    table.add("align-north-south", "Align north to south", "align-center", {},
              arranging(table, "Align",
                        [](Level& level, const LevelSelection& own) { return align(level, own, MapAxis::NorthSouth); }),
              selectsSeveral);
    table.add("distribute", "Distribute evenly", "distribute-horizontal", {},
              arranging(table, "Distribute", distribute), selectsSeveral);
    table.addTool(LevelToolKind::Repeat, "three-dots", {});
    table.group(Menu::Objects, ActionPlacement::OutlinerMenu);
    table.add("save-prefab", "Save as a prefab…", "boxes", {}, [&levels] { levels.askToSavePrefab(); }, selectsThings);
    table.add("unpack-prefab", "Unpack the prefab", {}, {}, table.acting(unpackSelectedPrefab),
              [](const LevelSession& session) {
                  return findById(session.level().placedPrefabs,
                                  Id<PlacedPrefab>{session.view.selection.onlyShape().value}) != nullptr;
              });
    table.add("update-prefab", "Update the prefab from the selection", {}, {}, table.acting(updateUnpackedPrefab),
              [](const LevelSession& session) { return selectsThings(session) && session.view.unpacked; });
    table.group(Menu::Objects, ActionPlacement::Prefabs);
    table.add("add-prefab", "Add a prefab file…", "plus-lg", {}, [&levels] { levels.askToOpenPrefab(); });
}

void addBookmarkRows(LevelRows& table) {
    table.group(Menu::View);
    table.add("bookmark", "Bookmark this view", "camera", "Ctrl+B", table.acting(bookmarkView));
    table.add("next-bookmark", "Go to the next bookmark", {}, "Ctrl+Shift+B",
              table.viewing([&levels = table.workspace](LevelSession& session) {
                  const std::vector<Bookmark>& bookmarks = session.level().bookmarks;
                  levels.documents.flyTo(
                      cameraAt(session.view.camera, bookmarks[session.view.nextBookmark++ % bookmarks.size()]));
              }),
              [](const LevelSession& session) { return !session.level().bookmarks.empty(); });
}

void addLevelEditRows(LevelRows& table) {
    const auto selectsAny = [](const LevelSession& session) {
        return session.view.selection.count() > 0 || selectsChunks(session);
    };
    table.group(Menu::Edit, ActionPlacement::Tools);
    table.addTool(LevelToolKind::Select, "cursor", "Q");
    table.addTool(LevelToolKind::Move, "arrows-move", "W");
    table.addTool(LevelToolKind::Rotate, "arrow-repeat", "E");
    table.addTool(LevelToolKind::Scale, "arrows-angle-expand", "R");
    addClipboardRows(table);
    table.add("duplicate", "Duplicate", "files", "Ctrl+D", table.acting(duplicateSelected), selectsAny);
    table.add(
        "delete", "Delete", "trash3", "Del", table.acting(deleteSelected),
        [selectsAny](const LevelSession& session) { return selectsAny(session) || session.view.selection.stamp; });
    table.group(Menu::Edit);
    table.add("select-all", "Select everything", {}, "Ctrl+A",
              table.viewing([&tools = table.workspace.tools](LevelSession& session) {
                  if (tools.tool == LevelToolKind::Chunks) {
                      session.view.selection = {.chunks = session.level().terrain.chunks.places()};
                  } else {
                      selectEvery(session);
                  }
              }));
    table.add("deselect", "Deselect", {}, "Alt+Shift+A",
              table.viewing([](LevelSession& session) { session.view.selection = {}; }), selectsAny);
    table.group(Menu::View, ActionPlacement::OutlinerMenu);
    table.add("frame", "Frame the selection", "fullscreen", "F", [&levels = table.workspace] {
        levels.documents.flyTo(levels.session()->cameraOn(levels.session()->view.selection));
    });
}

void addTerrainRows(LevelRows& table) {
    LevelWorkspace& levels = table.workspace;
    table.group(Menu::Terrain, ActionPlacement::Tools);
    table.addTool(LevelToolKind::Chunks, "grid-3x3", "C");
    table.addTool(LevelToolKind::Sculpt, "sculpt", "B");
    table.addTool(LevelToolKind::Paint, "brush", "P");
    table.addTool(LevelToolKind::Road, "road", "D");
    table.addTool(LevelToolKind::Water, "water", "T");
    table.addTool(LevelToolKind::Field, "bounding-box", "I");
    table.group(Menu::Terrain, ActionPlacement::Brushes);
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
                  grows ? "]" : "[", table.viewing([&tools = levels.tools, grows](const LevelSession& session) {
                      tools.brush.radiusM = tools.brushFor(session.level().terrain).radiusM * (grows ? 1.25 : 0.8);
                  }));
    }
    table.group(Menu::Terrain, ActionPlacement::ChunkOptions);
    table.add("turn-chunks", "Turn a quarter", "arrow-clockwise", "Ctrl+R", table.acting(turnChunks),
              [](const LevelSession& session) { return selectsChunks(session) || session.view.held; });
    table.add("duplicate-chunks", "Duplicate chunks", "files", {}, table.acting(duplicateSelected), selectsChunks);
    table.add("stamp", "Keep as a stamp", "bookmark", {}, table.acting(stampSelectedChunks), selectsChunks);
    table.add("regenerate", "Generate again", "dice-5", {}, reshaping(levels, "Generate chunks", regenerateChunks),
              selectsChunks);
    table.add("remove-chunks", "Remove chunks", "trash3", {}, table.acting(deleteSelected), selectsChunks);
    table.group(Menu::Terrain, ActionPlacement::Surfaces);
    table.add("import-surface", "Import a surface…", "plus-lg", {}, [&levels] { levels.askToImportSurface(); });
    table.add("paint-everywhere", "Paint everywhere", "paint-bucket", {}, [&levels] {
        reshaping(levels, "Paint everywhere",
                  [rule = levels.tools.paint](Level& level, const ChunkPlaces&, const Progress& progress) {
                      paintEverywhere(level.terrain, {&rule, 1}, progress);
                      return rule.surface > level.surfaces.all().back() ? fail("Choose a surface in the palette first")
                                                                        : Result<>();
                  })();
    });
    table.add("paint-natural", "Paint by slope", "magic", {},
              reshaping(levels, "Paint by slope", [](Level& level, const ChunkPlaces&, const Progress& progress) {
                  paintEverywhere(level.terrain, naturalPaint(level), progress);
                  return Result<>();
              }));
}

void addObjectRows(LevelRows& table) {
    LevelWorkspace& levels = table.workspace;
    table.group(Menu::Objects, ActionPlacement::Tools);
    table.addTool(LevelToolKind::Building, "house-door", "H");
    table.addTool(LevelToolKind::Fence, "bricks", "N");
    table.addTool(LevelToolKind::Place, "tree", "A");
    table.addTool(LevelToolKind::Scatter, "forest", "S");
    table.addTool(LevelToolKind::Fill, "pentagon", "G");
    table.addTool(LevelToolKind::Erase, "eraser", "X");
    table.group(Menu::Objects, ActionPlacement::FillOptions);
    table.add("fill-level", "Fill the level", {}, {}, table.acting([&levels](const LevelSession& session) -> Result<> {
        for (const KindId kind : session.view.kinds) {
            GLACIS_CHECK(session.view.checkEditable(layerOf(*findById(session.level().kinds, kind))));
        }
        levels.editInBackground(fillingOf(session, levels.tools, {}));
        return {};
    }));
    table.group(Menu::Objects, ActionPlacement::Scenery);
    for (const ObjectClass each : allOf<ObjectClass>()) {
        table.add("import-" + qt(nameOf(each)), "Import a " + qt(nameOf(each)) + "…", "plus-lg", {},
                  [&levels, each] { levels.askForScenery(each); });
    }
    table.group(Menu::Objects, ActionPlacement::Tools);
    table.addTool(LevelToolKind::Unit, "tank", "U");
    table.addTool(LevelToolKind::Waypoints, "share", "Y");
    table.addTool(LevelToolKind::Marker, "flag", "M");
    table.group(Menu::Objects, ActionPlacement::Vehicles);
    table.add("add-vehicle", "Add a vehicle file…", "plus-lg", {}, [&levels] { levels.askForUnitVehicle(); });
}

void addAnalysisRows(LevelRows& table) {
    table.group(Menu::Survey, ActionPlacement::Views);
    constexpr std::array icons{"image", "graph-up", "eye", "shield-shaded", "signpost-split", "thermometer-half"};
    constexpr std::array keys{1, 2, 3, 4, 8, 9};
    for (const TerrainAnalysis analysis : allOf<TerrainAnalysis>()) {
        const auto number = static_cast<std::size_t>(analysis);
        const auto show = [&tools = table.workspace.tools, analysis](LevelSession& session) {
            session.view.analysis = analysis;
            const bool needsPoint = session.view.showsSight() && session.sightPointsM().empty();
            tools.tool = needsPoint                           ? LevelToolKind::Sight
                         : analysis == TerrainAnalysis::Heat  ? LevelToolKind::Watch
                         : tools.tool == LevelToolKind::Watch ? LevelToolKind::Select
                                                              : tools.tool;
        };
        table
            .add("view-" + qt(nameOf(analysis)), qt(capitalised(nameOf(analysis))), icons[number],
                 QString("Ctrl+%1").arg(keys[number]), table.viewing(show))
            .checked =
            table.when([analysis](const LevelSession& session) { return session.view.analysis == analysis; });
    }
    table.group(Menu::Survey, ActionPlacement::Views);
    table.addViewToggle("view-grid", "Chunk grid", "grid-3x3", "Ctrl+5", &LevelView::showsGrid);
    table.addViewToggle("view-contours", "Contours", "contours", "Ctrl+6", &LevelView::showsContours);
    table.addViewToggle("view-minimap", "Minimap", "pip", "Ctrl+7", &LevelView::showsMinimap);
    table.group(Menu::Survey, ActionPlacement::Tools);
    table.addTool(LevelToolKind::Sight, "binoculars", "V");
    table.addTool(LevelToolKind::Ruler, "rulers", "L");
    table.group(Menu::Survey, ActionPlacement::Play);
    table.add(
        "test", "Test", "robot", "F6", [&levels = table.workspace] { levels.battles.start(); },
        [&levels = table.workspace](const LevelSession&) { return !levels.battles.isRunning(); });
    table.group(Menu::Survey);
    table.addTool(LevelToolKind::Watch, "camera-video", "");
}

} // namespace

Workspace::ActionGroups LevelWorkspace::actions() {
    ActionRows create;
    create.group(Menu::File, ActionPlacement::NewLevel);
    create.add("new-level", "New level…", "plus-lg", "Ctrl+N", [this] { askForNewLevel(); });
    create.add("import-heightmap", "Import a heightmap…", "box-arrow-in-down", "Ctrl+Shift+I",
               [this] { askToImportHeightmap(); });
    for (const SampleLevel sample : allOf<SampleLevel>()) {
        create.add("sample-" + qt(nameOf(sample)), "Open the sample " + qt(titleOf(sample)).toLower(), "map", {},
                   [this, sample] { openSample(sample); });
    }

    LevelRows file(*this);
    file.add("import-map", "Import a map…", "geo-alt", {}, [this] { askToImportMap(); });
    file.add("export-godot", "Export a Godot project…", "box-arrow-up", {}, [this] { askToExportGodotProject(); });
    file.add("export-heights", "Export the heightmap…", "box-arrow-up", {}, [this] { askToExportHeights(); });

    LevelRows table(*this);
    addLevelEditRows(table);
    addTerrainRows(table);
    addObjectRows(table);
    addArrangingRows(table);
    addAnalysisRows(table);
    addBookmarkRows(table);
    table.group(Menu::Terrain);
    table.add("mirror", "Mirror half the level…", "symmetry-vertical", {}, [this] {
        auto* dialog = new MirrorDialog(files.window());
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            reshaping(*this, "Mirror half the level",
                      [how = dialog->how()](Level& level, const ChunkPlaces&, const Progress&) {
                          return mirrorLevel(level, how);
                      })();
        });
        dialog->open();
    });
    return {create.rows, file.rows, table.rows};
}

} // namespace glacis
