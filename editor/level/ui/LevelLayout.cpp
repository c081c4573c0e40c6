#include "editor/level/ui/LevelLayout.h"

#include "editor/level/ui/AssetPalette.h"
#include "editor/level/ui/BattlesPanel.h"
#include "editor/level/ui/LevelForms.h"
#include "editor/level/ui/LevelOptions.h"
#include "editor/level/ui/LevelOutliner.h"
#include "editor/level/ui/LevelProblemList.h"
#include "editor/level/ui/LevelViewport.h"
#include "editor/workspace/HistoryList.h"

#include <QDockWidget>

namespace glacis {

LevelLayout::LevelLayout(LevelWorkspace& levels, Actions& actions)
    : WorkspaceLayout(levels, actions, new LevelViewport(levels)) {
    const auto on = [&](ActionPlacement placement) { return actions.on(placement, levels); };
    addBars({new LevelToolOptions(levels, {on(ActionPlacement::Brushes), on(ActionPlacement::ChunkOptions),
                                           on(ActionPlacement::FillOptions)}),
             {new AnalysisBar(levels)},
             static_cast<int>(enumCount<TerrainAnalysis>)});
    auto* outliner = new LevelOutliner(levels);
    actions.addTo(outliner, ActionPlacement::OutlinerMenu, levels);
    actions.addTo(findChild<QWidget*>("viewport"), ActionPlacement::OutlinerMenu, levels);
    auto* problems = new LevelProblemList(
        levels, [&levels](const Reference<Vehicle>& missing) { levels.askForUnitVehicle(missing); });
    outliner_ = makeDock("Outliner", outliner);
    palette_ = makeDock("Palette", new AssetPalette(levels, {on(ActionPlacement::Scenery),
                                                             on(ActionPlacement::Vehicles),
                                                             on(ActionPlacement::Surfaces),
                                                             {},
                                                             on(ActionPlacement::Prefabs)}));
    inspector_ = makeDock("Inspector", new LevelInspector(levels));
    settings_ = makeTabbedDock("Level", new LevelSettingsPanel(levels));
    match_ = makeTabbedDock("Match", new MatchPanel(levels));
    battles_ = makeTabbedDock("Battles", new BattlesPanel(levels));
    connect(&levels.battles, &BattleRunner::started, this, [this] {
        constexpr int leastPx = 215;
        battles_->show();
        battles_->raise();
        resizeDocks({battles_}, {std::max(battles_->height(), leastPx)}, Qt::Vertical);
    });
    problems_ = makeTabbedDock("Problems", problems);
    history_ = makeTabbedDock("History", new HistoryList(levels.documents));
    connect(&levels, &LevelWorkspace::panelsStale, this,
            [=, this, &levels] { problems_->setWindowTitle(problems->title(levels.seeksProblems())); });
    LevelLayout::resetLayout();
}

void LevelLayout::resetLayout() {
    dockAt(Qt::LeftDockWidgetArea, {outliner_, palette_});
    dockAt(Qt::RightDockWidgetArea, {inspector_, settings_, match_});
    dockAt(Qt::BottomDockWidgetArea, {problems_, battles_, history_});
    tabifyDockWidget(settings_, match_);
    settings_->raise();
    tabifyDockWidget(problems_, battles_);
    tabifyDockWidget(battles_, history_);
    problems_->raise();
    resizeDocks({outliner_, inspector_}, {264, 290}, Qt::Horizontal);
    resizeDocks({outliner_, palette_, inspector_, settings_, problems_}, {290, 380, 370, 300, 100}, Qt::Vertical);
}

} // namespace glacis
