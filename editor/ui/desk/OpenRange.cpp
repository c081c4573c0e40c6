#include "editor/ui/desk/OpenRange.h"

#include "editor/ui/desk/Settings.h"
#include "sim/format/TrialFile.h"

namespace glacis {

OpenRange::OpenRange(const DocumentOf<Trial>& document, RangeBench::Manner manner, StagedTrial staged)
    : assets(std::move(staged.assets)), looks(std::move(staged.looks)),
      bench(document, manner, assets.level(*document.value().level).value(), std::move(staged.world)) {}

OpenDocument::Saving OpenRange::savingTo(const Path& file) {
    const Trial document = bench.document.value();
    const Trial trial =
        bench.manner == RangeBench::Manner::Played ? trialOfRun(bench.started(), bench.world()) : document;
    std::vector<std::string> names{trial.level->builtIn};
    std::ranges::transform(bench.world().tanks(), std::back_inserter(names),
                           [](const Tank& tank) { return tank.plan.vehicle.builtIn; });
    const auto write = [=]() -> Result<> {
        for (const std::string& name : names) {
            if (name.ends_with(unsavedMark)) {
                return fail(
                    "A trial names files, and {} is played here as it is in its tab. Save that, and play it again",
                    name.substr(0, name.size() - unsavedMark.size()));
            }
        }
        return saveTrial(trial, file);
    };
    return {write, [=, this] { bench.document.noteSaved(document, file); }};
}

void OpenRange::frameEverything() {
    bench.view.camera = PlayCamera::Chase;
    bench.view.headingDeg = bench.heroState().headingDeg();
    bench.view.pitchDeg = 0;
    bench.placeCamera();
}

void OpenRange::remember() const {
    settings::rememberFile(bench.document.file(), bench.stage.view.camera);
}

} // namespace glacis
