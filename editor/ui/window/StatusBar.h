#pragma once

#include "editor/ui/desk/LevelDesk.h"
#include "editor/ui/kit/Labels.h"

#include <QStatusBar>

class QProgressBar;
class QToolButton;

namespace glacis {

/// What the mouse buttons do now, what is under the cursor, and the running job with its Cancel.
class StatusBar : public QStatusBar {
public:
    StatusBar(Desk& desk, LevelDesk& levels);

private:
    void refresh();
    void refreshJob();

    Desk& desk_;
    LevelDesk& levels_;
    JobQueue& jobs_;
    ElidedLabel* hint_;
    QLabel* hover_;
    QLabel* stage_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QTimer messageTimer_; ///< Runs while a message stands in for the hint.
    QTimer jobTimer_;
};

} // namespace glacis
