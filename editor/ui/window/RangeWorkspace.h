#pragma once

#include "editor/ui/window/Workspace.h"

namespace glacis {

class RangeWorkspace : public Workspace {
public:
    RangeWorkspace(RangeDesk& ranges, FileFlow& files, Actions& actions);

    void resetLayout() override;

private:
    QDockWidget* card_ = nullptr;
    QDockWidget* trial_ = nullptr;
    QDockWidget* shots_ = nullptr;
    QDockWidget* history_ = nullptr;
    std::optional<std::size_t> shownShot_;
};

} // namespace glacis
