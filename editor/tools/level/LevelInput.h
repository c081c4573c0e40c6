#pragma once

#include "editor/tools/level/LevelTool.h"

namespace glacis {

/// The pointer's work on a level.
class LevelInput final : public PointerInput {
public:
    LevelInput(LevelBench& bench, LevelToolSettings& settings)
        : PointerInput(bench.view.camera), hand_{bench, settings} {}

    void refreshFeedback() override;
    void letGo() override;
    const LevelFeedback& feedback() const { return hand_.feedback; }

    /// Each is given once.
    std::optional<Error> takeComplaint() { return std::exchange(hand_.complaint, std::nullopt); }
    std::optional<SlowLevelEdit> takeRequest() { return std::exchange(hand_.request, std::nullopt); }

private:
    std::optional<Vec3> surfaceAt(const Vec2& pixel) const override { return hand_.bench.mapPointUnder(pixel); }
    std::unique_ptr<Gesture> pressTool(const Pointer& pointer) override;
    void clickTool(const Pointer& /*pointer*/) override {}
    double flySpeedMps() const override;
    void settleCamera() override;

    LevelHand hand_;
};

} // namespace glacis
