#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"

#include <QFrame>

namespace glacis {

/// What the protection map is of, and what it is coloured by. It stands over the viewport in that view.
class MapBar : public QFrame {
public:
    explicit MapBar(VehicleWorkspace& workspace);
};

} // namespace glacis
