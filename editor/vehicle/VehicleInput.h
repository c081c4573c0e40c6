#pragma once

#include "editor/vehicle/VehicleTool.h"

namespace glacis {

class VehicleInput final : public ToolInput<VehicleToolContext> {
public:
    VehicleInput(VehicleSession& session, const ToolSettings& settings) : ToolInput({session, settings}) {}

    void refreshFeedback() override;
    void letGo() override;

private:
    std::optional<Vec3> surfaceAt(const Vec2& pixel) const override;
    double flySpeedMps() const override { return context_.session.bounds().radius(); }
};

} // namespace glacis
