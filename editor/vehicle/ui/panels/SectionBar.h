#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"

#include <QFrame>

namespace glacis {

/// The strip over the viewport that places the section's plane. It shows only while there is a section.
class SectionBar : public QFrame {
public:
    explicit SectionBar(VehicleWorkspace& workspace);
};

} // namespace glacis
