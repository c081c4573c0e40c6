#pragma once

#include "editor/ui/desk/Desk.h"

#include <QFrame>

namespace glacis {

/// What the protection map is of, and what it is coloured by. It stands over the viewport in that view.
class MapBar : public QFrame {
public:
    explicit MapBar(Desk& desk);
};

} // namespace glacis
