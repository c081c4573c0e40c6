#include "editor/vehicle/ui/VehicleLayout.h"

#include "editor/vehicle/ui/SourceBanner.h"
#include "editor/vehicle/ui/VehicleViewport.h"
#include "editor/vehicle/ui/panels/Inspector.h"
#include "editor/vehicle/ui/panels/Lists.h"
#include "editor/vehicle/ui/panels/MapBar.h"
#include "editor/vehicle/ui/panels/Outliner.h"
#include "editor/vehicle/ui/panels/PlatePalette.h"
#include "editor/vehicle/ui/panels/PosePanel.h"
#include "editor/vehicle/ui/panels/SectionBar.h"
#include "editor/vehicle/ui/panels/ShotCard.h"
#include "editor/vehicle/ui/panels/SpecsPanel.h"
#include "editor/vehicle/ui/panels/ToolOptions.h"
#include "editor/workspace/HistoryList.h"

#include <QDockWidget>

namespace glacis {

VehicleLayout::VehicleLayout(VehicleWorkspace& workspace, Actions& actions)
    : WorkspaceLayout(workspace, actions, new VehicleViewport(workspace)), workspace_(workspace) {
    addBars({new ToolOptions(workspace, actions.on(ActionPlacement::SuspensionOptions, workspace_)),
             {new SourceBanner(workspace), new MapBar(workspace), new SectionBar(workspace)},
             enumCount<Shading>});
    addDocks(actions);
    VehicleLayout::resetLayout();
}

void VehicleLayout::addDocks(const Actions& actions) {
    auto* outliner = new Outliner(workspace_);
    actions.addTo(outliner, ActionPlacement::OutlinerMenu, workspace_);
    auto* shots = new ShotList(workspace_);
    actions.addTo(shots, ActionPlacement::ShotMenu, workspace_);
    auto* problems = new ProblemList(workspace_, [this](Question) { workspace_.askForTextureFolder(); });
    outliner_ = makeDock("Outliner", stacked({outliner, new PosePanel(workspace_)}, 0));
    plates_ = makeDock("Plates", new PlatePalette(workspace_));
    inspector_ = makeDock("Inspector", new Inspector(workspace_));
    shotCard_ = makeTabbedDock("Shot card", new ShotCard(workspace_));
    specs_ = makeTabbedDock("Figures", new SpecsPanel(workspace_));
    problems_ = makeTabbedDock("Problems", problems);
    shots_ = makeTabbedDock("Shots", shots);
    plateTable_ = makeTabbedDock("Plate table", new PlateTable(workspace_));
    history_ = makeTabbedDock("History", new HistoryList(workspace_.documents));

    connect(&workspace_, &VehicleWorkspace::hullLengthWanted, this, [this] {
        specs_->show();
        specs_->raise();
        specs_->findChild<NumberField*>("Hull length")->setFocus(Qt::TabFocusReason);
    });
    connect(&workspace_, &VehicleWorkspace::panelsStale, this, [this, problems] {
        const VehicleSession* session = workspace_.session();
        const std::size_t shotCount = session != nullptr ? session->vehicle().shots.size() : 0;
        problems_->setWindowTitle(problems->title(workspace_.findings.seeksLeaks() && session != nullptr &&
                                                  !session->vehicle().plates.empty()));
        shots_->setWindowTitle(shotCount > 0 ? QString("Shots (%1)").arg(shotCount) : "Shots");
        shareRightColumn();
        // The first shot raises the dock with the shot list.
        const bool hasShots = shotCount > 0;
        if (std::exchange(shotless_, hasShots ? nullptr : session) == session && hasShots && !workspace_.showsMap() &&
            history_->visibleRegion().isEmpty()) {
            shots_->raise();
        }
    });
}

/// A short screen has no room for both a long form and a whole shot card, so the last one asked for gets the space.
void VehicleLayout::shareRightColumn() {
    constexpr int leastCardPx = 200;
    const VehicleSession* session = workspace_.session();
    if (session == nullptr || !isLaidOut()) {
        return;
    }
    const std::pair shot(session, session->view.shot);
    const bool turnsToShot = std::exchange(shownShot_, shot) != shot && shot.second;
    const bool selects = std::exchange(sizedSelection_, session->view.selection) != session->view.selection;
    const auto* form = qobject_cast<QScrollArea*>(inspector_->widget());
    int growthPx = 0;
    if (turnsToShot) {
        shotCard_->raise();
        growthPx = -inspectorLoanPx_;
    } else if (selects) {
        const int sparePx = std::max(shotCard_->height(), specs_->height()) - leastCardPx;
        growthPx = std::max(-inspectorLoanPx_,
                            std::min(form->widget()->sizeHint().height() - form->height(), std::max(sparePx, 0)));
    }
    if (growthPx != 0 && !inspector_->isFloating() && dockWidgetArea(inspector_) == dockWidgetArea(shotCard_) &&
        !shotCard_->isFloating()) {
        inspectorLoanPx_ += growthPx;
        // Qt treats the sizes as proportions, so the dock below must be given its size too, including its tabs.
        QDockWidget* under = specs_->visibleRegion().isEmpty() ? shotCard_ : specs_;
        const int underPx = under->geometry().bottom() - inspector_->geometry().bottom();
        resizeDocks({inspector_, under}, {inspector_->height() + growthPx, underPx - growthPx}, Qt::Vertical);
    }
}

void VehicleLayout::resetLayout() {
    inspectorLoanPx_ = 0;
    dockAt(Qt::LeftDockWidgetArea, {outliner_, plates_});
    dockAt(Qt::RightDockWidgetArea, {inspector_, shotCard_, specs_});
    dockAt(Qt::BottomDockWidgetArea, {problems_, shots_, plateTable_, history_});
    tabifyDockWidget(shotCard_, specs_);
    shotCard_->raise();
    tabifyDockWidget(problems_, shots_);
    tabifyDockWidget(shots_, plateTable_);
    tabifyDockWidget(plateTable_, history_);
    (workspace_.session() != nullptr && !workspace_.session()->vehicle().shots.empty() ? shots_ : problems_)->raise();
    resizeDocks({outliner_, inspector_}, {250, 310}, Qt::Horizontal);
    resizeDocks({outliner_, plates_, inspector_, shotCard_, problems_},
                {300, 370, 244, std::max(height() - 288, 300), 130}, Qt::Vertical);
}

} // namespace glacis
