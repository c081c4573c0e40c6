#include "editor/ui/desk/OpenRange.h"

#include "editor/play/RangeTrials.h"
#include "editor/ui/desk/Settings.h"
#include "sim/format/TrialFile.h"

namespace glacis {

OpenRange::OpenRange(const DocumentOf<Trial>& document, RangeBench::Manner manner, StagedTrial staged)
    : assets(std::move(staged.assets)), looks(std::move(staged.looks)),
      bench(document, manner, assets.level(*document.value().level).value(), std::move(staged.world)) {}

Result<std::shared_ptr<OpenDocument>> OpenRange::tabToSaveFirst() const {
    std::vector<std::string> names{bench.started().level->builtIn};
    std::ranges::transform(bench.started().units, std::back_inserter(names),
                           [](const TrialUnit& unit) { return unit.vehicle.builtIn; });
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(unsavedMark); });
    for (const std::string& name : names) {
        const auto kept = unsavedTabs.find(name);
        std::shared_ptr<OpenDocument> tab = kept != unsavedTabs.end() ? kept->second.first.lock() : nullptr;
        if (!tab || tab->history().revision() != kept->second.second) {
            return fail("{} has been changed or closed since this run began. Save it, and play it again",
                        name.substr(0, name.size() - unsavedMark.size()));
        }
        if (tab->history().isModified()) {
            return tab;
        }
    }
    return nullptr;
}

Trial OpenRange::withTabsNamedByFile(Trial trial) const {
    // A tab that was never saved keeps its name, under which it is recovered too.
    const auto nameByFile = [this](auto& reference) {
        const auto kept = unsavedTabs.find(reference.builtIn);
        if (const std::shared_ptr<OpenDocument> tab = kept != unsavedTabs.end() ? kept->second.first.lock() : nullptr;
            tab && !tab->history().file().empty()) {
            reference = {.file = tab->history().file()};
        }
    };
    nameByFile(*trial.level);
    std::ranges::for_each(trial.units, nameByFile, &TrialUnit::vehicle);
    return trial;
}

OpenDocument::Saving OpenRange::savingTo(const Path& file) {
    const Trial document = bench.document.value();
    Trial trial = bench.manner == RangeBench::Manner::Played ? trialOfRun(bench.started(), bench.world()) : document;
    trial = withTabsNamedByFile(std::move(trial));
    return {[=] { return saveTrial(trial, file); }, [=, this] { bench.document.noteSaved(document, file); }};
}

std::function<Result<>()> OpenRange::copyingTo(const Path& file) {
    if (!bench.document.file().empty()) {
        return savingTo(file).write;
    }
    const Trial trial = withTabsNamedByFile(bench.document.value());
    return [trial, file] { return saveTrial(trial, file); };
}

bool OpenRange::needsAutosave() {
    const Trial& trial = bench.document.value();
    return bench.document.isModified() || (bench.document.file().empty() && withoutStartingFigures(trial) != trial);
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
