#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/workspace/WorkspaceLayout.h"

namespace glacis {

class VehicleLayout : public WorkspaceLayout {
public:
    VehicleLayout(VehicleWorkspace& workspace, Actions& actions);

    void resetLayout() override;

private:
    void addDocks(const Actions& actions);
    void shareRightColumn();

    VehicleWorkspace& workspace_;
    QDockWidget* outliner_ = nullptr;
    QDockWidget* plates_ = nullptr;
    QDockWidget* inspector_ = nullptr;
    QDockWidget* shotCard_ = nullptr;
    QDockWidget* specs_ = nullptr;
    QDockWidget* problems_ = nullptr;
    QDockWidget* shots_ = nullptr;
    QDockWidget* plateTable_ = nullptr;
    QDockWidget* history_ = nullptr;
    Selection sizedSelection_;
    int inspectorLoanPx_ = 0;                            ///< The height that the inspector took from the dock below.
    std::pair<const VehicleSession*, ShotId> shownShot_; ///< The pointer is never dereferenced.
    const VehicleSession* shotless_ = nullptr; ///< The last session shown, if it had no shots. Never dereferenced.
};

} // namespace glacis
