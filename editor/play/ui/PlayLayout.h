#pragma once

#include "editor/play/ui/PlayWorkspace.h"
#include "editor/workspace/WorkspaceLayout.h"

namespace glacis {

class PlayLayout : public WorkspaceLayout {
public:
    PlayLayout(PlayWorkspace& workspace, Actions& actions);

    void resetLayout() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showOrHidePanels();

    QDockWidget* card_ = nullptr;
    QDockWidget* trial_ = nullptr;
    QDockWidget* shots_ = nullptr;
    QDockWidget* history_ = nullptr;
    std::optional<bool> showsPanels_;
    std::optional<std::size_t> shownShot_;
};

} // namespace glacis
