#include "editor/ui/window/MainWindow.h"

#include "editor/ui/desk/Settings.h"
#include "editor/ui/dialogs/CommandPalette.h"
#include "editor/ui/dialogs/ManualWindow.h"
#include "editor/ui/kit/Prompts.h"
#include "editor/ui/window/DocumentTabs.h"
#include "editor/ui/window/LevelWorkspace.h"
#include "editor/ui/window/RangeWorkspace.h"
#include "editor/ui/window/StatusBar.h"
#include "editor/ui/window/VehicleWorkspace.h"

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
    : manner_(manner), desk_(quality), files_(levels_, this, manner), actions_(desk_, menuBar()),
      pages_(new QStackedWidget), start_(new StartPage(files_)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    actions_.add(fileActions(desk_, files_));
    addRecentMenu();
    actions_.add(undoActions(desk_, this));
    actions_.add(vehicleActions(desk_, files_));
    actions_.add(levelActions(levels_, files_));
    actions_.add(playActions(ranges_, files_, this));
    actions_.add(cameraActions(desk_));
    actions_.add(sideWindows_.actions());
    workspaces_[DocumentKind::Vehicle] = new VehicleWorkspace(desk_, files_, actions_);
    workspaces_[DocumentKind::Level] = new LevelWorkspace(levels_, files_, actions_);
    workspaces_[DocumentKind::Range] = new RangeWorkspace(ranges_, files_, actions_);
    addWindowActions();
    pages_->addWidget(start_);
    std::ranges::for_each(workspaces_, [this](const auto& each) { pages_->addWidget(each.second); });
    setCentralWidget(pages_);
    setStatusBar(new StatusBar(desk_, levels_));

    if (manner == FileFlow::Manner::Unattended) {
        resize(1366, 768);
    } else if (!restoreGeometry(settings::windowGeometry())) {
        constexpr QSize roomy(1600, 920);
        resize(roomy.boundedTo(screen()->availableSize()));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    connect(&files_, &FileFlow::trialWanted, &ranges_, &RangeDesk::replay);
    connect(&files_, &FileFlow::trialRecoveryWanted, &ranges_, &RangeDesk::recover);
    connect(&ranges_, &RangeDesk::failed, this,
            [this](const QString& headline, const QString& cause) { files_.report(headline, {cause.toStdString()}); });
    connect(&ranges_, &RangeDesk::reported, this, &MainWindow::showReport);
    connect(&desk_, &Desk::panelsStale, this, &MainWindow::refresh);
    desk_.touch();
    desk_.refreshNow();
}

MainWindow::~MainWindow() {
    // The panels refer to the desk, which as a member would go before them.
    delete pages_;
    delete statusBar();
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
         .run = [this] { workspace().resetLayout(); },
         .enabled = [this] { return desk_.front() != nullptr; },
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

void MainWindow::showReport(const QString& title, const QString& text) {
    QMessageBox* box = makeMessageBox(this, title, {}, QMessageBox::Close);
    QString rows;
    for (const QString& line : text.toHtmlEscaped().split('\n', Qt::SkipEmptyParts)) {
        constexpr qsizetype longestFigure = 40;
        const QString value = line.section(": ", 1);
        const QString row = value.size() > longestFigure ? "<tr><td colspan=2 width=480><b>%1</b><br>%2</td></tr>"
                                                         : "<tr><td>%1</td><td>%2</td></tr>";
        rows += row.arg(line.section(": ", 0, 0), value);
    }
    box->setTextFormat(Qt::RichText);
    box->setText("<table cellspacing=6>" + rows + "</table>");
    box->open();
}

void MainWindow::refresh() {
    const History* document = desk_.front() ? &desk_.front()->history() : nullptr;
    pages_->setCurrentWidget(document != nullptr ? static_cast<QWidget*>(&workspace()) : start_);
    // Qt takes "[*]" in a title for its own mark, and a doubled one for the text itself.
    setWindowTitle(document != nullptr ? titleOf(*document).replace("[*]", "[*][*]") + "[*] – Glacis" : "Glacis[*]");
    setWindowModified(document != nullptr && document->isModified());
}

QImage MainWindow::screenshot() {
    desk_.touch();
    desk_.refreshNow();
    QImage picture = grab().toImage();
    if (viewport().isVisible()) {
        QPainter(&picture).drawImage(QRect(viewport().mapTo(this, QPoint()), viewport().size()), viewport().capture());
    }
    return picture;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // With nothing unsaved, it is settled at once.
    const auto isAtOnce = std::make_shared<bool>(true);
    sideWindows_.settle([this, isAtOnce] {
        isSettled_ = *isAtOnce;
        if (!isSettled_) {
            QTimer::singleShot(0, this, &QWidget::close);
        }
    });
    *isAtOnce = false;
    if (!std::exchange(isSettled_, false)) {
        event->ignore();
        return;
    }
    if (!desk_.documents().empty()) {
        event->ignore();
        files_.closeAll([this] { QTimer::singleShot(0, this, &QWidget::close); });
        return;
    }
    refresh();
    if (manner_ == FileFlow::Manner::Attended) {
        settings::setWindowGeometry(saveGeometry());
        std::ranges::for_each(workspaces_, [](const auto& each) { each.second->rememberLayout(); });
        settings::setLevelTools(levels_.tools);
        settings::setTools(desk_.tools);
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
    // Never a move, after which the file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.open(draggedFiles_);
}

} // namespace glacis
