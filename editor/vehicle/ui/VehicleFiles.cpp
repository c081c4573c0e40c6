#include "editor/import/ModelReader.h"
#include "editor/vehicle/Thumbnail.h"
#include "editor/vehicle/armour/ArmourMeshEdits.h"
#include "editor/vehicle/interior/ModuleMeshes.h"
#include "editor/vehicle/source/Reimport.h"
#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/vehicle/ui/import/ImportDialog.h"
#include "editor/widgets/Prompts.h"
#include "sim/format/VehicleFile.h"

#include <QFileDialog>

namespace glacis {

namespace {

VehicleSession vehicleSessionOf(Vehicle vehicle, std::string firstStep, const Path& file = {},
                                TextureImages textures = nullptr) {
    MeshCache meshCache = makeMeshCache(vehicle.model, std::move(textures));
    return {Document(std::move(vehicle), std::move(firstStep), file), std::move(meshCache)};
}

} // namespace

Workspace::StartItems VehicleWorkspace::startItems() {
    StartItems items{{{"Import a model…", [this] { askToImport(); }}}};
    for (const Sample sample : allOf<Sample>()) {
        items.samples.push_back(
            {qt(titleOf(sample)), [this, sample] { openSample(sample); },
             [sample](int widthPx, int heightPx) { return drawThumbnail(makeSample(sample), widthPx, heightPx); }});
    }
    return items;
}

void VehicleWorkspace::show(VehicleSession opened) {
    // An armoured vehicle is most likely opened to be shot at, and a bare one to be rigged.
    tools.tool = opened.vehicle().plates.empty() ? ToolKind::Select : ToolKind::Fire;
    add(std::make_shared<OpenVehicle>(*this, std::move(opened), tools));
}

void VehicleWorkspace::openSession(std::string title, std::function<Result<VehicleSession>(Progress&)> make,
                                   const Path& file) {
    openInBackground(
        std::move(title), std::move(make), [this](VehicleSession opened) { show(std::move(opened)); }, file);
}

void VehicleWorkspace::open(const Path& file) {
    const auto load = [file](Progress& progress) -> Result<VehicleSession> {
        GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
        progress.report("Preparing the model", 0.4);
        return vehicleSessionOf(std::move(vehicle), "Open", resolvedPath(file));
    };
    openSession(fmt::format("Opening {}", asUtf8(file.filename().string())), load, file);
}

void VehicleWorkspace::openSample(Sample sample) {
    openSession("Making the sample", [sample](Progress&) -> Result<VehicleSession> {
        VehicleSession made = vehicleSessionOf(makeSample(sample), "Open sample");
        // A sample can be made again, so closing it unedited loses nothing.
        made.document.noteSaved(made.vehicle());
        return made;
    });
}

void VehicleWorkspace::recover(const RecoveryNote& note, const ThenWithTab& then) {
    const auto load = [note](Progress&) {
        return loadVehicle(note.copy).map(
            [](Vehicle vehicle) { return vehicleSessionOf(std::move(vehicle), "Recover"); });
    };
    documents.jobs.run<VehicleSession>("Recovering the vehicle", load, [this, then](Result<VehicleSession> recovered) {
        if (!recovered) {
            files.report("The work could not be recovered.", recovered.error());
            return;
        }
        show(std::move(*recovered));
        then(current());
    });
}

void VehicleWorkspace::reload() {
    const auto load = [file = session()->document.file()](Vehicle& vehicle, Progress&) {
        return loadVehicle(file).map([&](Vehicle read) { vehicle = std::move(read); });
    };
    editInBackground("Reload", load, afterReload());
}

Workspace::Exporter VehicleWorkspace::exporter() {
    return [vehicle = session()->vehicle()](const Path& file, Progress&) { return exportVehicle(vehicle, file); };
}

void VehicleWorkspace::import(std::vector<Path>& offered) {
    // A model is often dropped along with its buffers and textures, which it finds by itself.
    std::vector<Path> models;
    std::ranges::copy_if(offered, std::back_inserter(models), isModelFile);
    // If no file is a model, pass the first one on, so that the reader says what is wrong with it.
    if (!offered.empty()) {
        importModels(models.empty() ? std::vector{offered.front()} : models);
    }
    offered.clear();
}

void VehicleWorkspace::askToImport() {
    files.askForModels("Import a model", [this](const std::vector<Path>& models) { importModels(models); });
}

void VehicleWorkspace::importModels(const std::vector<Path>& models) {
    const auto read = [models](Progress& progress) -> Result<ReadModel> {
        GLACIS_TRY(SourceModel source, readModels(models, progress));
        progress.report("Looking at the shape", 0.6);
        const auto model = std::make_shared<const AnalysedModel>(std::move(source));
        progress.report("Finding the rig", 0.8);
        GLACIS_TRY(std::shared_ptr<ImportPreview> guess, model->preview(model->firstGuess()));
        return ReadModel{model, std::move(guess)};
    };
    documents.jobs.run<ReadModel>("Reading the model", read, [this](const Result<ReadModel>& model) {
        if (!model) {
            files.report("The model could not be imported.", model.error());
        } else if (!files.isAttended()) {
            finishImport(model->model, {}, model->guess->vehicle());
        } else {
            waitingImports_.push_back(*model);
            if (waitingImports_.size() == 1) {
                askAboutNextImport();
            }
        }
    });
}

void VehicleWorkspace::askAboutNextImport() {
    if (importDialog_ == nullptr) {
        importDialog_ = new ImportDialog(files.window());
        connect(importDialog_, &QDialog::finished, this, [this](int answer) {
            if (answer == QDialog::Accepted) {
                finishImport(waitingImports_.front().model, importDialog_->options(), importDialog_->madeVehicle());
            }
            waitingImports_.pop_front();
            if (!waitingImports_.empty()) {
                QTimer::singleShot(0, this, &VehicleWorkspace::askAboutNextImport);
            }
        });
    }
    ReadModel& read = waitingImports_.front();
    importDialog_->ask(read.model, std::move(read.guess), documents.quality);
}

void VehicleWorkspace::finishImport(const std::shared_ptr<const AnalysedModel>& model, const ImportOptions& options,
                                    const std::optional<Vehicle>& made) {
    openSession("Preparing the model", [model, options, made](Progress&) -> Result<VehicleSession> {
        GLACIS_TRY(Vehicle vehicle, made ? Result<Vehicle>(*made) : model->import(options));
        return vehicleSessionOf(std::move(vehicle), "Import", {}, model->textures);
    });
}

void VehicleWorkspace::editFromFiles(const std::string& stepName, const VehicleEdit& edit) {
    editInBackground(stepName, edit, [this](VehicleSession& session, const Result<>& result) {
        if (!result) {
            files.report("The vehicle was left as it was.", result.error());
        } else if (const auto& unmatched = session.vehicle().source.unmatched) {
            session.view.selection = {.triangles = unmatched};
            Q_EMIT documents.said(
                qt(counted(unmatched->size(), "new triangle") + " could not be matched, and are selected"), false);
        }
    });
}

void VehicleWorkspace::reimport(const std::vector<Path>& models) {
    editFromFiles("Re-import", [models](Vehicle& vehicle, Progress& progress) {
        return reimportVehicle(vehicle, models, progress);
    });
}

bool VehicleWorkspace::update(const Path& model, const std::vector<Path>& known) {
    const auto isKnown = [&](const Path& file) { return std::ranges::count(known, file) > 0; };
    for (const std::shared_ptr<OpenDocument>& tab : documents.tabs()) {
        if (const auto open = find(tab); open && (isKnown(tab->history().file()) ||
                                                  std::ranges::any_of(open->session.vehicle().source.files, isKnown))) {
            documents.bringToFront(tab);
            reimport({model});
            return true;
        }
    }
    const auto file = std::ranges::find_if(
        known, [](const Path& each) { return extensionOf(each) == vehicleExtension && isFile(each); });
    if (file == known.end()) {
        return false;
    }
    const auto load = [file = *file](Progress&) {
        return loadVehicle(file).map(
            [&](Vehicle vehicle) { return vehicleSessionOf(std::move(vehicle), "Open", file); });
    };
    openInBackground(
        "Opening the vehicle", load,
        [this, model](VehicleSession opened) {
            show(std::move(opened));
            reimport({model});
        },
        *file);
    return true;
}

void VehicleWorkspace::askToReimport() {
    files.askForModels("Re-import from", [this](const std::vector<Path>& models) { reimport(models); });
}

void VehicleWorkspace::askForArmourMesh() {
    files.askForModels("Choose the armour mesh", [this](const std::vector<Path>& models) {
        const auto add = [models](Vehicle& vehicle, Progress& progress) -> Result<> {
            GLACIS_TRY(SourceModel source,
                       readModels(models, progress, {vehicle.source.textureFolder, !vehicle.source.settings.asIs}));
            return addArmourMesh(vehicle, std::move(source));
        };
        editInBackground("Add armour mesh", add, [this](VehicleSession& session, const Result<>& result) {
            if (result) {
                session.view.shading = Shading::Armour;
            } else {
                files.report("The armour mesh was not added.", result.error());
            }
        });
    });
}

void VehicleWorkspace::askForModuleMesh(BoxId box) {
    files.askForModels("Choose the module's mesh", [this, box](const std::vector<Path>& models) {
        editInBackground("Change shape", [models, box](Vehicle& vehicle, Progress& progress) -> Result<> {
            GLACIS_TRY(const SourceModel source, readModels(models, progress));
            Box* found = findById(vehicle.boxes, box);
            return found != nullptr ? shapeLikeModel(*found, source.model) : fail("That box is no longer there");
        });
    });
}

void VehicleWorkspace::askForTextureFolder() {
    QFileDialog* dialog = makeFileDialog(files.window(), "Choose the folder that holds the textures", {});
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& chosen) {
        editFromFiles("Locate textures", [folder = resolvedPath(pathOf(chosen))](Vehicle& vehicle, Progress& progress) {
            vehicle.source.textureFolder = folder;
            return reimportVehicle(vehicle, {}, progress);
        });
    });
    dialog->open();
}

} // namespace glacis
