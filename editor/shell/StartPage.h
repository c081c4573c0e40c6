#pragma once

#include "editor/workspace/FileFlow.h"

class QLayout;
class QListWidget;
class QToolButton;

namespace glacis {

/// What the window shows with nothing open: the samples, recent files, and a way to import.
class StartPage : public QWidget {
public:
    StartPage(DocumentManager& documents, FileFlow& files);

    bool isDrawingPictures() const { return pictures_.isBusy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addSampleCard(QLayout& row, const Workspace::StartItems::Sample& sample);
    void listRecentFiles();

    DocumentManager& documents_;
    FileFlow& files_;
    QListWidget* recent_;
    std::vector<Path> recentFiles_;
    std::vector<std::pair<QToolButton*, std::function<Image(int, int)>>> cards_; ///< With their drawing callbacks.
    JobQueue pictures_;
    bool picturesAskedFor_ = false;
};

} // namespace glacis
