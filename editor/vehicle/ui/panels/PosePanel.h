#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"

#include <QWidget>

class QGridLayout;

namespace glacis {

/// The sliders that turn the main turret and raise the main gun.
class PosePanel : public QWidget {
public:
    explicit PosePanel(VehicleWorkspace& workspace);

private:
    void addJoint(QGridLayout* grid, Role role, const std::string& stepName, const Part* (*partOf)(const Vehicle&));

    VehicleWorkspace& workspace_;
};

} // namespace glacis
