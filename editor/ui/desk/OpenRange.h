#pragma once

#include "editor/play/Pilot.h"
#include "editor/play/Staging.h"
#include "editor/scene/play/VehicleLook.h"
#include "editor/ui/desk/OpenDocument.h"

namespace glacis {

/// A trial that is ready to run.
struct StagedTrial {
    TrialAssets assets;
    VehicleLooks looks;
    std::shared_ptr<World> world;
};

class OpenRange final : public OpenDocument {
public:
    OpenRange(const DocumentOf<Trial>& document, RangeBench::Manner manner, StagedTrial staged);

    TrialAssets assets;
    VehicleLooks looks;
    RangeBench bench;
    Pilot pilot{bench};
    LevelDrawing drawing;
    LevelDrawing shellDrawing;
    std::weak_ptr<OpenDocument> origin; ///< What Stop goes back to.
    std::vector<Verdict> probeVerdicts;
    bool isRestarting = false;
    /// The tabs with unsaved changes as the run began, by the names that a trial gives them, each with its revision.
    std::map<std::string, std::pair<std::weak_ptr<OpenDocument>, std::uint64_t>> unsavedTabs;

    /// A trial names files, so such a tab must be saved first. Null with none left. Fails if one has changed since.
    Result<std::shared_ptr<OpenDocument>> tabToSaveFirst() const;

    DocumentKind kind() const override { return DocumentKind::Range; }
    History& history() override { return bench.document; }
    PointerInput& pointer() override { return pilot; }
    /// What was played is saved as the trial that plays it again.
    Saving savingTo(const Path& file) override;
    std::function<Result<>()> copyingTo(const Path& file) override;
    /// A run that has no file counts as saved, so that stopping it asks nothing. Its changed figures are still work.
    bool needsAutosave() override;
    void tidyView() override {}
    void frameEverything() override;
    void remember() const override;
    void restoreView() override {}

private:
    Trial withTabsNamedByFile(Trial trial) const;
};

} // namespace glacis
