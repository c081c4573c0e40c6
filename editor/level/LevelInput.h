#pragma once

#include "editor/level/LevelTool.h"

namespace glacis {

class LevelInput final : public ToolInput<LevelToolContext> {
public:
    LevelInput(LevelSession& session, LevelToolSettings& settings) : ToolInput({{session, settings}}) {}

    void refreshFeedback() override;
    void letGo() override;

    /// These functions return and clear the tool's pending error, background edit and battle to watch.
    std::optional<Error> takeError() { return std::exchange(context_.error, std::nullopt); }
    std::optional<BackgroundEdit<Level>> takeRequest() { return std::exchange(context_.request, std::nullopt); }
    std::optional<BattleMoment> takeMoment() { return std::exchange(context_.moment, std::nullopt); }

private:
    std::optional<Vec3> surfaceAt(const Vec2& pixel) const override { return context_.session.mapPointUnder(pixel); }
    std::unique_ptr<Gesture> pressTool(const Pointer& pointer) override;
    double flySpeedMps() const override;
    void settleCamera() override;
};

} // namespace glacis
