#include "editor/ui/window/LevelWorkspace.h"

#include "editor/ui/level/AssetPalette.h"
#include "editor/ui/level/LevelForms.h"
#include "editor/ui/level/LevelOptions.h"
#include "editor/ui/level/LevelOutliner.h"
#include "editor/ui/level/LevelProblemList.h"
#include "editor/ui/panels/Lists.h"
#include "editor/ui/viewport/LevelViewport.h"

#include <QDockWidget>

namespace glacis {

LevelWorkspace::LevelWorkspace(LevelDesk& levels, FileFlow& files, Actions& actions)
    : Workspace(levels.desk, actions, DocumentKind::Level, new LevelViewport(levels)) {
    const auto on = [&](Shelf shelf) { return actions.on(shelf, DocumentKind::Level); };
    furnish(files, {new LevelToolOptions(levels, {on(Shelf::Brushes), on(Shelf::ChunkOptions), on(Shelf::FillOptions)}),
                    {new SurveyBar(levels)},
                    enumCount<Survey>});
    auto* outliner = new LevelOutliner(levels);
    actions.stock(outliner, Shelf::OutlinerMenu, DocumentKind::Level);
    auto* problems =
        new LevelProblemList(levels, [&files](const Reference<Vehicle>& missing) { files.askForUnitVehicle(missing); });
    outliner_ = makeDock("Outliner", outliner);
    palette_ = makeDock("Palette",
                        new AssetPalette(levels, {on(Shelf::Scenery), on(Shelf::Vehicles), on(Shelf::Surfaces), {}}));
    inspector_ = makeDock("Inspector", new LevelInspector(levels));
    settings_ = makeDock("Level", new LevelSettingsPanel(levels));
    problems_ = makeTabbedDock("Problems", problems);
    history_ = makeTabbedDock("History", new HistoryList(levels.desk));
    connect(&levels, &LevelDesk::panelsStale, this,
            [=, this, &levels] { problems_->setWindowTitle(problems->title(levels.seeksProblems())); });
    LevelWorkspace::resetLayout();
}

void LevelWorkspace::resetLayout() {
    dockAt(Qt::LeftDockWidgetArea, {outliner_, palette_});
    dockAt(Qt::RightDockWidgetArea, {inspector_, settings_});
    dockAt(Qt::BottomDockWidgetArea, {problems_, history_});
    tabifyDockWidget(problems_, history_);
    problems_->raise();
    resizeDocks({outliner_, inspector_}, {264, 290}, Qt::Horizontal);
    resizeDocks({outliner_, palette_, inspector_, settings_, problems_}, {290, 380, 370, 300, 100}, Qt::Vertical);
}

} // namespace glacis
