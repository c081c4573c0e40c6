#pragma once

#include "editor/level/LevelInput.h"
#include "editor/level/LevelScene.h"
#include "editor/workspace/OpenDocument.h"
#include "sim/format/level/ChunkBlobs.h"

namespace glacis {

class OpenLevel final : public OpenDocument {
public:
    OpenLevel(Workspace& owner, LevelSession opened, SavedChunks saved, LevelToolSettings& tools);

    LevelSession session;
    LevelInput input;
    LevelDrawing drawing;
    std::vector<Path> offeredVehicles; ///< Files that were put in the palette, whether or not a unit uses them.

    History& history() override { return session.document; }
    PointerInput& pointer() override { return input; }
    Saving savingTo(const Path& file) override;
    std::function<Result<>()> copyingTo(const Path& file) override;
    void tidyView() override { session.tidyView(); }
    void frameEverything() override { session.view.camera = session.cameraOn(); }
    void remember() const override;
    void restoreView() override;

private:
    std::shared_ptr<SavedChunks> saved_; ///< Used only by saves, which run one at a time.
    std::shared_ptr<SavedChunks> copied_ = std::make_shared<SavedChunks>(); ///< The same, for autosaves.
};

} // namespace glacis
