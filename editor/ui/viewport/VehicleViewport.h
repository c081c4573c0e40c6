#pragma once

#include "editor/ui/viewport/Viewport.h"

namespace glacis {

class VehicleViewport : public Viewport {
public:
    explicit VehicleViewport(Desk& desk) : Viewport(desk, DocumentKind::Vehicle) {}

private:
    Scene scene() override;
    Qt::CursorShape cursorShape() const override;
    bool panelsFollowDrag() const override { return !desk().tools.markShape(); }
};

} // namespace glacis
