#include "editor/level/LevelCommands.h"
#include "editor/level/prefabs/PrefabEdits.h"
#include "editor/level/terrain/SurfaceEdits.h"
#include "editor/level/ui/LevelDialogs.h"
#include "editor/level/ui/LevelWorkspace.h"
#include "editor/widgets/Labels.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/FileFlow.h"
#include "sim/format/level/LevelFile.h"

namespace glacis {

void LevelWorkspace::askToImportMap() {
    files.askForFiles("Import a map",
                      qt(fmt::format("OpenStreetMap and GeoJSON (*{} *.json)", fmt::join(mapExtensions, " *"))),
                      [this](const std::vector<Path>& paths) { importMaps(paths); });
}

void LevelWorkspace::importMaps(const std::vector<Path>& paths) {
    if (paths.empty()) {
        return;
    }
    if (!isInFront()) {
        files.report(
            "The map could not be imported.",
            Error{fmt::format(
                "{}: a map needs a level to lie on. Open one first, or drop its heightmap together with the map",
                paths.front().string())});
        return;
    }
    const auto add = [this, asked = std::weak_ptr(current())](const std::shared_ptr<const LevelMap>& map,
                                                              FeatureKinds leftOut) {
        if (const std::shared_ptr<OpenLevel> level = asked.lock();
            level && std::ranges::count(documents.tabs(), level) > 0) {
            documents.bringToFront(level);
            editInBackground({"Import a map", [=](Level& edited, const Progress& progress) {
                                  return addMap(edited, *map, leftOut, progress);
                              }});
        }
    };
    const Level level = session()->level();
    documents.jobs.run<LevelMap>(
        "Reading the map", [=](const Progress& progress) { return readMapsFor(level, paths, progress); },
        [=, this](Result<LevelMap> read) {
            if (!read) {
                files.report("The map could not be imported.", read.error());
            } else if (const auto map = std::make_shared<const LevelMap>(std::move(*read)); !files.isAttended()) {
                add(map, {});
            } else {
                auto* dialog = new MapDialog(files.window(), level, map);
                connect(dialog, &QDialog::accepted, this, [=] { add(map, dialog->leftOut()); });
                dialog->open();
            }
        });
}

void LevelWorkspace::askToImportSurface() {
    files.askForFiles(
        "Choose a surface's colour image, with any normal and roughness maps",
        "Images (*.png *.jpg *.jpeg *.webp *.tga *.bmp *.psd)", [this](const std::vector<Path>& paths) {
            const auto add = [paths](Level& level, const Progress&) -> Result<std::string> {
                GLACIS_TRY(SurfaceType type, importSurface(SurfaceFiles::among(paths)));
                type.name = freeName(level.surfaces.types, type.name);
                GLACIS_CHECK(level.surfaces.add(type));
                return fmt::format("Added {}{}{}", type.name, type.images.normal ? ", with a normal map" : "",
                                   type.images.roughness ? ", with a roughness map" : "");
            };
            editInBackground({"Import a surface", add}, [this](LevelSession& edited) {
                tools.tool = LevelToolKind::Paint;
                edited.view.selection = {.surface = tools.paint.surface = edited.level().surfaces.all().back()};
            });
        });
}

void LevelWorkspace::askToOpenPrefab() {
    files.askForFiles("Add a prefab", qt(fmt::format("Glacis prefabs (*{})", prefabExtension)),
                      [this](const std::vector<Path>& paths) { openPrefabs(paths); });
}

void LevelWorkspace::openPrefabs(const std::vector<Path>& paths) {
    for (const Path& file : paths) {
        if (!isInFront()) {
            files.report("The prefab could not be added.",
                         Error{fmt::format("{}: a prefab needs a level to go into. Open one first", file.string())});
            return;
        }
        chooseTool(LevelToolKind::Prefab);
        act([&](LevelSession& session) {
            return session.document.edit("Add a prefab", [&](Level& level) {
                return readPrefabInto(level, file).map([&](Id<Prefab> id) { session.view.prefab = id; });
            });
        });
    }
}

void LevelWorkspace::askToSavePrefab() {
    const Path& own = session()->document.file();
    askToSave(files.window(), "Save as a prefab",
              (own.empty() ? lastFolder() : own.parent_path()) / fmt::format("Prefab{}", prefabExtension),
              [this](const Path& file) {
                  act([&](LevelSession& session) -> Result<> {
                      GLACIS_CHECK(checkSelectionEditable(session));
                      return session.editAndSelect("Save as a prefab", [&](Level& level) {
                          return packPrefab(level, session.view.selection, file);
                      });
                  });
              });
}

} // namespace glacis
