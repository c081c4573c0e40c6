#include "editor/export/GameExport.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/window/FileFlow.h"

namespace glacis {

void FileFlow::askToExport() {
    using Making = std::function<Result<GameExport>(const Path&, Progress&)>;
    desk_.front()->pointer().cancel();
    Making make;
    if (const Workbench* bench = desk_.bench()) {
        make = [vehicle = bench->vehicle()](const Path& file, Progress&) { return exportVehicle(vehicle, file); };
    } else {
        // A vehicle that is open goes out as the level shows it, with its unsaved changes.
        std::map<Path, Vehicle> tabs;
        std::ranges::for_each(desk_.openVehicles(), [&](const auto& open) {
            tabs.emplace(open->bench.document.file(), open->bench.vehicle());
        });
        tabs.erase(Path());
        make = [tabs, level = levels_.bench()->level()](const Path& file, Progress& progress) {
            return exportLevel(
                level, file,
                [&](const Reference<Vehicle>& vehicle) {
                    return tabs.contains(vehicle.file) ? tabs.at(vehicle.file) : loadVehicleOrSample(vehicle);
                },
                progress);
        };
    }
    const auto write = [this, make](const Path& file) {
        const auto work = [=](Progress& progress) -> Result<GameExport> {
            GLACIS_TRY(GameExport made, make(file, progress));
            GLACIS_CHECK(progress.cancelled() ? Result<>() : writeExport(made));
            return made;
        };
        desk_.jobs.run<GameExport>("Exporting", work, [this, file](const Result<GameExport>& made) {
            if (!made) {
                report("It was not exported.", made.error());
                return;
            }
            Q_EMIT desk_.said(qt(fmt::format("Wrote {}, and {} beside it. {}", asUtf8(file.string()),
                                             counted(made->files.size() - 1, "file"), fmt::join(made->warnings, ". "))),
                              !made->warnings.empty());
        });
    };
    const History& document = desk_.front()->history();
    const Path stem = document.file().empty() ? lastFolder() / pathOf(qt(document.name()).replace('/', '-'))
                                              : Path(document.file()).replace_extension();
    askToSave(window_, "Export for a game", Path(stem) += fmt::format("-game{}", exportExtension), write);
}

} // namespace glacis
