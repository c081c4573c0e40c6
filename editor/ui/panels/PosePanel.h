#pragma once

#include "editor/ui/desk/Desk.h"

#include <QWidget>

class QGridLayout;

namespace glacis {

/// The sliders that turn the main turret and raise the main gun.
class PosePanel : public QWidget {
public:
    explicit PosePanel(Desk& desk);

private:
    void addJoint(QGridLayout* grid, Role role, const std::string& stepName, double Pose::* angle,
                  const Part* (*partOf)(const Vehicle&));

    Desk& desk_;
};

} // namespace glacis
