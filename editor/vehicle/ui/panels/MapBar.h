#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"

#include <QFrame>

namespace glacis {

/// A bar over the viewport in the Protection view, with the map's firing settings and colouring.
class MapBar : public QFrame {
public:
    explicit MapBar(VehicleWorkspace& workspace);
};

} // namespace glacis
