#include "editor/edits/ArmourMeshEdits.h"
#include "editor/edits/Reimport.h"
#include "editor/import/ModelReader.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/window/FileFlow.h"

namespace glacis {

void FileFlow::editFromFiles(const std::string& stepName, const SlowEdit& edit) {
    desk_.editSlowly(stepName, edit, [this](Workbench& bench, const Result<>& result) {
        if (!result) {
            report("The vehicle was left as it was.", result.error());
        } else if (const auto& unmatched = bench.vehicle().source.unmatched) {
            bench.view.selection = {.triangles = unmatched};
            Q_EMIT desk_.said(
                qt(counted(unmatched->size(), "new triangle") + " could not be matched, and are selected"), false);
        }
    });
}

void FileFlow::reimport(const std::vector<Path>& files) {
    editFromFiles("Re-import",
                  [files](Vehicle& vehicle, Progress& progress) { return reimportVehicle(vehicle, files, progress); });
}

void FileFlow::askToReimport() {
    askForFiles("Re-import from", modelFilter(), [this](const std::vector<Path>& files) { reimport(files); });
}

void FileFlow::askForArmourMesh() {
    askForFiles("Choose the armour mesh", modelFilter(), [this](const std::vector<Path>& files) {
        const auto add = [files](Vehicle& vehicle, Progress& progress) -> Result<> {
            GLACIS_TRY(SourceModel source,
                       readModels(files, progress, {vehicle.source.textureFolder, !vehicle.source.settings.asIs}));
            return addArmourMesh(vehicle, std::move(source));
        };
        desk_.editSlowly("Add armour mesh", add, [this](Workbench& bench, const Result<>& result) {
            if (result) {
                bench.view.shading = Shading::Armour;
            } else {
                report("The armour mesh was not added.", result.error());
            }
        });
    });
}

void FileFlow::askForTextureFolder() {
    QFileDialog* dialog = makeFileDialog(window_, "Choose the folder that holds the textures", {});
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
