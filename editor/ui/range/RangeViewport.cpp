#include "editor/ui/range/RangeViewport.h"

#include "editor/scene/play/PlayScene.h"
#include "editor/ui/window/DocumentTabs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace glacis {

RangeViewport::RangeViewport(RangeDesk& ranges)
    : Viewport(ranges.desk, DocumentKind::Range), ranges_(ranges), shellView_(new SceneView) {
    shellView_->setParent(this);
    shellView_->setObjectName("shellView");
    shellView_->setAttribute(Qt::WA_TransparentForMouseEvents);
    shellView_->hide();
    ticker_.setInterval(15);
    connect(&ticker_, &QTimer::timeout, this, &RangeViewport::tick);
    connect(&ranges, &RangeDesk::panelsStale, this, [this] {
        if (!ranges_.bench()->playback.isPaused && !ticker_.isActive()) {
            clock_.start();
            ticker_.start();
        }
    });
}

void RangeViewport::tick() {
    const std::shared_ptr<OpenRange> range = ranges_.current();
    if (!range || range->bench.playback.isPaused) {
        ticker_.stop();
        keys_.clear();
        return;
    }
    RangeBench& bench = range->bench;
    const double realS = static_cast<double>(clock_.restart()) / 1000;
    const auto axis = [this](int plus, int plusToo, int minus, int minusToo) {
        return (keys_.contains(plus) || keys_.contains(plusToo) ? 1 : 0) -
               (keys_.contains(minus) || keys_.contains(minusToo) ? 1 : 0);
    };
    const bool brakes = keys_.contains(Qt::Key_Space);
    range->pilot.drive(brakes ? 0 : axis(Qt::Key_W, Qt::Key_Up, Qt::Key_S, Qt::Key_Down),
                       brakes ? 0 : axis(Qt::Key_D, Qt::Key_Right, Qt::Key_A, Qt::Key_Left));
    range->pilot.steerGun(looksAround_ ? std::nullopt : pointerPx_, realS);
    const std::size_t warned = bench.world().warnings().size();
    bench.advance(realS);
    if (bench.world().warnings().size() > warned) {
        Q_EMIT desk().said(qt(bench.world().warnings().back()), true);
    }
    if (ranges_.playsSound) {
        speaker_ = speaker_ ? std::move(speaker_) : std::make_unique<Speaker>();
        speaker_->play(bench);
    }
    const std::pair<std::size_t, bool> now(
        bench.world().shots().first() +
            std::ranges::count_if(bench.world().shots().kept(),
                                  [&](const FiredShot& shot) { return shot.endedAtS() <= bench.playback.timeS(); }),
        bench.playback.isPaused);
    std::exchange(shown_, now) != now ? desk().touch() : desk().touchViewport();
    Q_EMIT ranges_.ticked();
}

Scene RangeViewport::scene() {
    OpenRange& range = *ranges_.current();
    const int widthPx = std::max(width() / 4, 240);
    shellView_->setGeometry(width() - widthPx - 10, 44, widthPx, widthPx * 2 / 3);
    const bool showsShell = range.bench.view.showsShellView && !range.bench.view.shot;
    std::optional<Scene> fromShell =
        showsShell ? shellScene(range.bench, range.looks, range.shellDrawing, desk().quality, shellView_->sizePx())
                   : std::nullopt;
    shellView_->setVisible(fromShell.has_value());
    if (fromShell) {
        shellView_->raise();
        shellView_->present(std::move(*fromShell), desk().quality);
    }
    return playScene(range.bench, range.looks, range.drawing, desk().quality);
}

Qt::CursorShape RangeViewport::cursorShape() const {
    return ranges_.current()->pilot.isAtControls() ? Qt::CrossCursor : Qt::ArrowCursor;
}

void RangeViewport::heed(const Result<>& result) {
    if (!result) {
        Q_EMIT desk().said(qt(result.error().message), false);
    }
}

