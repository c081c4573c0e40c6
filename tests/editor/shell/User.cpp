#include "tests/editor/shell/User.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDropEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QScreen>

namespace glacis::test {

User::User() : window_(std::make_unique<MainWindow>(Quality::Low)) {
    window_->show();
    window_->setGeometry(0, 0, 1366, 768);
    settle();
}

void User::waitUntil(const QString& what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 60'000)) {
        const QString picture = QDir::temp().filePath("glacis-window-test.png");
        QApplication::primaryScreen()->grabWindow(0).save(picture);
        qCritical() << "Gave up waiting for" << what << "- the screen is in" << picture;
        throw std::runtime_error(what.toStdString());
    }
}

void User::settle() {
    // An event may start a job, and the job's end may open a window, so it takes several quiet rounds in a row.
    int quietRounds = 0;
    waitUntil("the window to come to rest", [&] {
        // Reading the pointer waits for the display, so every event that it has sent is here by then.
        QCursor::pos();
        QTest::qWait(5);
        // The display has no window manager to hand the keyboard to a new window.
        QWidget* front = window_.get();
        for (QDialog* dialog : window_->findChildren<QDialog*>()) {
            front = dialog->isVisible() && dialog->windowType() != Qt::Popup ? dialog : front;
        }
        front = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : front;
        const bool lacksKeyboard =
            QApplication::activePopupWidget() == nullptr && front->isVisible() && !front->isActiveWindow();
        if (lacksKeyboard) {
            front->activateWindow();
        }
        quietRounds = lacksKeyboard || window_->isBusy() ? 0 : quietRounds + 1;
        return quietRounds >= 5;
    });
}

void User::send(const QStringList& arguments) {
    QProcess xdotool;
    xdotool.start("xdotool", arguments);
    waitUntil("xdotool", [&] { return xdotool.state() == QProcess::NotRunning; });
    if (xdotool.error() != QProcess::UnknownError || xdotool.exitCode() != 0) {
        throw std::runtime_error("xdotool failed");
    }
    settle();
}

QWidget* User::button(const QString& text) {
    return find<QAbstractButton>([&](const QAbstractButton& button) {
        return button.text().remove('&').section(':', 0, 0) == text && button.isEnabled();
    });
}

bool User::sees(const QString& text) {
    return std::ranges::any_of(QApplication::allWidgets(), [&](QWidget* widget) {
        const auto* label = qobject_cast<QLabel*>(widget);
        return label != nullptr && label->isVisible() && label->text().replace(QChar::Nbsp, ' ').contains(text);
    });
}

QPoint User::centreOf(const QWidget* widget) const {
    return widget->mapToGlobal(widget->rect().center());
}

QPoint User::pixelOf(const Vec3& point) {
    const Vec2 pixel = window_->documents().front()->pointer().camera().project(point).value();
    return window_->viewport().mapToGlobal(QPointF(pixel.x, pixel.y).toPoint());
}

QPoint User::rowOf(const QString& list, const QString& text) {
    auto* view = named<QAbstractItemView>(list);
    const QModelIndex index =
        view->model()
            ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
            .at(0);
    view->scrollTo(index);
    return view->viewport()->mapToGlobal(view->visualRect(index).center());
}

void User::moveTo(const QPoint& point) {
    send({"mousemove", QString::number(point.x()), QString::number(point.y())});
}

void User::click(const QPoint& point) {
    moveTo(point);
    send({"click", "--delay", "0", "1"});
}

void User::clickTab(const QString& text) {
    QPoint at;
    find<QTabBar>([&](const QTabBar& tabs) {
        for (int i = 0; i < tabs.count(); ++i) {
            if (tabs.tabText(i).startsWith(text) && !tabs.visibleRegion().isEmpty()) {
                at = tabs.mapToGlobal(tabs.tabRect(i).topLeft() + QPoint(16, 10));
                return true;
            }
        }
        return false;
    });
    click(at);
}

void User::chooseFromMenu(const QString& text) {
    const QMenu* menu = find<QMenu>([](const QMenu&) { return true; });
    const QList<QAction*> actions = menu->actions();
    const auto action = std::ranges::find(actions, text, &QAction::text);
    click(menu->mapToGlobal(menu->actionGeometry(actions.at(action - actions.begin())).center()));
}

void User::openMenu(const QString& title) {
    const QMenuBar* bar = window_->menuBar();
    const QList<QAction*> menus = bar->actions();
    const auto menu = std::ranges::find(menus, title, &QAction::iconText);
    click(bar->mapToGlobal(bar->actionGeometry(menus.at(menu - menus.begin())).center()));
}

void User::clickFix(const QString& fix) {
    auto* list = named<QTreeWidget>("problems");
    for (const int column : {1, 2}) {
        if (const QList<QTreeWidgetItem*> rows = list->findItems(fix, Qt::MatchExactly, column); !rows.isEmpty()) {
            click(list->viewport()->mapToGlobal(
                QPoint(list->columnViewportPosition(column) + list->columnWidth(column) - 14,
                       list->visualItemRect(rows[0]).center().y())));
            return;
        }
    }
    throw std::runtime_error("No problem offers " + fix.toStdString());
}

void User::drag(const QPoint& from, const QPoint& to, int mouseButton) {
    moveTo(from);
    // One command, since dragging a row runs an event loop of its own, which only the release ends.
    QStringList steps{"mousedown", QString::number(mouseButton)};
    for (const double share : {0.3, 0.6, 0.8, 0.9, 1.0}) {
        const QPoint at = from + (to - from) * share;
        steps += {"sleep", "0.1", "mousemove", QString::number(at.x()), QString::number(at.y())};
    }
    send(steps + QStringList{"sleep", "0.2", "mouseup", QString::number(mouseButton)});
}

void User::press(const QString& keys) {
    send({"key", keys});
}

void User::enter(const QString& text) {
    send({"type", "--delay", "15", "--", text});
    press("Return");
}

void User::drop(const Path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file.c_str())});
    const QPoint at = window_->rect().center();
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_->windowHandle(), &enter);
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window_->windowHandle(), &release);
    settle();
}

QImage User::screen() {
    settle();
    return QApplication::primaryScreen()->grabWindow(0).toImage();
}

QColor User::colourAt(const QPoint& point) {
    return screen()
        .copy(QRect(point - QPoint(3, 3), QSize(7, 7)))
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

} // namespace glacis::test
