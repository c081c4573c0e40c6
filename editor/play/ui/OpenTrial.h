#pragma once

#include "editor/core/Job.h"
#include "editor/level/LevelScene.h"
#include "editor/play/Pilot.h"
#include "editor/play/SampleAssets.h"
#include "editor/play/VehicleLook.h"
#include "editor/workspace/OpenDocument.h"
#include "sim/battle/TrialRun.h"

namespace glacis {

/// A trial that is ready to run.
struct LoadedTrial {
    TrialAssets assets = assetsWithSamples();
    VehicleLooks looks;
    std::shared_ptr<World> world;
    std::shared_ptr<Peer> peer;
};

class OpenTrial final : public OpenDocument {
public:
    OpenTrial(Workspace& owner, const DocumentOf<Trial>& document, PlaySession::Manner manner, LoadedTrial loaded);

    TrialAssets assets;
    VehicleLooks looks;
    PlaySession session;
    Pilot pilot{session};
    LevelDrawing drawing;
    LevelDrawing shellDrawing;
    std::weak_ptr<OpenDocument> origin; ///< What Stop goes back to.
    std::vector<Verdict> probeVerdicts;
    std::shared_ptr<Job> hosting; ///< Runs the host, where this window has it. Closing the tab ends the match.
    std::string invitation;       ///< How others can join.
    bool hasToldOfEnd = false;
    bool isRestarting = false;
    /// The tabs with unsaved changes as the run began, by the names that a trial gives them, each with its revision.
    std::map<std::string, std::pair<std::weak_ptr<OpenDocument>, std::uint64_t>> unsavedTabs;

    /// A trial names files, so such a tab must be saved first. Null with none left. Fails if one has changed since.
    Result<std::shared_ptr<OpenDocument>> tabToSaveFirst() const override;

    History& history() override { return session.document; }
    PointerInput& pointer() override { return pilot; }
    /// A run that was played by hand is saved with its orders, so that the trial replays it.
    Saving savingTo(const Path& file) override;
    std::function<Result<>()> copyingTo(const Path& file) override;
    /// A run that has no file counts as saved, so that stopping it asks nothing. Its changed figures are still work.
    bool needsAutosave() override;
    void tidyView() override {}
    /// Runs it to its end, or for a minute.
    void prepareScreenshot() override;
    void frameEverything() override;
    void remember() const override;
    void restoreView() override {}

private:
    Trial withTabsNamedByFile(Trial trial) const;
};

} // namespace glacis
