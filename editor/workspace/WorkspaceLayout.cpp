#include "editor/workspace/WorkspaceLayout.h"

#include "editor/workspace/Banner.h"
#include "editor/workspace/DocumentTabs.h"
#include "editor/workspace/Settings.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace glacis {
namespace {

QToolBar* makeBar(const QString& name, int iconPx) {
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconPx, iconPx});
    return bar;
}

} // namespace

WorkspaceLayout::WorkspaceLayout(Workspace& workspace, Actions& actions, Viewport* viewport)
    : owner_(workspace), actions_(actions), viewport_(viewport) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

QWidget* WorkspaceLayout::stacked(const std::vector<QWidget*>& widgets, int grows) {
    auto* stack = new QWidget;
    auto* column = new QVBoxLayout(stack);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, column->count() == grows ? 1 : 0);
    }
    return stack;
}

void WorkspaceLayout::addBars(const Bars& bars) {
    QToolBar* header = makeBar("viewBar", 14);
    header->setStyleSheet("QToolBar { padding: 0 4px 0 0; }");
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->addWidget(new DocumentTabs(owner_.documents, owner_.files));
    actions_.addTo(header, ActionPlacement::Views, owner_);
    for (QAction* overlay : actions_.on(ActionPlacement::Views, owner_).mid(bars.namedViews)) {
        qobject_cast<QToolButton*>(header->widgetForAction(overlay))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    std::vector<QWidget*> column{header, new DiskBanner(owner_)};
    column.insert(column.end(), bars.strips.begin(), bars.strips.end());
    column.push_back(viewport_);
    setCentralWidget(stacked(column, static_cast<int>(column.size()) - 1));

    QToolBar* top = makeBar("topBar", 16);
    top->addWidget(makeWorkspaceTabs());
    top->addSeparator();
    top->addWidget(bars.toolOptions);
    actions_.addTo(top, ActionPlacement::History, owner_);
    for (QAction* action : actions_.on(ActionPlacement::Play, owner_)) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        top->addWidget(button);
    }
    addToolBar(Qt::TopToolBarArea, top);
    if (actions_.on(ActionPlacement::Tools, owner_).isEmpty()) {
        return;
    }

    // A long toolbar gets smaller icons, so that it still fits a short screen.
    QToolBar* tools = makeBar("toolBar", actions_.on(ActionPlacement::Tools, owner_).size() > 14 ? 17 : 20);
    if (actions_.on(ActionPlacement::Tools, owner_).size() > 18) {
        tools->setStyleSheet("QToolBar { spacing: 1px } QToolBar#toolBar QToolButton { padding: 3px 6px }");
    }
    actions_.addTo(tools, ActionPlacement::Tools, owner_);
    addToolBar(Qt::LeftToolBarArea, tools);
}

/// A tab switches to that workspace's last active document. If it has none, the tab offers actions that create one.
QWidget* WorkspaceLayout::makeWorkspaceTabs() {
    auto* tabs = new QTabBar;
    tabs->setObjectName("workspaces");
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const std::vector<Workspace*>& all = owner_.documents.workspaces;
    for (const Workspace* each : all) {
        tabs->addTab(themeIcon(each->info.icon, each == &owner_ ? colours::accent : colours::dimText),
                     qt(capitalised(each->info.name.toStdString())));
    }
    const auto ownIndex = static_cast<int>(std::ranges::find(all, &owner_) - all.begin());
    tabs->setCurrentIndex(ownIndex);
    const auto turn = [this, tabs, all, ownIndex](int index) {
        if (index == ownIndex) {
            return;
        }
        tabs->setCurrentIndex(ownIndex);
        const Workspace& wanted = *all.at(static_cast<std::size_t>(index));
        if (const std::shared_ptr<OpenDocument> latest = owner_.documents.latestOf(wanted)) {
            owner_.documents.bringToFront(latest);
            return;
        }
        if (const QList<QAction*> ways = actions_.on(wanted.info.ways, wanted); ways.size() == 1) {
            ways.front()->trigger();
            return;
        }
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        actions_.addTo(menu, wanted.info.ways, wanted);
        menu->popup(tabs->mapToGlobal(tabs->tabRect(index).bottomLeft()));
    };
    connect(tabs, &QTabBar::currentChanged, this, turn, Qt::QueuedConnection);
    return tabs;
}

QDockWidget* WorkspaceLayout::makeDock(const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setWidget(content);
    actions_.adopt({.menu = Menu::Window, .key = "panel-" + title.toLower().replace(' ', '-'), .scope = &owner_},
                   dock->toggleViewAction());
    return dock;
}

QDockWidget* WorkspaceLayout::makeTabbedDock(const QString& title, QWidget* content) {
    QDockWidget* dock = makeDock(title, content);
    dock->setTitleBarWidget(new QWidget);
    return dock;
}

void WorkspaceLayout::dockAt(Qt::DockWidgetArea area, const std::vector<QDockWidget*>& docks) {
    for (QDockWidget* dock : docks) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    }
}

void WorkspaceLayout::rememberLayout() const {
    if (laidOut_) {
        settings::setDockLayout(owner_.info.name.toStdString(), saveState());
    }
}

void WorkspaceLayout::keyPressEvent(QKeyEvent* event) {
    // Esc means the same wherever the focus is, unless a field has consumed it.
    if (event->key() == Qt::Key_Escape) {
        QCoreApplication::sendEvent(viewport_, event);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void WorkspaceLayout::showEvent(QShowEvent* /*event*/) {
    // Dock sizes only take effect once the layout itself has its size.
    if (!std::exchange(laidOut_, true) && !restoreState(settings::dockLayout(owner_.info.name.toStdString()))) {
        resetLayout();
    }
    viewport_->setFocus();
}

} // namespace glacis
