#pragma once

#include "editor/level/ui/LevelWorkspace.h"

#include <QWidget>

namespace glacis {

/// One test's heat map, on a small plan of the level as it was then. A click on a hot spot replays that battle.
class HeatView : public QWidget {
public:
    HeatView(LevelWorkspace& levels, QString caption);

    /// It shows those samples of the level, and hides while there is no run.
    void present(const SharedBattleRun& run, Heat kind, const GridRect& samples);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    LevelWorkspace& levels_;
    QString caption_;
    SharedBattleRun run_;
    Heat kind_ = Heat::Deaths;
    GridRect samples_;
    Image plan_;
    Image picture_; ///< Empty while it is out of date.
};

} // namespace glacis
