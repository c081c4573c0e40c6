#pragma once

#include "editor/ui/desk/RangeDesk.h"
#include "editor/ui/window/SideWindows.h"
#include "editor/ui/window/StartPage.h"
#include "editor/ui/window/Workspace.h"

class QStackedWidget;

namespace glacis {

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Quality quality, FileFlow::Manner manner = FileFlow::Manner::Attended);
    ~MainWindow() override;

    Desk& desk() { return desk_; }
    LevelDesk& levels() { return levels_; }
    RangeDesk& ranges() { return ranges_; }
    FileFlow& files() { return files_; }
    /// Whether a job is running, or the start page is still drawing.
    bool isBusy() const {
        return desk_.jobs.isBusy() || desk_.findings.isBusy() || levels_.isBusy() || start_->isDrawingPictures();
    }
    Viewport& viewport() const { return workspace().viewport(); }

    /// The whole window, with a finished frame in its viewport.
    QImage screenshot();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// That of the document in front, or any with none open.
    Workspace& workspace() const {
        return *workspaces_.at(desk_.front() ? desk_.front()->kind() : DocumentKind::Vehicle);
    }
    void addRecentMenu();
    void addWindowActions();
    void refresh();
    void showManual();
    void showAbout();
    void showReport(const QString& title, const QString& text);

    FileFlow::Manner manner_;
    Desk desk_;
    LevelDesk levels_{desk_};
    RangeDesk ranges_{desk_};
    FileFlow files_;
    Actions actions_;
    SideWindows sideWindows_{desk_, this};
    bool isSettled_ = false; ///< Whether the side windows have had their say on closing.
    QStackedWidget* pages_;
    StartPage* start_;
    std::map<DocumentKind, Workspace*> workspaces_;
    std::vector<Path> draggedFiles_; ///< Read as they enter, since their source may be gone by the drop.
};

} // namespace glacis
