#pragma once

#include "editor/ui/window/FileFlow.h"

#include <QFrame>

namespace glacis {

/// A strip over the viewport that offers to read a model again when its file has changed.
class SourceBanner : public QFrame {
public:
    SourceBanner(Desk& desk, FileFlow& files);

private:
    void look();
    void refresh();

    Desk& desk_;
    ElidedLabel* text_;
    JobQueue comparisons_;
    QTimer timer_;
};

} // namespace glacis
