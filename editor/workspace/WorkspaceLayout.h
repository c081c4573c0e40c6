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
    /// Saves the layout for the next start, if it was ever shown.
    void rememberLayout() const;

protected:
    /// The widgets that surround the viewport.
    struct Bars {
        QWidget* toolOptions = nullptr;
        std::vector<QWidget*> strips; ///< Between the tabs and the viewport.
        int namedViews = 0;           ///< How many view buttons show their names. The rest show only icons.
    };

    WorkspaceLayout(Workspace& workspace, Actions& actions, Viewport* viewport);

    void addBars(const Bars& bars);
    QDockWidget* makeDock(const QString& title, QWidget* content);
    /// Makes a dock with no title bar, since its tab already shows the title.
    QDockWidget* makeTabbedDock(const QString& title, QWidget* content);
    void dockAt(Qt::DockWidgetArea area, const std::vector<QDockWidget*>& docks);
    bool isLaidOut() const { return laidOut_; }
    /// Stacks the widgets vertically. The widget at index `grows` takes the spare height.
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
