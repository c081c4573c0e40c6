#pragma once

#include "editor/ui/window/Workspace.h"

namespace glacis {

class VehicleWorkspace : public Workspace {
public:
    VehicleWorkspace(Desk& desk, FileFlow& files, Actions& actions);

    void resetLayout() override;

private:
    void addDocks(FileFlow& files, const Actions& actions);
    void shareRightColumn();

    Desk& desk_;
    QDockWidget* outliner_ = nullptr;
    QDockWidget* plates_ = nullptr;
    QDockWidget* inspector_ = nullptr;
    QDockWidget* shotCard_ = nullptr;
    QDockWidget* figures_ = nullptr;
    QDockWidget* problems_ = nullptr;
    QDockWidget* shots_ = nullptr;
    QDockWidget* history_ = nullptr;
    Selection sizedSelection_;
    int inspectorLoanPx_ = 0;                       ///< The height that it has taken from the dock under it.
    std::pair<const Workbench*, ShotId> shownShot_; ///< It is only compared.
    const Workbench* shotless_ = nullptr;           ///< The last one shown, if it had no shots. It is only compared.
};

} // namespace glacis
