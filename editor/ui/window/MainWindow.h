#pragma once

#include "editor/ui/window/SideWindows.h"
#include "editor/ui/window/StartPage.h"
#include "editor/ui/window/VehicleWorkspace.h"

class QStackedWidget;

namespace glacis {

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Quality quality, FileFlow::Manner manner = FileFlow::Manner::Attended);
    ~MainWindow() override;

    Desk& desk() { return desk_; }
    FileFlow& files() { return files_; }
    /// Whether a job is running, or the start page is still drawing.
    bool isBusy() const { return desk_.jobs.isBusy() || desk_.findings.isBusy() || start_->isDrawingPictures(); }
    Viewport& viewport() const { return workspace_->viewport(); }

    /// The whole window, with a finished frame in its viewport.
    QImage screenshot();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addRecentMenu();
    void addWindowActions();
    void refresh();
    void showAbout();

    FileFlow::Manner manner_;
    Desk desk_;
    FileFlow files_;
    Actions actions_;
    SideWindows sideWindows_{desk_, this};
    bool isSettled_ = false; ///< Whether the side windows have had their say on closing.
    QStackedWidget* pages_;
    StartPage* start_;
    VehicleWorkspace* workspace_ = nullptr;
    QByteArray dockLayout_;
    std::vector<Path> draggedFiles_; ///< Read as they enter, since their source may be gone by the drop.
};

} // namespace glacis
