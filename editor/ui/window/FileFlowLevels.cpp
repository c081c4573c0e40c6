#include "editor/edits/level/ChunkEdits.h"
#include "editor/import/KindImport.h"
#include "editor/import/ModelReader.h"
#include "editor/samples/Scenery.h"
#include "editor/ui/dialogs/HeightmapDialog.h"
#include "editor/ui/dialogs/LevelDialogs.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/window/FileFlow.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

#include <QPushButton>

namespace glacis {

LevelBench FileFlow::levelBenchFor(Level level, std::string firstStep, const Path& file) {
    Garage garage;
    garage.stockFor(level);
    return LevelBench(DocumentOf<Level>(std::move(level), std::move(firstStep), file), std::move(garage));
}

LevelBench FileFlow::freshLevelBench(Level level, std::string firstStep, bool paintsBySlope) {
    addBuiltInKinds(level);
    if (paintsBySlope) {
        paintEverywhere(level.terrain, naturalPaint(level));
    }
    return levelBenchFor(std::move(level), std::move(firstStep));
}

void FileFlow::openMadeLevel(std::string title, std::function<Result<LevelBench>(Progress&)> make,
                             const std::shared_ptr<SavedChunks>& saved, const Path& file) {
    desk_.jobs.run<LevelBench>(
        std::move(title), std::move(make),
        [this, saved, fingerprint = DiskWatch::fingerprintOnDisk(file)](Result<LevelBench> bench) {
            if (!bench) {
                report("The level could not be opened.", bench.error());
            } else if (!bringUp(bench->document.file())) {
                settleIn(*levels_.add(std::move(*bench), std::move(*saved)), fingerprint);
            }
        });
}

void FileFlow::openLevel(const Path& file) {
    const auto saved = std::make_shared<SavedChunks>();
    const auto load = [file, saved](Progress&) -> Result<LevelBench> {
        GLACIS_TRY(Level level, loadLevel(file, *saved));
        return levelBenchFor(std::move(level), "Open", resolvedPath(file));
    };
    openMadeLevel(fmt::format("Opening {}", asUtf8(file.filename().string())), load, saved, file);
}

void FileFlow::openSample(SampleLevel sample) {
    openMadeLevel("Making the sample", [sample](Progress&) {
        LevelBench bench = levelBenchFor(makeSampleLevel(sample), "Open sample");
        bench.document.noteSaved(bench.level());
        return bench;
    });
}

void FileFlow::askForNewLevel() {
    auto* dialog = new NewLevelDialog(window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        openMadeLevel("Making the terrain", [asked = dialog->options()](Progress&) -> Result<LevelBench> {
            GLACIS_TRY(Level level, newLevel(asked.chunks, asked.tiles, asked.cellM, asked.landform));
            level.name = asked.name;
            return freshLevelBench(std::move(level), "New level", asked.landform.relief != Relief::Flat);
        });
    });
    dialog->open();
}

void FileFlow::askToImportHeightmap() {
    askForFiles("Import a heightmap", qt(fmt::format("Heightmaps (*{})", fmt::join(heightmapExtensions, " *"))),
                [this](const std::vector<Path>& files) {
                    std::ranges::for_each(files, [this](const Path& file) { importHeightmap(file); });
                });
}

void FileFlow::importHeightmap(const Path& file, const HeightmapHints& hints) {
    const auto make = [this](const std::shared_ptr<const Heightmap>& map, const HeightmapOptions& options,
                             bool paints) {
        openMadeLevel("Making the terrain", [=](Progress& progress) -> Result<LevelBench> {
            Level level{.name = asUtf8(map->file.stem().string())};
            GLACIS_TRY(level.terrain, importTerrain(*map, options, progress));
            return freshLevelBench(std::move(level), "Import", paints);
        });
    };
    const auto offer = [=, this](Result<Heightmap> read) {
        const std::optional<std::size_t> samples =
            read || hints.rawSize || manner_ == Manner::Unattended ? std::nullopt : oblongRawSamples(file);
        if (samples) {
            auto* dialog = new RawSizeDialog(window_, file, *samples);
            connect(dialog, &QDialog::accepted, this, [=, this] { importHeightmap(file, {dialog->rawSize()}); });
            dialog->open();
        } else if (!read) {
            report("The heightmap could not be imported.", read.error());
        } else if (read->lacksEncoding && manner_ == Manner::Attended) {
            const auto readAs = [=, this](ColourEncoding encoding) -> Then {
                return [=, this] { importHeightmap(file, {.encoding = encoding}); };
            };
            ask("Import a heightmap",
                QString("%1 is in colour. How does it hold its heights?").arg(pathText(file.filename())),
                {{"In its red channel", readAs(ColourEncoding::Grey)},
                 {"Terrain-RGB", readAs(ColourEncoding::TerrainRgb)},
                 {"Terrarium", readAs(ColourEncoding::Terrarium)}},
                "Cancel");
        } else if (const auto map = std::make_shared<const Heightmap>(std::move(*read));
                   manner_ == Manner::Unattended) {
            make(map, {}, true);
        } else {
            auto* dialog = new HeightmapDialog(window_, map);
            connect(dialog, &QDialog::accepted, this, [=] { make(map, dialog->options(), dialog->paintsBySlope()); });
            dialog->open();
        }
    };
    desk_.jobs.run<Heightmap>(
        "Reading the heightmap", [=](Progress& progress) { return readHeightmap(file, hints, progress); }, offer);
}

