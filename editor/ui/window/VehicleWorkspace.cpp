#include "editor/ui/window/VehicleWorkspace.h"

#include "editor/ui/desk/Settings.h"
#include "editor/ui/panels/Inspector.h"
#include "editor/ui/panels/Lists.h"
#include "editor/ui/panels/Outliner.h"
#include "editor/ui/panels/PlatePalette.h"
#include "editor/ui/panels/PosePanel.h"
#include "editor/ui/panels/ShotCard.h"
#include "editor/ui/panels/ToolOptions.h"
#include "editor/ui/window/DocumentTabs.h"

#include "editor/ui/panels/FiguresPanel.h"
#include "editor/ui/panels/MapBar.h"
#include "editor/ui/window/SourceBanner.h"
#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QToolBar>
#include <QToolButton>

namespace glacis {
namespace {

/// The one at `grows` takes the spare height.
QWidget* stacked(const std::vector<QWidget*>& widgets, int grows) {
    auto* stack = new QWidget;
    auto* column = new QVBoxLayout(stack);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, column->count() == grows ? 1 : 0);
    }
    return stack;
}

QToolBar* makeBar(const QString& name, int iconPx) {
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconPx, iconPx});
    return bar;
}

} // namespace

VehicleWorkspace::VehicleWorkspace(Desk& desk, FileFlow& files, Actions& actions)
    : desk_(desk), viewport_(new Viewport(desk)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);

    QToolBar* header = makeBar("viewBar", 14);
    header->setStyleSheet("QToolBar { padding: 0 4px 0 0; }");
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* tabs = new DocumentTabs(desk, files);
    header->addWidget(tabs);
    actions.stock(header, Shelf::Views);
    // The shadings are named, and the overlays after them make do with icons.
    for (QAction* overlay : actions.on(Shelf::Views).mid(enumCount<Shading>)) {
        qobject_cast<QToolButton*>(header->widgetForAction(overlay))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    setCentralWidget(stacked({header, new SourceBanner(desk, files), new MapBar(desk), viewport_}, 3));

    addToolBars(actions);
    addDocks(files, actions);
}

void VehicleWorkspace::addToolBars(const Actions& actions) {
    QToolBar* top = makeBar("topBar", 16);
    auto* workspaces = new QTabBar;
    workspaces->setObjectName("workspaces");
    workspaces->setFocusPolicy(Qt::NoFocus);
    workspaces->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    workspaces->addTab(themeIcon("tank", colours::accent), "Vehicle");
    top->addWidget(workspaces);
    top->addSeparator();
    top->addWidget(new ToolOptions(desk_, actions.on(Shelf::SuspensionOptions)));
    actions.stock(top, Shelf::History);
    addToolBar(Qt::TopToolBarArea, top);

    QToolBar* tools = makeBar("toolBar", 20);
    actions.stock(tools, Shelf::Tools);
    addToolBar(Qt::LeftToolBarArea, tools);
}

QDockWidget* VehicleWorkspace::makeDock(const QString& title, QWidget* content, Actions& actions) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setWidget(content);
    actions.adopt(Menu::Window, "panel-" + title.toLower().replace(' ', '-'), dock->toggleViewAction());
    return dock;
}

void VehicleWorkspace::addDocks(FileFlow& files, Actions& actions) {
    auto* outliner = new Outliner(desk_);
    actions.stock(outliner, Shelf::OutlinerMenu);
    auto* shots = new ShotList(desk_);
    actions.stock(shots, Shelf::ShotMenu);
    auto* problems = new ProblemList(desk_, [&files](Question) { files.askForTextureFolder(); });
    outliner_ = makeDock("Outliner", stacked({outliner, new PosePanel(desk_)}, 0), actions);
    plates_ = makeDock("Plates", new PlatePalette(desk_), actions);
    inspector_ = makeDock("Inspector", new Inspector(desk_), actions);
    shotCard_ = makeDock("Shot card", new ShotCard(desk_), actions);
    figures_ = makeDock("Figures", new FiguresPanel(desk_), actions);
    problems_ = makeDock("Problems", problems, actions);
    shots_ = makeDock("Shots", shots, actions);
    history_ = makeDock("History", new HistoryList(desk_), actions);

    // A dock among tabs is named by its tab, and a title bar under that would only say it again.
    for (QDockWidget* dock : {shotCard_, figures_, problems_, shots_, history_}) {
        dock->setTitleBarWidget(new QWidget);
    }
    connect(&desk_, &Desk::hullLengthWanted, this, [this] {
        figures_->show();
        figures_->raise();
        figures_->findChild<NumberField*>("Hull length")->setFocus(Qt::TabFocusReason);
    });
    connect(&desk_, &Desk::panelsStale, this, [this, problems] {
        const auto titled = [](const QString& title, std::size_t count) {
            return count > 0 ? QString("%1 (%2)").arg(title).arg(count) : title;
        };
        const Workbench* bench = desk_.bench();
        problems_->setWindowTitle(
            titled("Problems", problems->problemCount()) +
            (desk_.findings.seeksLeaks() && bench != nullptr && !bench->vehicle().plates.empty() ? "…" : ""));
        shots_->setWindowTitle(titled("Shots", bench != nullptr ? bench->vehicle().shots.size() : 0));
        shareRightColumn();
        // The first shot brings up the list that it went into.
        const bool hasShots = bench != nullptr && !bench->vehicle().shots.empty();
        if (std::exchange(shotless_, hasShots ? nullptr : bench) == bench && hasShots && !desk_.showsMap() &&
            history_->visibleRegion().isEmpty()) {
            shots_->raise();
        }
    });

    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    resetLayout();
}

/// On a low screen there is no room for both a long form and a whole shot card, so the last one asked for gets it.
void VehicleWorkspace::shareRightColumn() {
    constexpr int leastCardPx = 200;
    const Workbench* bench = desk_.bench();
    if (bench == nullptr || !laidOut_) {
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
    for (const auto& [dock, area] : {std::pair(outliner_, Qt::LeftDockWidgetArea),
                                     {plates_, Qt::LeftDockWidgetArea},
                                     {inspector_, Qt::RightDockWidgetArea},
                                     {shotCard_, Qt::RightDockWidgetArea},
                                     {figures_, Qt::RightDockWidgetArea},
                                     {problems_, Qt::BottomDockWidgetArea},
                                     {shots_, Qt::BottomDockWidgetArea},
                                     {history_, Qt::BottomDockWidgetArea}}) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    }
    tabifyDockWidget(shotCard_, figures_);
    shotCard_->raise();
    tabifyDockWidget(problems_, shots_);
    tabifyDockWidget(shots_, history_);
    problems_->raise();
    resizeDocks({outliner_, inspector_}, {250, 310}, Qt::Horizontal);
    resizeDocks({outliner_, plates_, inspector_, shotCard_, problems_},
                {300, 370, 244, std::max(height() - 288, 300), 130}, Qt::Vertical);
}

void VehicleWorkspace::keyPressEvent(QKeyEvent* event) {
    // Esc means the same wherever the focus is, unless a field has had a use for it.
    if (event->key() == Qt::Key_Escape) {
        QCoreApplication::sendEvent(viewport_, event);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void VehicleWorkspace::showEvent(QShowEvent* /*event*/) {
    // Dock sizes only hold once the workspace has its own.
    if (!std::exchange(laidOut_, true) && !restoreState(settings::windowLayout().docks)) {
        resetLayout();
        if (desk_.bench() != nullptr && !desk_.bench()->vehicle().shots.empty()) {
            shots_->raise();
        }
    }
    viewport_->setFocus();
}

} // namespace glacis