void RangeViewport::showPauseMenu() {
    ranges_.adjustView([](RangeBench& bench) { bench.playback.isPaused = true; });
    auto* menu = new QMenu(this);
    menu->setObjectName("pauseMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(themeIcon("play-fill"), "Resume", this,
                    [this] { ranges_.adjustView([](RangeBench& bench) { bench.resume(); }); });
    menu->addAction(themeIcon("arrow-counterclockwise"), "Restart", &ranges_, &RangeDesk::restart);
    QMenu* levels = menu->addMenu(themeIcon("map"), "Change level");
    levels->addAction("The firing range", this, [this] { ranges_.changeLevel(nullptr); });
    for (const std::shared_ptr<OpenDocument>& open : desk().documents()) {
        if (open->kind() == DocumentKind::Level) {
            levels->addAction(withoutMnemonics(titleOf(open->history())), this,
                              [this, open] { ranges_.changeLevel(open); });
        }
    }
    menu->addAction(themeIcon("stop-fill"), "Leave", &ranges_, &RangeDesk::stop);
    menu->popup(mapToGlobal(rect().center() - QPoint(menu->sizeHint().width(), menu->sizeHint().height()) / 2));
}

bool RangeViewport::takeKey(const QKeyEvent& event) {
    static const std::set<int> driving{Qt::Key_W,    Qt::Key_A,    Qt::Key_S,     Qt::Key_D,    Qt::Key_Up,
                                       Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space};
    Pilot& pilot = ranges_.current()->pilot;
    const int key = event.key();
    const bool choosesShell = key >= Qt::Key_1 && key <= Qt::Key_4;
    const bool isOurs =
        key == Qt::Key_Escape || (ranges_.bench()->takesOrders() && !event.modifiers().testFlag(Qt::ControlModifier) &&
                                  (driving.contains(key) || choosesShell || key == Qt::Key_T || key == Qt::Key_Shift));
    if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        keys_.erase(key);
    }
    if (!isOurs || pilot.isBusy() || event.type() != QEvent::KeyPress || event.isAutoRepeat()) {
        return isOurs && !pilot.isBusy();
    }
    if (key == Qt::Key_Escape) {
        showPauseMenu();
    } else if (choosesShell) {
        heed(pilot.chooseShell(static_cast<std::size_t>(key - Qt::Key_1)));
    } else if (key == Qt::Key_T) {
        pilot.toggleLock(pointerPx_.value_or(sizePx() / 2.0));
    } else if (key == Qt::Key_Shift) {
        pilot.toggleSight(pointerPx_);
        // What was aimed at is now in the middle.
        pointerPx_.reset();
        QCursor::setPos(mapToGlobal(rect().center()));
        desk().touch();
    } else {
        keys_.insert(key);
    }
    return true;
}

bool RangeViewport::takeButton(const QMouseEvent& event) {
    Pilot& pilot = ranges_.current()->pilot;
    const Vec2 pixel = pointerOf(event).pixel;
    const Vec2 dragPx = pixel - std::exchange(pointerPx_, pixel).value_or(pixel);
    if (!pilot.isAtControls() || pilot.isBusy()) {
        if (event.type() == QEvent::MouseButtonPress) {
            ranges_.bench()->view.camera = PlayCamera::Free;
            ranges_.bench()->placeCamera();
        }
        return false;
    }
    looksAround_ = event.buttons().testFlag(Qt::RightButton);
    if (event.type() == QEvent::MouseMove) {
        pilot.look(looksAround_ ? dragPx : Vec2(0));
    } else if (event.type() != QEvent::MouseButtonRelease && event.button() == Qt::LeftButton) {
        heed(pilot.fire());
    } else if (event.type() != QEvent::MouseButtonRelease && event.button() == Qt::MiddleButton) {
        pilot.toggleLock(pixel);
    }
    return true;
}

bool RangeViewport::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        keys_.clear();
    } else if (event->type() == QEvent::Leave) {
        pointerPx_.reset();
    } else if (event->type() == QEvent::Enter && ranges_.current() &&
               qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr) {
        setFocus();
    }
    if (!ranges_.current()) {
        return Viewport::event(event);
    }
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    const auto* button = dynamic_cast<const QMouseEvent*>(event);
    const auto* wheel =
        ranges_.bench()->view.camera != PlayCamera::Free ? dynamic_cast<const QWheelEvent*>(event) : nullptr;
    if (wheel != nullptr) {
        ranges_.current()->pilot.zoom(notchesOf(*wheel));
        ranges_.bench()->placeCamera();
        desk().touchViewport();
    }
    if (wheel != nullptr || (key != nullptr && takeKey(*key)) || (button != nullptr && takeButton(*button))) {
        event->accept();
        return true;
    }
    return Viewport::event(event);
}

} // namespace glacis
