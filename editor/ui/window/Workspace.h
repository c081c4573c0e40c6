#pragma once

#include "editor/ui/viewport/Viewport.h"
#include "editor/ui/window/Actions.h"

#include <QMainWindow>

namespace glacis {

/// A viewport with its tool bars and docks, as they are laid out for one kind of document.
class Workspace : public QMainWindow {
public:
    Viewport& viewport() const { return *viewport_; }
    virtual void resetLayout() = 0;
    /// For the next start, if it was ever shown.
    void rememberLayout() const;

protected:
    /// What goes round the viewport.
    struct Furniture {
        QWidget* toolOptions = nullptr;
        std::vector<QWidget*> bars; ///< Between the tabs and the viewport.
        int namedViews = 0;         ///< The buttons of the views after these make do with icons.
    };

    Workspace(Desk& desk, Actions& actions, DocumentKind kind, Viewport* viewport);

    void furnish(FileFlow& files, const Furniture& furniture);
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

    Desk& shared_;
    Actions& actions_;
    DocumentKind kind_;
    Viewport* viewport_;
    bool laidOut_ = false;
};

} // namespace glacis
