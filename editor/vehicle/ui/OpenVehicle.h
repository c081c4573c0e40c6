#pragma once

#include "editor/vehicle/VehicleDrawing.h"
#include "editor/vehicle/VehicleInput.h"
#include "editor/vehicle/source/SourceWatch.h"
#include "editor/workspace/OpenDocument.h"

namespace glacis {

class OpenVehicle final : public OpenDocument {
public:
    OpenVehicle(Workspace& owner, VehicleSession opened, const ToolSettings& tools);

    VehicleSession session;
    VehicleInput input;
    VehicleDrawing drawing;
    SourceWatch sourceWatch;

    History& history() override { return session.document; }
    PointerInput& pointer() override { return input; }
    Saving savingTo(const Path& file) override;
    void tidyView() override { session.tidyView(); }
    void frameEverything() override { session.frame(); }
    void remember() const override;
    void restoreView() override;
};

} // namespace glacis
