#pragma once

#include "editor/ui/viewport/Viewport.h"
#include "editor/ui/window/Actions.h"

#include <QMainWindow>

namespace glacis {

/// The viewport with its tool bars and docks, as they are laid out for work on a vehicle.
class VehicleWorkspace : public QMainWindow {
public:
    VehicleWorkspace(Desk& desk, FileFlow& files, Actions& actions);

    Viewport& viewport() const { return *viewport_; }
    void resetLayout();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addToolBars(const Actions& actions);
    void addDocks(FileFlow& files, Actions& actions);
    void shareRightColumn();
    QDockWidget* makeDock(const QString& title, QWidget* content, Actions& actions);

    Desk& desk_;
    Viewport* viewport_;
    QDockWidget* outliner_ = nullptr;
    QDockWidget* plates_ = nullptr;
    QDockWidget* inspector_ = nullptr;
    QDockWidget* shotCard_ = nullptr;
    QDockWidget* figures_ = nullptr;
    QDockWidget* problems_ = nullptr;
    QDockWidget* shots_ = nullptr;
    QDockWidget* history_ = nullptr;
    bool laidOut_ = false;
    Selection sizedSelection_;
    int inspectorLoanPx_ = 0;                       ///< The height that it has taken from the dock under it.
    std::pair<const Workbench*, ShotId> shownShot_; ///< It is only compared.
    const Workbench* shotless_ = nullptr;           ///< The last one shown, if it had no shots. It is only compared.
};

} // namespace glacis
