#pragma once

#include "editor/shell/StartPage.h"
#include "editor/workspace/WorkspaceLayout.h"

class QStackedWidget;

namespace glacis {

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Quality quality, FileFlow::Manner manner = FileFlow::Manner::Attended);
    ~MainWindow() override;

    DocumentManager& documents() { return documents_; }
    FileFlow& files() { return files_; }
    /// Whether a job is running, or the start page is still drawing.
    bool isBusy() const;
    Viewport& viewport() const { return currentLayout().viewport(); }

    /// Captures the whole window, with a finished frame in its viewport.
    QImage screenshot();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns the active workspace's layout, or the first workspace's if nothing is open.
    WorkspaceLayout& currentLayout() const {
        return *layouts_.at(documents_.front() ? &documents_.front()->workspace : workspaces_.front().get());
    }
    void addActions();
    void addRecentMenu();
    void addWindowActions();
    void refresh();
    void showManual();
    void showAbout();

    DocumentManager documents_;
    FileFlow files_;
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    Actions actions_;
    bool isSettled_ = false; ///< Whether every workspace has agreed to close.
    QStackedWidget* pages_;
    StartPage* start_;
    std::map<const Workspace*, WorkspaceLayout*> layouts_;
    std::vector<Path> draggedFiles_; ///< Read when the drag enters, since its source may be gone by the drop.
};

} // namespace glacis