void FileFlow::askToExportHeights() {
    using Warnings = std::vector<std::string>;
    const Level level = levels_.bench()->level();
    const Terrain ground = groundOf(level);
    if (const Result<> whole = checkNothingIsLost(level); !whole) {
        report("The heightmap cannot be exported.", whole.error());
        return;
    }
    const auto write = [this, ground](const HeightExport& plan, const Path& file) {
        const auto done = [this, file](Result<Warnings> warnings) {
            if (warnings) {
                Q_EMIT desk_.said(qt(fmt::format("Wrote {}. {}", asUtf8(file.string()), fmt::join(*warnings, ". "))),
                                  !warnings->empty());
            } else {
                report("The heightmap was not written.", warnings.error());
            }
        };
        desk_.jobs.run<Warnings>(
            "Writing the heightmap", [=](Progress&) { return exportHeights(ground, plan, file, Replace::Any); }, done,
            JobQueue::Cancel::NotAllowed);
    };
    auto* dialog = new HeightExportDialog(window_, ground);
    connect(dialog, &QDialog::accepted, this, [this, dialog, write, name = qt(level.name).replace('/', '-')] {
        const HeightExport plan = dialog->plan();
        askToSave(window_, "Export the heightmap", lastFolder() / pathOf(name + '.' + qt(nameOf(plan.format))),
                  [=](const Path& file) { write(plan, file); });
    });
    dialog->open();
}

void FileFlow::askWhatModelsAre(const std::vector<Path>& files) {
    QMessageBox* box = makeMessageBox(
        window_, "Import a model", QString("What is %1?").arg(pathText(files.front().filename())), QMessageBox::Cancel);
    for (const ObjectClass each : allOf<ObjectClass>()) {
        connect(box->addButton("A " + qt(nameOf(each)), QMessageBox::ActionRole), &QPushButton::clicked, this,
                [=, this] { importScenery(files, each); });
    }
    connect(box->addButton("A vehicle", QMessageBox::ActionRole), &QPushButton::clicked, this,
            [=, this] { importModels(files); });
    box->open();
}

void FileFlow::askForScenery(ObjectClass objectClass) {
    askForFiles("Import a " + qt(nameOf(objectClass)), modelFilter(),
                [=, this](const std::vector<Path>& files) { importScenery(files, objectClass); });
}

void FileFlow::importScenery(const std::vector<Path>& files, ObjectClass objectClass) {
    const auto adopt = [this, asked = std::weak_ptr(levels_.current())](const Result<ImportedKind>& imported) {
        if (!imported) {
            report("The model could not be imported.", imported.error());
        } else if (const std::shared_ptr<OpenLevel> level = asked.lock();
                   level && std::ranges::count(desk_.documents(), level) > 0) {
            desk_.bringToFront(level);
            levels_.chooseTool(imported->kind.isTree() ? LevelToolKind::Scatter : LevelToolKind::Place);
            levels_.act([&](LevelBench& bench) {
                return bench.editAndSelect("Import " + imported->kind.name, [&](Level& edited) {
                    bench.view.kinds = {addKind(edited, imported->kind)};
                    return LevelSelection{.kind = bench.view.kinds.front()};
                });
            });
            if (!imported->warnings.empty()) {
                Q_EMIT desk_.said(qt(fmt::to_string(fmt::join(imported->warnings, ". "))), true);
            }
        }
    };
    for (const Path& file : files) {
        const auto read = [=](Progress& progress) -> Result<ImportedKind> {
            GLACIS_TRY(SourceModel source, readModels({file}, progress));
            progress.report("Making its detail levels", 0.7);
            return importKind(std::move(source), objectClass);
        };
        desk_.jobs.run<ImportedKind>("Reading the model", read, adopt);
    }
}

void FileFlow::askForUnitVehicle(const std::optional<Reference<Vehicle>>& replaced) {
    askForFiles("Choose a vehicle", qt(fmt::format("Glacis vehicles (*{})", vehicleExtension)),
                [this, replaced](const std::vector<Path>& files) {
                    if (!replaced) {
                        levels_.chooseTool(LevelToolKind::Unit);
                    }
                    levels_.act([&](LevelBench& bench) {
                        std::ranges::transform(files, std::back_inserter(levels_.current()->offeredVehicles),
                                               resolvedPath);
                        bench.view.vehicle = {{}, resolvedPath(files.front())};
                        return bench.document.edit("Locate the vehicle", [&](Level& level) {
                            for (Unit& unit : level.units) {
                                unit.vehicle = unit.vehicle == replaced ? bench.view.vehicle : unit.vehicle;
                            }
                            return Result<>();
                        });
                    });
                });
}

} // namespace glacis
