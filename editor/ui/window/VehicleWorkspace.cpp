#include "editor/ui/window/VehicleWorkspace.h"

#include "editor/ui/panels/FiguresPanel.h"
#include "editor/ui/panels/Inspector.h"
#include "editor/ui/panels/Lists.h"
#include "editor/ui/panels/MapBar.h"
#include "editor/ui/panels/Outliner.h"
#include "editor/ui/panels/PlatePalette.h"
#include "editor/ui/panels/PosePanel.h"
#include "editor/ui/panels/ShotCard.h"
#include "editor/ui/panels/ToolOptions.h"
#include "editor/ui/viewport/VehicleViewport.h"
#include "editor/ui/window/Banner.h"

#include <QDockWidget>

namespace glacis {

VehicleWorkspace::VehicleWorkspace(Desk& desk, FileFlow& files, Actions& actions)
    : Workspace(desk, actions, DocumentKind::Vehicle, new VehicleViewport(desk)), desk_(desk) {
    furnish(files, {new ToolOptions(desk, actions.on(Shelf::SuspensionOptions, DocumentKind::Vehicle)),
                    {new SourceBanner(desk, files), new MapBar(desk)},
                    enumCount<Shading>});
    addDocks(files, actions);
    VehicleWorkspace::resetLayout();
}

void VehicleWorkspace::addDocks(FileFlow& files, const Actions& actions) {
    auto* outliner = new Outliner(desk_);
    actions.stock(outliner, Shelf::OutlinerMenu, DocumentKind::Vehicle);
    auto* shots = new ShotList(desk_);
    actions.stock(shots, Shelf::ShotMenu, DocumentKind::Vehicle);
    auto* problems = new ProblemList(desk_, [&files](Question) { files.askForTextureFolder(); });
    outliner_ = makeDock("Outliner", stacked({outliner, new PosePanel(desk_)}, 0));
    plates_ = makeDock("Plates", new PlatePalette(desk_));
    inspector_ = makeDock("Inspector", new Inspector(desk_));
    shotCard_ = makeTabbedDock("Shot card", new ShotCard(desk_));
    figures_ = makeTabbedDock("Figures", new FiguresPanel(desk_));
    problems_ = makeTabbedDock("Problems", problems);
    shots_ = makeTabbedDock("Shots", shots);
    history_ = makeTabbedDock("History", new HistoryList(desk_));

    connect(&desk_, &Desk::hullLengthWanted, this, [this] {
        figures_->show();
        figures_->raise();
        figures_->findChild<NumberField*>("Hull length")->setFocus(Qt::TabFocusReason);
    });
    connect(&desk_, &Desk::panelsStale, this, [this, problems] {
        const Workbench* bench = desk_.bench();
        const std::size_t shotCount = bench != nullptr ? bench->vehicle().shots.size() : 0;
        problems_->setWindowTitle(
            problems->title(desk_.findings.seeksLeaks() && bench != nullptr && !bench->vehicle().plates.empty()));
        shots_->setWindowTitle(shotCount > 0 ? QString("Shots (%1)").arg(shotCount) : "Shots");
        shareRightColumn();
        // The first shot brings up the list that it went into.
        const bool hasShots = shotCount > 0;
        if (std::exchange(shotless_, hasShots ? nullptr : bench) == bench && hasShots && !desk_.showsMap() &&
            history_->visibleRegion().isEmpty()) {
            shots_->raise();
        }
    });
}

/// On a low screen there is no room for both a long form and a whole shot card, so the last one asked for gets it.
void VehicleWorkspace::shareRightColumn() {
    constexpr int leastCardPx = 200;
    const Workbench* bench = desk_.bench();
    if (bench == nullptr || !isLaidOut()) {
        return;
    }
    const std::pair shot(bench, bench->view.shot);
    const bool turnsToShot = std::exchange(shownShot_, shot) != shot && shot.second;
    const bool selects = std::exchange(sizedSelection_, bench->view.selection) != bench->view.selection;
    const auto* form = qobject_cast<QScrollArea*>(inspector_->widget());
    int growthPx = 0;
    if (turnsToShot) {
        shotCard_->raise();
        growthPx = -inspectorLoanPx_;
    } else if (selects) {
        const int sparePx = std::max(shotCard_->height(), figures_->height()) - leastCardPx;
        growthPx = std::max(-inspectorLoanPx_,
                            std::min(form->widget()->sizeHint().height() - form->height(), std::max(sparePx, 0)));
    }
    if (growthPx != 0 && !inspector_->isFloating() && dockWidgetArea(inspector_) == dockWidgetArea(shotCard_) &&
        !shotCard_->isFloating()) {
        inspectorLoanPx_ += growthPx;
        // Qt takes the sizes as shares, so the dock under it must be given its own too, with its row of tabs.
        QDockWidget* under = figures_->visibleRegion().isEmpty() ? shotCard_ : figures_;
        const int underPx = under->geometry().bottom() - inspector_->geometry().bottom();
        resizeDocks({inspector_, under}, {inspector_->height() + growthPx, underPx - growthPx}, Qt::Vertical);
    }
}

void VehicleWorkspace::resetLayout() {
    inspectorLoanPx_ = 0;
    dockAt(Qt::LeftDockWidgetArea, {outliner_, plates_});
    dockAt(Qt::RightDockWidgetArea, {inspector_, shotCard_, figures_});
    dockAt(Qt::BottomDockWidgetArea, {problems_, shots_, history_});
    tabifyDockWidget(shotCard_, figures_);
    shotCard_->raise();
    tabifyDockWidget(problems_, shots_);
    tabifyDockWidget(shots_, history_);
    (desk_.bench() != nullptr && !desk_.bench()->vehicle().shots.empty() ? shots_ : problems_)->raise();
    resizeDocks({outliner_, inspector_}, {250, 310}, Qt::Horizontal);
    resizeDocks({outliner_, plates_, inspector_, shotCard_, problems_},
                {300, 370, 244, std::max(height() - 288, 300), 130}, Qt::Vertical);
}

} // namespace glacis
