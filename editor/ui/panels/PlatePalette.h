#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/kit/Labels.h"

class QToolButton;

namespace glacis {

/// The vehicle's plates. The lit one is what the marking tools put on.
class PlatePalette : public QWidget {
public:
    explicit PlatePalette(Desk& desk);

private:
    QMenu* makeAddMenu();
    void refresh();

    Desk& desk_;
    HintedList* list_;
    QToolButton* remove_;
    ElidedLabel* measures_;
};

} // namespace glacis
