#include "editor/import/KindImport.h"
#include "editor/import/ModelReader.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "editor/level/ui/HeightmapDialog.h"
#include "editor/level/ui/LevelDialogs.h"
#include "editor/level/ui/LevelWorkspace.h"
#include "editor/widgets/Prompts.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

#include <QPushButton>

namespace glacis {

namespace {

LevelSession levelSessionFor(Level level, std::string firstStep, const Path& file = {}) {
    VehicleCache vehicleCache;
    vehicleCache.loadFor(level);
    return LevelSession(DocumentOf<Level>(std::move(level), std::move(firstStep), file), std::move(vehicleCache));
}

LevelSession newLevelSession(Level level, std::string firstStep, bool paintsBySlope) {
    addBuiltInKinds(level);
    if (paintsBySlope) {
        paintEverywhere(level.terrain, naturalPaint(level));
    }
    return levelSessionFor(std::move(level), std::move(firstStep));
}

} // namespace

Workspace::StartItems LevelWorkspace::startItems() {
    StartItems items{
        {{"New level…", [this] { askForNewLevel(); }}, {"Import a heightmap…", [this] { askToImportHeightmap(); }}}};
    for (const SampleLevel sample : allOf<SampleLevel>()) {
        const auto draw = [sample](int widthPx, int /*heightPx*/) {
            const Level level = makeSampleLevel(sample);
            return drawLevelMap(level, groundOf(level), widthPx);
        };
        items.samples.push_back({qt(titleOf(sample)), [this, sample] { openSample(sample); }, draw});
    }
    return items;
}

void LevelWorkspace::show(LevelSession opened, SavedChunks saved) {
    tools.tool = LevelToolKind::Select;
    add(std::make_shared<OpenLevel>(*this, std::move(opened), std::move(saved), tools));
}

void LevelWorkspace::openSession(std::string title, std::function<Result<LevelSession>(Progress&)> make,
                                 const std::shared_ptr<SavedChunks>& saved, const Path& file, const Then& then) {
    openInBackground(
        std::move(title), std::move(make),
        [this, saved, then](LevelSession opened) {
            show(std::move(opened), std::move(*saved));
            if (then) {
                then();
            }
        },
        file);
}

void LevelWorkspace::recover(const RecoveryNote& note, const ThenWithTab& then) {
    const auto load = [note](Progress&) {
        return loadLevel(note.copy).map([](Level level) { return levelSessionFor(std::move(level), "Recover"); });
    };
    documents.jobs.run<LevelSession>("Recovering the level", load, [this, then](Result<LevelSession> recovered) {
        if (!recovered) {
            files.report("The work could not be recovered.", recovered.error());
            return;
        }
        show(std::move(*recovered), {});
        then(current());
    });
}

void LevelWorkspace::reload() {
    const auto load = [file = session()->document.file()](Level& level, Progress&) -> Result<std::string> {
        GLACIS_TRY(level, loadLevel(file));
        return {};
    };
    current()->input.cancel();
    runEdit(current(), {"Reload", load},
            [finish = afterReload()](LevelSession& reloaded, const Result<std::string>& result) {
                finish(reloaded, result.map([](const std::string&) {}));
            });
}

void LevelWorkspace::import(std::vector<Path>& offered) {
    const auto takeAll = [&](const auto& isWanted) {
        std::vector<Path> taken;
        std::ranges::copy_if(offered, std::back_inserter(taken), isWanted);
        std::erase_if(offered, isWanted);
        return taken;
    };
    const std::vector<Path> maps = takeAll(isMapFile);
    openPrefabs(takeAll([](const Path& file) { return extensionOf(file) == prefabExtension; }));
    // Images that come with a model are its textures, and not heightmaps.
    if (std::ranges::none_of(offered, isModelFile)) {
        importHeightmaps(takeAll(isHeightmapFile), maps);
    } else if (isInFront() && files.isAttended()) {
        std::erase_if(offered, std::not_fn(isModelFile));
        askWhatModelsAre(std::exchange(offered, {}));
    }
}

void LevelWorkspace::open(const Path& file) {
    const auto saved = std::make_shared<SavedChunks>();
    const auto load = [file, saved](Progress&) -> Result<LevelSession> {
        GLACIS_TRY(Level level, loadLevel(file, *saved));
        return levelSessionFor(std::move(level), "Open", resolvedPath(file));
    };
    openSession(fmt::format("Opening {}", asUtf8(file.filename().string())), load, saved, file);
}

void LevelWorkspace::openSample(SampleLevel sample) {
    openSession("Making the sample", [sample](Progress&) {
        LevelSession session = levelSessionFor(makeSampleLevel(sample), "Open sample");
        session.document.noteSaved(session.level());
        return session;
    });
}

void LevelWorkspace::askForNewLevel() {
    auto* dialog = new NewLevelDialog(files.window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        openSession("Making the terrain", [asked = dialog->options()](Progress&) -> Result<LevelSession> {
            GLACIS_TRY(Level level, newLevel(asked.chunks, asked.tiles, asked.cellM, asked.landform));
            level.name = asked.name;
            return newLevelSession(std::move(level), "New level", asked.landform.relief != Relief::Flat);
        });
    });
    dialog->open();
}

