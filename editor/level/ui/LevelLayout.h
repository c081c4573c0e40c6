#pragma once

#include "editor/level/ui/LevelWorkspace.h"
#include "editor/workspace/WorkspaceLayout.h"

namespace glacis {

class LevelLayout : public WorkspaceLayout {
public:
    LevelLayout(LevelWorkspace& levels, Actions& actions);

    void resetLayout() override;

private:
    QDockWidget* outliner_ = nullptr;
    QDockWidget* palette_ = nullptr;
    QDockWidget* inspector_ = nullptr;
    QDockWidget* settings_ = nullptr;
    QDockWidget* match_ = nullptr;
    QDockWidget* battles_ = nullptr;
    QDockWidget* problems_ = nullptr;
    QDockWidget* history_ = nullptr;
};

} // namespace glacis
