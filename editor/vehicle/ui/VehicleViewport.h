#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/Viewport.h"

namespace glacis {

class VehicleViewport : public Viewport {
public:
    explicit VehicleViewport(VehicleWorkspace& workspace) : Viewport(workspace), vehicles_(workspace) {}

private:
    Scene scene() override;
    Qt::CursorShape cursorShape() const override;
    bool panelsFollowDrag() const override { return !vehicles_.tools.markShape(); }

    VehicleWorkspace& vehicles_;
};

} // namespace glacis
