#include "editor/play/ui/OpenTrial.h"

#include "editor/play/RangeTrials.h"
#include "editor/workspace/Settings.h"
#include "sim/format/TrialFile.h"

namespace glacis {

OpenTrial::OpenTrial(Workspace& owner, const DocumentOf<Trial>& document, PlaySession::Manner manner,
                     LoadedTrial loaded)
    : OpenDocument(owner), assets(std::move(loaded.assets)), looks(std::move(loaded.looks)),
      session(document, manner, assets.level(*document.value().level).value(), std::move(loaded.world),
              std::move(loaded.peer)) {}

Result<std::shared_ptr<OpenDocument>> OpenTrial::tabToSaveFirst() const {
    std::vector<std::string> names{session.started().level->builtIn};
    std::ranges::transform(session.started().units, std::back_inserter(names),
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

Trial OpenTrial::withTabsNamedByFile(Trial trial) const {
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

OpenDocument::Saving OpenTrial::savingTo(const Path& file) {
    const Trial document = session.document.value();
    Trial trial =
        session.manner == PlaySession::Manner::Played ? trialOfRun(session.started(), session.world()) : document;
    trial = withTabsNamedByFile(std::move(trial));
    return {[=, peer = session.peer] { return peer ? peer->shared().saveWith(trial, file) : saveTrial(trial, file); },
            [=, this] { session.document.noteSaved(document, file); }};
}

std::function<Result<>()> OpenTrial::copyingTo(const Path& file) {
    if (!session.document.file().empty()) {
        return savingTo(file).write;
    }
    const Trial trial = withTabsNamedByFile(session.document.value());
    return [trial, file] { return saveTrial(trial, file); };
}

bool OpenTrial::needsAutosave() {
    const Trial& trial = session.document.value();
    return session.document.isModified() || (session.document.file().empty() && withoutStartingSpecs(trial) != trial);
}

void OpenTrial::prepareScreenshot() {
    constexpr double longestS = 60;
    while (!session.playback.isPaused && session.playback.timeS() < std::min(session.started().durationS, longestS)) {
        session.advance(1);
    }
    session.playback.isPaused = true;
}

void OpenTrial::frameEverything() {
    session.view.camera = PlayCamera::Chase;
    session.view.headingDeg = session.heroState().headingDeg();
    session.view.pitchDeg = 0;
    session.placeCamera();
}

void OpenTrial::remember() const {
    settings::rememberFile(session.document.file(), session.levelSession.view.camera);
}

} // namespace glacis
