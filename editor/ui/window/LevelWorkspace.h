#pragma once

#include "editor/ui/window/Workspace.h"

namespace glacis {

class LevelWorkspace : public Workspace {
public:
    LevelWorkspace(LevelDesk& levels, FileFlow& files, Actions& actions);

    void resetLayout() override;

private:
    QDockWidget* outliner_ = nullptr;
    QDockWidget* palette_ = nullptr;
    QDockWidget* inspector_ = nullptr;
    QDockWidget* settings_ = nullptr;
    QDockWidget* problems_ = nullptr;
    QDockWidget* history_ = nullptr;
};

} // namespace glacis
