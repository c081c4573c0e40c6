#pragma once

#include "editor/tools/Tool.h"

namespace glacis {

/// The pointer's work on a vehicle.
class VehicleInput final : public PointerInput {
public:
    VehicleInput(Workbench& bench, const ToolSettings& settings)
        : PointerInput(bench.view.camera), bench_(bench), settings_(settings) {}

    void refreshFeedback() override;
    void letGo() override;
    const Feedback& feedback() const { return feedback_; }

private:
    std::optional<Vec3> surfaceAt(const Vec2& pixel) const override;
    std::unique_ptr<Gesture> pressTool(const Pointer& pointer) override;
    void clickTool(const Pointer& pointer) override;
    double flySpeedMps() const override { return bench_.bounds().radius(); }

    Workbench& bench_;
    const ToolSettings& settings_;
    Feedback feedback_;
};

} // namespace glacis
