#pragma once

#include "editor/ui/window/FileFlow.h"

class QLayout;
class QListWidget;
class QToolButton;

namespace glacis {

/// What the window shows with nothing open: the samples, recent files, and a way to import.
class StartPage : public QWidget {
public:
    explicit StartPage(FileFlow& files);

    bool isDrawingPictures() const { return pictures_.isBusy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    template <typename AnySample>
    void addSampleCard(QLayout& row, AnySample sample);
    void listRecentFiles();

    FileFlow& files_;
    QListWidget* recent_;
    std::vector<Path> recentFiles_;
    std::vector<std::pair<QToolButton*, std::function<Image(QSize)>>> cards_; ///< Each with what draws its picture.
    JobQueue pictures_;
    bool picturesAskedFor_ = false;
};

} // namespace glacis
