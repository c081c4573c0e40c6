#include "editor/ui/desk/OpenDocument.h"

#include "editor/ui/desk/Settings.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

namespace glacis {

std::string_view extensionFor(DocumentKind kind) {
    return kind == DocumentKind::Vehicle ? vehicleExtension
           : kind == DocumentKind::Level ? levelExtension
                                         : trialExtension;
}

void OpenDocument::fitViewport(const Vec2& sizePx) {
    Camera& camera = pointer().camera();
    const bool reframes = camera == framedCamera_ && camera.viewportPx != sizePx;
    camera.viewportPx = sizePx;
    if (reframes) {
        frameEverything();
        framedCamera_ = camera;
    }
}

OpenVehicle::OpenVehicle(Workbench opened, const ToolSettings& tools) : bench(std::move(opened)), input(bench, tools) {
    framedCamera_ = bench.view.camera;
}

OpenDocument::Saving OpenVehicle::savingTo(const Path& file) {
    const Vehicle vehicle = bench.vehicle();
    return {[=] { return saveVehicle(vehicle, file); }, [=, this] { bench.document.noteSaved(vehicle, file); }};
}

void OpenVehicle::remember() const {
    settings::rememberFile(bench.document.file(), bench.view.camera);
    settings::rememberView(bench.document.file(), bench.view);
}

void OpenVehicle::restoreView() {
    settings::restoreCamera(bench.document.file(), bench.view.camera);
    settings::restoreView(bench.document.file(), bench.view);
}

OpenLevel::OpenLevel(LevelBench opened, SavedChunks saved, LevelToolSettings& tools)
    : bench(std::move(opened)), input(bench, tools), saved_(std::make_shared<SavedChunks>(std::move(saved))) {
    framedCamera_ = bench.view.camera;
}

OpenDocument::Saving OpenLevel::savingTo(const Path& file) {
    const Level level = bench.level();
    return {[level, file, saved = saved_] { return saveLevel(level, file, *saved); },
            [=, this] { bench.document.noteSaved(level, file); }};
}

std::function<Result<>()> OpenLevel::copyingTo(const Path& file) {
    return [level = bench.level(), file, copied = copied_] { return saveLevel(level, file, *copied); };
}

void OpenLevel::remember() const {
    settings::rememberFile(bench.document.file(), bench.view.camera);
    settings::rememberView(bench.document.file(), bench.view);
}

void OpenLevel::restoreView() {
    settings::restoreCamera(bench.document.file(), bench.view.camera);
    settings::restoreView(bench.document.file(), bench.view);
}

} // namespace glacis
