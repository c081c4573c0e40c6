#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/Labels.h"

class QToolButton;

namespace glacis {

/// The vehicle's plates. The lit one is what the marking tools put on.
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
