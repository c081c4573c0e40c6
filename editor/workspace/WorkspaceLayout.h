#pragma once

#include "editor/workspace/Actions.h"
#include "editor/workspace/Viewport.h"

#include <QMainWindow>

namespace glacis {

/// A viewport with its tool bars and docks, as they are laid out for one workspace.
class WorkspaceLayout : public QMainWindow {
public:
    Viewport& viewport() const { return *viewport_; }
    virtual void resetLayout() = 0;
    /// For the next start, if it was ever shown.
    void rememberLayout() const;

protected:
    /// What goes round the viewport.
    struct Bars {
        QWidget* toolOptions = nullptr;
        std::vector<QWidget*> strips; ///< Between the tabs and the viewport.
        int namedViews = 0;           ///< The buttons of the views after these make do with icons.
    };

    WorkspaceLayout(Workspace& workspace, Actions& actions, Viewport* viewport);

    void addBars(const Bars& bars);
    QDockWidget* makeDock(const QString& title, QWidget* content);
    /// A dock among tabs is named by its tab, and a title bar under that would only say it again.
    QDockWidget* makeTabbedDock(const QString& title, QWidget* content);
    void dockAt(Qt::DockWidgetArea area, const std::vector<QDockWidget*>& docks);
    bool isLaidOut() const { return laidOut_; }
    /// The one at `grows` takes the spare height.
    static QWidget* stacked(const std::vector<QWidget*>& widgets, int grows);

    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeWorkspaceTabs();

    Workspace& owner_;
    Actions& actions_;
    Viewport* viewport_;
    bool laidOut_ = false;
};

} // namespace glacis