void LevelWorkspace::askToImportHeightmap() {
    const std::string filter = fmt::format("Heightmaps, and maps to lay on them (*{} *{})",
                                           fmt::join(heightmapExtensions, " *"), fmt::join(mapExtensions, " *"));
    files.askForFiles("Import a heightmap", qt(filter), [this](std::vector<Path> paths) {
        std::vector<Path> maps;
        std::ranges::copy_if(paths, std::back_inserter(maps), isMapFile);
        std::erase_if(paths, isMapFile);
        importHeightmaps(paths, maps);
    });
}

void LevelWorkspace::importHeightmaps(const std::vector<Path>& paths, const std::vector<Path>& maps) {
    const auto mayBeTile = [](const Path& file) {
        return std::ranges::count(std::array{".tif", ".tiff", ".hgt", ".asc"}, extensionOf(file)) > 0;
    };
    if (paths.empty()) {
        importMaps(maps);
    } else if (paths.size() == 1 || std::ranges::all_of(paths, mayBeTile)) {
        importHeightmap(paths, {}, maps);
    } else {
        std::ranges::for_each(paths, [this](const Path& file) { importHeightmap({file}); });
    }
}

void LevelWorkspace::importHeightmap(const std::vector<Path>& tiles, const HeightmapHints& hints,
                                     const std::vector<Path>& maps) {
    const Path& file = tiles.front();
    // Tiles are named after their places in a grid, and their folder more likely after the place.
    const std::string name =
        asUtf8((tiles.size() > 1 ? resolvedPath(file).parent_path().filename() : file.stem()).string());
    const auto make = [this, maps, name](const std::shared_ptr<const Heightmap>& map, const HeightmapOptions& options,
                                         bool paints) {
        openSession(
            "Making the terrain",
            [=](Progress& progress) -> Result<LevelSession> {
                Level level{.name = name, .georeference = georeferenceOf(*map, options)};
                GLACIS_TRY(level.terrain, importTerrain(*map, options, progress));
                return newLevelSession(std::move(level), "Import", paints);
            },
            std::make_shared<SavedChunks>(), {}, [this, maps] { importMaps(maps); });
    };
    const auto offer = [=, this](Result<Heightmap> read) {
        const std::optional<std::size_t> samples =
            read || hints.rawSize || !files.isAttended() ? std::nullopt : oblongRawSamples(file);
        if (samples) {
            auto* dialog = new RawSizeDialog(files.window(), file, *samples);
            connect(dialog, &QDialog::accepted, this, [=, this] { importHeightmap(tiles, {dialog->rawSize()}, maps); });
            dialog->open();
        } else if (!read) {
            files.report("The heightmap could not be imported.", read.error());
        } else if (read->lacksEncoding && files.isAttended()) {
            const auto readAs = [=, this](ColourEncoding encoding) -> Workspace::Then {
                return [=, this] { importHeightmap(tiles, {.encoding = encoding}, maps); };
            };
            files.ask("Import a heightmap",
                      QString("%1 is in colour. How does it hold its heights?").arg(pathText(file.filename())),
                      {{"In its red channel", readAs(ColourEncoding::Grey)},
                       {"Terrain-RGB", readAs(ColourEncoding::TerrainRgb)},
                       {"Terrarium", readAs(ColourEncoding::Terrarium)}},
                      "Cancel");
        } else if (const auto map = std::make_shared<const Heightmap>(std::move(*read)); !files.isAttended()) {
            make(map, {}, true);
        } else {
            auto* dialog = new HeightmapDialog(files.window(), map);
            connect(dialog, &QDialog::accepted, this, [=] { make(map, dialog->options(), dialog->paintsBySlope()); });
            dialog->open();
        }
    };
    documents.jobs.run<Heightmap>(
        "Reading the heightmap", [=](Progress& progress) { return readHeightmaps(tiles, hints, progress); }, offer);
}

