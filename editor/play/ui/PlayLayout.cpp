#include "editor/play/ui/PlayLayout.h"

#include "editor/play/ui/PlayPanels.h"
#include "editor/play/ui/PlayViewport.h"
#include "editor/workspace/HistoryList.h"

#include <QDockWidget>
#include <QToolButton>

namespace glacis {

PlayLayout::PlayLayout(PlayWorkspace& workspace, Actions& actions)
    : WorkspaceLayout(workspace, actions, new PlayViewport(workspace)) {
    addBars({new Timeline(workspace, actions.on(ActionPlacement::Clock, workspace)), {}, enumCount<PlayCamera> + 4});
    // The action is the same in every workspace, and here it stops the run.
    auto* play = findChild<QToolButton*>("play");
    connect(
        play->defaultAction(), &QAction::changed, play, [play] { play->setIcon(themeIcon("stop-fill")); },
        Qt::QueuedConnection);
    auto* shots = new RunShotList(workspace);
    actions.addTo(shots, ActionPlacement::ShotMenu, workspace);
    shots->setContextMenuPolicy(Qt::ActionsContextMenu);
    trial_ = makeTabbedDock("Trial", new TrialPanel(workspace));
    card_ = makeTabbedDock("Shot card", new RunShotCard(workspace));
    shots_ = makeTabbedDock("Shots", shots);
    history_ = makeTabbedDock("History", new HistoryList(workspace.documents));
    connect(&workspace, &PlayWorkspace::panelsStale, this, [this, &workspace] {
        const PlaySession& session = *workspace.session();
        if (std::exchange(showsPanels_, session.view.showsPanels) != session.view.showsPanels) {
            showOrHidePanels();
        }
        const std::optional<std::size_t> shot = session.shownShot();
        const bool isNew = std::exchange(shownShot_, shot) != shot;
        if (shot && isNew && session.world().shots().at(*shot).impact() != nullptr &&
            (session.view.shot || session.manner == PlaySession::Manner::Played)) {
            card_->raise();
        }
    });
    PlayLayout::resetLayout();
}

void PlayLayout::showOrHidePanels() {
    std::ranges::for_each(std::array{trial_, card_},
                          [this](QDockWidget* dock) { dock->setVisible(showsPanels_.value_or(true)); });
    trial_->raise();
}

/// The first showing restores the layout that was saved, whose panels may be open.
void PlayLayout::showEvent(QShowEvent* event) {
    WorkspaceLayout::showEvent(event);
    showOrHidePanels();
}

void PlayLayout::resetLayout() {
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
