#include "editor/export/GodotProject.h"
#include "editor/export/HeightExport.h"
#include "editor/level/ui/LevelDialogs.h"
#include "editor/level/ui/LevelWorkspace.h"
#include "editor/level/units/ClearSpot.h"
#include "editor/widgets/Prompts.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Objects.h"

namespace glacis {

/// An open vehicle is exported as the level shows it, with its unsaved changes.
VehicleLoader LevelWorkspace::vehicleLoader() const {
    std::map<Path, Vehicle> open;
    for (const DocumentOf<Vehicle>* document : openVehicles_.vehicleDocuments()) {
        open.emplace(document->file(), document->value());
    }
    open.erase(Path());
    return [open](const Reference<Vehicle>& vehicle) {
        return open.contains(vehicle.file) ? open.at(vehicle.file) : loadVehicleOrSample(vehicle);
    };
}

Workspace::Exporter LevelWorkspace::exporter() {
    return [load = vehicleLoader(), level = session()->level()](const Path& file, Progress& progress) {
        return exportLevel(level, file, load, progress);
    };
}

void LevelWorkspace::askToExportGodotProject() {
    const Path& file = session()->document.file();
    askToExportGodotProject(
        file.empty() ? session()->level().name : file.stem().string(),
        [level = session()->level(), vehicle = session()->view.vehicle] { return withPlayer(level, vehicle); },
        vehicleLoader());
}

void LevelWorkspace::askToExportGodotProject(const std::string& name, const std::function<Level()>& makeLevel,
                                             const VehicleLoader& load) {
    const auto write = [=, this](const Path& folder) {
        const auto work = [=](Progress& progress) -> Result<std::string> {
            GLACIS_TRY(const GodotProject project, makeGodotProject(makeLevel(), name, load, progress));
            GLACIS_CHECK(progress.checkNotCancelled());
            GLACIS_CHECK(writeGodotProject(project, folder));
            return fmt::format("Open {} in Godot 4, and play {}. {}", asUtf8((folder / "project.godot").string()),
                               project.scene.string(), fmt::join(project.warnings, ". "));
        };
        documents.jobs.run<std::string>("Exporting the Godot project", work, [this](const Result<std::string>& done) {
            if (done) {
                Q_EMIT documents.said(qt(*done), false);
            } else {
                files.report("The Godot project was not written.", done.error());
            }
        });
    };
    QFileDialog* dialog =
        makeFileDialog(files.window(), "Choose a Godot project to update, or a folder for a new one", {});
    dialog->setFileMode(QFileDialog::Directory);
    if (godotProjects_.contains(name)) {
        dialog->setDirectory(pathText(godotProjects_[name]));
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, write, name](const QString& chosen) {
        // A project is not scattered among other files.
        const Path folder = pathOf(chosen);
        godotProjects_[name] = suitsGodotProject(folder) ? folder : folder / (slugOf(name) + "-godot");
        write(godotProjects_[name]);
    });
    dialog->open();
}

void LevelWorkspace::askToExportHeights() {
    using Warnings = std::vector<std::string>;
    const Level level = session()->level();
    const Terrain ground = groundOf(level);
    if (const Result<> whole = checkNothingIsLost(level); !whole) {
        files.report("The heightmap cannot be exported.", whole.error());
        return;
    }
    const auto write = [this, ground](const HeightExport& plan, const Path& file) {
        const auto done = [this, file](Result<Warnings> warnings) {
            if (warnings) {
                Q_EMIT documents.said(
                    qt(fmt::format("Wrote {}. {}", asUtf8(file.string()), fmt::join(*warnings, ". "))),
                    !warnings->empty());
            } else {
                files.report("The heightmap was not written.", warnings.error());
            }
        };
        documents.jobs.run<Warnings>(
            "Writing the heightmap", [=](Progress&) { return exportHeights(ground, plan, file, Replace::Any); }, done,
            JobQueue::Cancel::NotAllowed);
    };
    auto* dialog = new HeightExportDialog(files.window(), ground);
    connect(dialog, &QDialog::accepted, this, [this, dialog, write, name = qt(level.name).replace('/', '-')] {
        const HeightExport plan = dialog->plan();
        askToSave(files.window(), "Export the heightmap", lastFolder() / pathOf(name + '.' + qt(nameOf(plan.format))),
                  [=](const Path& file) { write(plan, file); });
    });
    dialog->open();
}

} // namespace glacis
