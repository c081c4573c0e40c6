#pragma once

#include "editor/widgets/Labels.h"
#include "editor/workspace/Workspace.h"

#include <QStatusBar>

class QProgressBar;
class QToolButton;

namespace glacis {

/// Shows what the mouse buttons do, what is under the cursor, and the running job with its Cancel button.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(DocumentManager& documents);

private:
    void refresh();
    void refreshJob();

    DocumentManager& documents_;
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
