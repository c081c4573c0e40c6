#include "editor/ui/window/RangeWorkspace.h"

#include "editor/ui/panels/Lists.h"
#include "editor/ui/range/RangePanels.h"
#include "editor/ui/range/RangeViewport.h"

#include <QDockWidget>

namespace glacis {

RangeWorkspace::RangeWorkspace(RangeDesk& ranges, FileFlow& files, Actions& actions)
    : Workspace(ranges.desk, actions, DocumentKind::Range, new RangeViewport(ranges)) {
    furnish(files,
            {new Timeline(ranges, actions.on(Shelf::Clock, DocumentKind::Range)), {}, enumCount<PlayCamera> + 3});
    auto* shots = new RunShotList(ranges);
    actions.stock(shots, Shelf::ShotMenu, DocumentKind::Range);
    shots->setContextMenuPolicy(Qt::ActionsContextMenu);
    trial_ = makeTabbedDock("Trial", new TrialPanel(ranges));
    card_ = makeTabbedDock("Shot card", new RunShotCard(ranges));
    shots_ = makeTabbedDock("Shots", shots);
    history_ = makeTabbedDock("History", new HistoryList(ranges.desk));
    connect(&ranges, &RangeDesk::panelsStale, this, [this, &ranges] {
        const RangeBench& bench = *ranges.bench();
        const std::optional<std::size_t> shot = bench.shownShot();
        const bool isNew = std::exchange(shownShot_, shot) != shot;
        if (shot && isNew && bench.world().shots().at(*shot).impact &&
            (bench.view.shot || bench.manner == RangeBench::Manner::Played)) {
            card_->raise();
        }
    });
    RangeWorkspace::resetLayout();
}

void RangeWorkspace::resetLayout() {
    dockAt(Qt::RightDockWidgetArea, {trial_, card_});
    dockAt(Qt::BottomDockWidgetArea, {shots_, history_});
    tabifyDockWidget(trial_, card_);
    tabifyDockWidget(shots_, history_);
    trial_->raise();
    shots_->raise();
    resizeDocks({trial_}, {310}, Qt::Horizontal);
    resizeDocks({shots_}, {116}, Qt::Vertical);
}

} // namespace glacis
