#include "editor/ui/window/Workspace.h"

#include "editor/ui/desk/Settings.h"
#include "editor/ui/window/Banner.h"
#include "editor/ui/window/DocumentTabs.h"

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

Workspace::Workspace(Desk& desk, Actions& actions, DocumentKind kind, Viewport* viewport)
    : shared_(desk), actions_(actions), kind_(kind), viewport_(viewport) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

QWidget* Workspace::stacked(const std::vector<QWidget*>& widgets, int grows) {
    auto* stack = new QWidget;
    auto* column = new QVBoxLayout(stack);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, column->count() == grows ? 1 : 0);
    }
    return stack;
}

void Workspace::furnish(FileFlow& files, const Furniture& furniture) {
    QToolBar* header = makeBar("viewBar", 14);
    header->setStyleSheet("QToolBar { padding: 0 4px 0 0; }");
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->addWidget(new DocumentTabs(shared_, files));
    actions_.stock(header, Shelf::Views, kind_);
    for (QAction* overlay : actions_.on(Shelf::Views, kind_).mid(furniture.namedViews)) {
        qobject_cast<QToolButton*>(header->widgetForAction(overlay))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    std::vector<QWidget*> column{header, new DiskBanner(shared_, files, kind_)};
    column.insert(column.end(), furniture.bars.begin(), furniture.bars.end());
    column.push_back(viewport_);
    setCentralWidget(stacked(column, static_cast<int>(column.size()) - 1));

    QToolBar* top = makeBar("topBar", 16);
    top->addWidget(makeWorkspaceTabs());
    top->addSeparator();
    top->addWidget(furniture.toolOptions);
    actions_.stock(top, Shelf::History, kind_);
    auto* play = new QToolButton;
    play->setDefaultAction(actions_.on(Shelf::Play, kind_).front());
    play->setObjectName("play");
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (kind_ == DocumentKind::Range) {
        connect(
            play->defaultAction(), &QAction::changed, play, [play] { play->setIcon(themeIcon("stop-fill")); },
            Qt::QueuedConnection);
    }
    top->addWidget(play);
    addToolBar(Qt::TopToolBarArea, top);
    if (actions_.on(Shelf::Tools, kind_).isEmpty()) {
        return;
    }

    // A long row of tools must still fit a low screen.
    QToolBar* tools = makeBar("toolBar", actions_.on(Shelf::Tools, kind_).size() > 14 ? 17 : 20);
    actions_.stock(tools, Shelf::Tools, kind_);
    addToolBar(Qt::LeftToolBarArea, tools);
}

/// A tab turns to the document of its kind that was last in front. With none open, it offers the ways to get one.
QWidget* Workspace::makeWorkspaceTabs() {
    auto* tabs = new QTabBar;
    tabs->setObjectName("workspaces");
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const DocumentKind kind : allOf<DocumentKind>()) {
        tabs->addTab(themeIcon(iconOf(kind), kind == kind_ ? colours::accent : colours::dimText),
                     qt(capitalised(nameOf(kind))));
    }
    tabs->setCurrentIndex(static_cast<int>(kind_));
    const auto turn = [this, tabs](int index) {
        const auto kind = static_cast<DocumentKind>(index);
        if (kind == kind_) {
            return;
        }
        tabs->setCurrentIndex(static_cast<int>(kind_));
        if (const std::shared_ptr<OpenDocument> latest = shared_.latestOf(kind)) {
            shared_.bringToFront(latest);
            return;
        }
        if (kind == DocumentKind::Range) {
            actions_.on(Shelf::Play, kind).front()->trigger();
            return;
        }
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        actions_.stock(menu, kind == DocumentKind::Level ? Shelf::NewLevel : Shelf::NewVehicle, kind);
        menu->popup(tabs->mapToGlobal(tabs->tabRect(index).bottomLeft()));
    };
    connect(tabs, &QTabBar::currentChanged, this, turn, Qt::QueuedConnection);
    return tabs;
}

QDockWidget* Workspace::makeDock(const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setWidget(content);
    actions_.adopt({.menu = Menu::Window, .key = "panel-" + title.toLower().replace(' ', '-'), .scope = kind_},
                   dock->toggleViewAction());
    return dock;
}

QDockWidget* Workspace::makeTabbedDock(const QString& title, QWidget* content) {
    QDockWidget* dock = makeDock(title, content);
    dock->setTitleBarWidget(new QWidget);
    return dock;
}

void Workspace::dockAt(Qt::DockWidgetArea area, const std::vector<QDockWidget*>& docks) {
    for (QDockWidget* dock : docks) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    }
}

void Workspace::rememberLayout() const {
    if (laidOut_) {
        settings::setDockLayout(nameOf(kind_), saveState());
    }
}

void Workspace::keyPressEvent(QKeyEvent* event) {
    // Esc means the same wherever the focus is, unless a field has had a use for it.
    if (event->key() == Qt::Key_Escape) {
        QCoreApplication::sendEvent(viewport_, event);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    // Dock sizes only hold once the workspace has its own.
    if (!std::exchange(laidOut_, true) && !restoreState(settings::dockLayout(nameOf(kind_)))) {
        resetLayout();
    }
    viewport_->setFocus();
}

} // namespace glacis
