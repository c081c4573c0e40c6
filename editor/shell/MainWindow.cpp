#include "editor/shell/MainWindow.h"

#include "editor/shell/CommandPalette.h"
#include "editor/shell/CommonActions.h"
#include "editor/shell/ManualWindow.h"
#include "editor/shell/ShortcutDialog.h"
#include "editor/shell/StatusBar.h"
#include "editor/shell/Workspaces.h"
#include "editor/widgets/Prompts.h"
#include "editor/workspace/DocumentTabs.h"
#include "editor/workspace/Settings.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QStackedWidget>

namespace glacis {
namespace {

std::vector<Path> localFilesIn(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(pathOf(url.toLocalFile()));
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow(Quality quality, FileFlow::Manner manner)
    : documents_(quality), files_(documents_, this, manner), workspaces_(makeWorkspaces(documents_, files_)),
      actions_(documents_, menuBar()), pages_(new QStackedWidget), start_(new StartPage(documents_, files_)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addActions();
    pages_->addWidget(start_);
    for (Workspace* workspace : documents_.workspaces) {
        pages_->addWidget(layouts_[workspace] = workspace->makeLayout(actions_));
    }
    addWindowActions();
    setCentralWidget(pages_);
    setStatusBar(new StatusBar(documents_));

    if (manner == FileFlow::Manner::Unattended) {
        resize(1366, 768);
    } else if (!restoreGeometry(settings::windowGeometry())) {
        constexpr QSize roomy(1600, 920);
        resize(roomy.boundedTo(screen()->availableSize()));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    connect(&documents_, &DocumentManager::panelsStale, this, &MainWindow::refresh);
    documents_.invalidate();
    documents_.refreshNow();
}

MainWindow::~MainWindow() {
    // Delete the panels first: they refer to the workspaces, which as members are destroyed before child widgets.
    delete pages_;
    delete statusBar();
}

bool MainWindow::isBusy() const {
    return documents_.jobs.isBusy() || start_->isDrawingPictures() ||
           std::ranges::any_of(workspaces_, &Workspace::isBusy);
}

void MainWindow::addActions() {
    std::vector<Workspace::ActionGroups> groups;
    std::ranges::transform(workspaces_, std::back_inserter(groups), &Workspace::actions);
    const auto addEach = [&](std::vector<ActionSpec> Workspace::ActionGroups::* group) {
        std::ranges::for_each(groups, [&](const Workspace::ActionGroups& own) { actions_.add(own.*group); });
    };
    actions_.add(openActions(files_));
    addEach(&Workspace::ActionGroups::create);
    addEach(&Workspace::ActionGroups::file);
    actions_.add(saveActions(documents_, files_));
    addRecentMenu();
    actions_.add(undoActions(documents_, this));
    addEach(&Workspace::ActionGroups::other);
    actions_.add(cameraActions(documents_));
}

void MainWindow::addRecentMenu() {
    QMenu* file = actions_.menu(Menu::File);
    auto* recent = new QMenu("Open recent", file);
    file->insertMenu(file->actions().at(1), recent);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const Path& path : settings::recentFiles()) {
            recent->addAction(withoutMnemonics(pathText(path)), this, [this, path] { files_.open({path}); });
        }
        const bool any = !recent->isEmpty();
        recent->addSeparator();
        recent->addAction("Clear this list", settings::forgetRecentFiles)->setEnabled(any);
    });
}

void MainWindow::addWindowActions() {
    actions_.add({
        {.menu = Menu::File,
         .key = "quit",
         .text = "Quit",
         .shortcut = "Ctrl+Q",
         .run = [this] { close(); },
         .startsGroup = true},
        {.menu = Menu::Edit,
         .key = "shortcuts",
         .text = "Keyboard shortcuts…",
         .icon = "keyboard",
         .run = [this] { (new ShortcutDialog(actions_.shortcuts(), this))->open(); },
         .startsGroup = true},
        {.menu = Menu::Window,
         .key = "reset-layout",
         .text = "Reset the layout",
         .run = [this] { currentLayout().resetLayout(); },
         .enabled = [this] { return documents_.front() != nullptr; },
         .startsGroup = true},
        {.menu = Menu::Help,
         .key = "manual",
         .text = "Manual",
         .icon = "book",
         .shortcut = "F1",
         .run = [this] { showManual(); }},
        {.menu = Menu::Help,
         .key = "palette",
         .text = "Find a command…",
         .icon = "search",
         .shortcut = "Ctrl+K",
         .run = [this] { (new CommandPalette(actions_.all(), this))->show(); }},
        {.menu = Menu::Help, .key = "about", .text = "About Glacis", .run = [this] { showAbout(); }},
    });
}

void MainWindow::showManual() {
    QDialog* manual = findChild<QDialog*>("manual");
    manual = manual != nullptr ? manual : new ManualWindow(this);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void MainWindow::showAbout() {
    QMessageBox* box =
        makeMessageBox(this, "About Glacis",
                       QString("Glacis %1\nAn editor for tank games, under the MIT licence.\n\nIts ballistics "
                               "are made for games, from public "
                               "secondary sources.\nBuilt with Qt, Assimp, Bullet, Embree and Bootstrap Icons.")
                           .arg(QApplication::applicationVersion()),
                       QMessageBox::Close);
    box->setIconPixmap(windowIcon().pixmap(56));
    box->open();
}

void MainWindow::refresh() {
    const History* document = documents_.front() ? &documents_.front()->history() : nullptr;
    pages_->setCurrentWidget(document != nullptr ? static_cast<QWidget*>(&currentLayout()) : start_);
    // Qt takes "[*]" in a title for its own mark, and a doubled one for the text itself.
    setWindowTitle(document != nullptr ? titleOf(*document).replace("[*]", "[*][*]") + "[*] – Glacis" : "Glacis[*]");
    setWindowModified(document != nullptr && document->isModified());
}

QImage MainWindow::screenshot() {
    documents_.invalidate();
    documents_.refreshNow();
    QImage picture = grab().toImage();
    if (viewport().isVisible()) {
        QPainter(&picture).drawImage(QRect(viewport().mapTo(this, QPoint()), viewport().size()), viewport().capture());
    }
    return picture;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // If nothing is unsaved, the callback runs synchronously.
    const auto isAtOnce = std::make_shared<bool>(true);
    Workspace::Then settled = [this, isAtOnce] {
        isSettled_ = *isAtOnce;
        if (!isSettled_) {
            QTimer::singleShot(0, this, &QWidget::close);
        }
    };
    for (Workspace* workspace : documents_.workspaces) {
        settled = [workspace, next = settled] { workspace->askToClose(next); };
    }
    settled();
    *isAtOnce = false;
    if (!std::exchange(isSettled_, false)) {
        event->ignore();
        return;
    }
    if (!documents_.tabs().empty()) {
        event->ignore();
        files_.closeAll([this] { QTimer::singleShot(0, this, &QWidget::close); });
        return;
    }
    refresh();
    if (files_.isAttended()) {
        settings::setWindowGeometry(saveGeometry());
        for (const auto& [workspace, layout] : layouts_) {
            layout->rememberLayout();
            workspace->saveSettings();
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    draggedFiles_ = localFilesIn(*event->mimeData());
    if (!draggedFiles_.empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Always accept as a copy, since after a move the file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.open(draggedFiles_);
}

} // namespace glacis
