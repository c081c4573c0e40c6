#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/Labels.h"

class QToolButton;

namespace glacis {

/// Lists the vehicle's plates. The highlighted one is the plate that the marking tools apply.
class PlatePalette : public QWidget {
public:
    explicit PlatePalette(VehicleWorkspace& workspace);

private:
    QMenu* makeAddMenu();
    void refresh();

    VehicleWorkspace& workspace_;
    HintedList* list_;
    QToolButton* remove_;
    ElidedLabel* measures_;
};

} // namespace glacis
