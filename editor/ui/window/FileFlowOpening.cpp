#include "editor/import/ModelReader.h"
#include "editor/import/heights/Heightmap.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/window/FileFlow.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

namespace glacis {

Workbench FileFlow::benchFor(Vehicle vehicle, std::string firstStep, const Path& file, TextureImages textures) {
    ModelAids aids = prepareAids(vehicle.model, std::move(textures));
    return {Document(std::move(vehicle), std::move(firstStep), file), std::move(aids)};
}

FileFlow::FileFlow(LevelDesk& levels, QWidget* window, Manner manner)
    : desk_(levels.desk), levels_(levels), window_(window), manner_(manner) {
    if (manner == Manner::Attended) {
        autosaver_.start();
    }
}

QString FileFlow::modelFilter() {
    return qt(fmt::format("Models (*{})", fmt::join(modelExtensions, " *")));
}

void FileFlow::report(const QString& headline, const Error& error) {
    if (manner_ == Manner::Attended) {
        showFailure(window_, headline, error);
    }
    Q_EMIT failed(qt(error.message));
}

void FileFlow::open(const std::vector<Path>& files) {
    // A model is often dropped along with its buffers and textures, which it finds by itself.
    const bool anyModel = std::ranges::any_of(files, isModelFile);
    std::vector<Path> models;
    for (const Path& file : files) {
        if (extensionOf(file) == vehicleExtension) {
            openVehicle(file);
        } else if (extensionOf(file) == levelExtension) {
            openLevel(file);
        } else if (extensionOf(file) == trialExtension) {
            if (!bringUp(resolvedPath(file))) {
                Q_EMIT trialWanted(file);
            }
        } else if (!anyModel && isHeightmapFile(file)) {
            importHeightmap(file);
        } else if (isModelFile(file) || (!anyModel && models.empty())) {
            models.push_back(file);
        }
    }
    if (anyModel && levels_.current() && manner_ == Manner::Attended) {
        askWhatModelsAre(models);
    } else if (!models.empty()) {
        importModels(models);
    }
}

void FileFlow::openBench(std::string title, std::function<Result<Workbench>(Progress&)> make, const Path& file) {
    desk_.jobs.run<Workbench>(std::move(title), std::move(make),
                              [this, fingerprint = DiskWatch::fingerprintOnDisk(file)](Result<Workbench> bench) {
                                  if (!bench) {
                                      report("The vehicle could not be opened.", bench.error());
                                      return;
                                  }
                                  if (!bringUp(bench->document.file())) {
                                      settleIn(*desk_.add(std::move(*bench)), fingerprint);
                                  }
                              });
}

bool FileFlow::bringUp(const Path& file) {
    const auto found =
        std::ranges::find(desk_.documents(), file, [](const auto& open) { return open->history().file(); });
    if (file.empty() || found == desk_.documents().end()) {
        return false;
    }
    desk_.bringToFront(*found);
    return true;
}

void FileFlow::settleIn(OpenDocument& opened, const std::string& fingerprint) const {
    opened.disk->expect(opened.history().file(), fingerprint);
    if (manner_ == Manner::Attended) {
        opened.restoreView();
    }
    remember(opened);
}

void FileFlow::openVehicle(const Path& file) {
    openBench(
        fmt::format("Opening {}", asUtf8(file.filename().string())),
        [file](Progress& progress) -> Result<Workbench> {
            GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
            progress.report("Preparing the model", 0.4);
            return benchFor(std::move(vehicle), "Open", resolvedPath(file));
        },
        file);
}

void FileFlow::openSample(Sample sample) {
    openBench("Making the sample", [sample](Progress&) -> Result<Workbench> {
        Workbench bench = benchFor(makeSample(sample), "Open sample");
        // It can be made again, so closing it untouched loses nothing.
        bench.document.noteSaved(bench.vehicle());
        return bench;
    });
}

void FileFlow::importModels(const std::vector<Path>& files) {
    const auto read = [files](Progress& progress) -> Result<ReadModel> {
        GLACIS_TRY(SourceModel source, readModels(files, progress));
        progress.report("Looking at the shape", 0.6);
        const auto model = std::make_shared<const SurveyedModel>(std::move(source));
        progress.report("Finding the rig", 0.8);
        GLACIS_TRY(std::shared_ptr<ImportPreview> guess, model->preview(model->firstGuess()));
        return ReadModel{model, std::move(guess)};
    };
    desk_.jobs.run<ReadModel>("Reading the model", read, [this](const Result<ReadModel>& model) {
        if (!model) {
            report("The model could not be imported.", model.error());
        } else if (manner_ == Manner::Unattended) {
            finishImport(model->model, {}, model->guess->vehicle());
        } else {
            waitingImports_.push_back(*model);
            if (waitingImports_.size() == 1) {
                askAboutNextImport();
            }
        }
    });
}

void FileFlow::askAboutNextImport() {
    if (importDialog_ == nullptr) {
        importDialog_ = new ImportDialog(window_);
        connect(importDialog_, &QDialog::finished, this, [this](int answer) {
            if (answer == QDialog::Accepted) {
                finishImport(waitingImports_.front().model, importDialog_->options(), importDialog_->madeVehicle());
            }
            waitingImports_.pop_front();
            if (!waitingImports_.empty()) {
                QTimer::singleShot(0, this, &FileFlow::askAboutNextImport);
            }
        });
    }
    ReadModel& read = waitingImports_.front();
    importDialog_->ask(read.model, std::move(read.guess), desk_.quality);
}

void FileFlow::finishImport(const std::shared_ptr<const SurveyedModel>& model, const ImportOptions& options,
                            const std::optional<Vehicle>& made) {
    openBench("Preparing the model", [model, options, made](Progress&) -> Result<Workbench> {
        GLACIS_TRY(Vehicle vehicle, made ? Result<Vehicle>(*made) : model->import(options));
        return benchFor(std::move(vehicle), "Import", {}, model->textures);
    });
}

void FileFlow::askForFiles(const QString& title, const QString& filters, const FilesChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(window_, title, filters + ";;All files (*)");
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, [chosen](const QStringList& names) {
        std::vector<Path> files;
        std::ranges::transform(names, std::back_inserter(files), pathOf);
        setLastFolder(files.front().parent_path());
        chosen(files);
    });
    dialog->open();
}

void FileFlow::askToOpen() {
    askForFiles(
        "Open",
        qt(fmt::format("Glacis files, models and heightmaps (*{} *{} *{} *{} *{})", vehicleExtension, levelExtension,
                       trialExtension, fmt::join(modelExtensions, " *"), fmt::join(heightmapExtensions, " *"))),
        [this](const std::vector<Path>& files) { open(files); });
}

void FileFlow::askToImport() {
    askForFiles("Import a model", modelFilter(), [this](const std::vector<Path>& files) { importModels(files); });
}

} // namespace glacis