void LevelWorkspace::askWhatModelsAre(const std::vector<Path>& paths) {
    QMessageBox* box =
        makeMessageBox(files.window(), "Import a model", QString("What is %1?").arg(pathText(paths.front().filename())),
                       QMessageBox::Cancel);
    for (const ObjectClass each : allOf<ObjectClass>()) {
        connect(box->addButton("A " + qt(nameOf(each)), QMessageBox::ActionRole), &QPushButton::clicked, this,
                [=, this] { importScenery(paths, each); });
    }
    connect(box->addButton("A vehicle", QMessageBox::ActionRole), &QPushButton::clicked, this,
            [=, this] { openVehicles_.importModels(paths); });
    box->open();
}

void LevelWorkspace::askForScenery(ObjectClass objectClass) {
    files.askForModels("Import a " + qt(nameOf(objectClass)),
                       [=, this](const std::vector<Path>& paths) { importScenery(paths, objectClass); });
}

void LevelWorkspace::importScenery(const std::vector<Path>& paths, ObjectClass objectClass) {
    const auto adopt = [this, asked = std::weak_ptr(current())](const Result<ImportedKind>& imported) {
        if (!imported) {
            files.report("The model could not be imported.", imported.error());
        } else if (const std::shared_ptr<OpenLevel> level = asked.lock();
                   level && std::ranges::count(documents.tabs(), level) > 0) {
            documents.bringToFront(level);
            chooseTool(imported->kind.isTree() ? LevelToolKind::Scatter : LevelToolKind::Place);
            act([&](LevelSession& session) {
                return session.editAndSelect("Import " + imported->kind.name, [&](Level& edited) {
                    session.view.kinds = {addKind(edited, imported->kind)};
                    return LevelSelection{.kind = session.view.kinds.front()};
                });
            });
            if (!imported->warnings.empty()) {
                Q_EMIT documents.said(qt(fmt::to_string(fmt::join(imported->warnings, ". "))), false);
            }
        }
    };
    for (const Path& file : paths) {
        const auto read = [=](Progress& progress) -> Result<ImportedKind> {
            GLACIS_TRY(SourceModel source, readModels({file}, progress));
            progress.report("Making its detail levels", 0.7);
            return importKind(std::move(source), objectClass);
        };
        documents.jobs.run<ImportedKind>("Reading the model", read, adopt);
    }
}

void LevelWorkspace::askForUnitVehicle(const std::optional<Reference<Vehicle>>& replaced) {
    files.askForFiles("Choose a vehicle", qt(fmt::format("Glacis vehicles (*{})", vehicleExtension)),
                      [this, replaced](const std::vector<Path>& paths) {
                          if (!replaced) {
                              chooseTool(LevelToolKind::Unit);
                          }
                          act([&](LevelSession& session) {
                              std::ranges::transform(paths, std::back_inserter(current()->offeredVehicles),
                                                     resolvedPath);
                              session.view.vehicle = {{}, resolvedPath(paths.front())};
                              return session.document.edit("Locate the vehicle", [&](Level& level) {
                                  for (Unit& unit : level.units) {
                                      unit.vehicle = unit.vehicle == replaced ? session.view.vehicle : unit.vehicle;
                                  }
                                  return Result<>();
                              });
                          });
                      });
}

} // namespace glacis
