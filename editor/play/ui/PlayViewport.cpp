#include "editor/play/ui/PlayViewport.h"

#include "editor/play/PlayScene.h"
#include "editor/workspace/DocumentTabs.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace glacis {

PlayViewport::PlayViewport(PlayWorkspace& workspace)
    : Viewport(workspace), runs_(workspace), shellView_(new SceneView) {
    shellView_->setParent(this);
    shellView_->setObjectName("shellView");
    shellView_->setAttribute(Qt::WA_TransparentForMouseEvents);
    shellView_->hide();
    ticker_.setInterval(15);
    connect(&ticker_, &QTimer::timeout, this, &PlayViewport::tick);
    connect(&workspace, &PlayWorkspace::panelsStale, this, [this] {
        if (!ticker_.isActive()) {
            clock_.start();
            ticker_.start();
        }
    });
}

Vec2 PlayViewport::followSticks(double realS) {
    constexpr double notches = 16;
    Sticks sticks = touch_ ? touch_->take() : Sticks{};
    sticks = sticks == Sticks{} && QApplication::activeModalWidget() == nullptr ? readGamepad(runs_.pad) : sticks;
    aimsAtMiddle_ = aimsAtMiddle_ || sticks != Sticks{};
    const bool wasPaused = runs_.session()->playback.isPaused;
    reportError(runs_.current()->pilot.follow(sticks, std::min(realS, 0.25)));
    if (runs_.session()->playback.isPaused != wasPaused) {
        documents().invalidate();
    }
    // In steps, so that a trembling thumb does not give an order in every frame.
    return glm::round(sticks.drive * notches) / notches;
}

void PlayViewport::tick() {
    const std::shared_ptr<OpenTrial> range = runs_.current();
    const double realS = static_cast<double>(clock_.restart()) / 1000;
    const Vec2 stick = range ? followSticks(realS) : Vec2(0);
    if (!range || range->session.playback.isPaused) {
        // While it is paused, it only listens for the gamepad.
        range ? ticker_.start(60) : ticker_.stop();
        keys_.clear();
        holdsTrigger_ = false;
        return;
    }
    if (constexpr int frameMs = 15; ticker_.interval() != frameMs) {
        ticker_.start(frameMs);
    }
    PlaySession& session = range->session;
    const auto axis = [this](int plus, int plusToo, int minus, int minusToo) {
        return (keys_.contains(plus) || keys_.contains(plusToo) ? 1 : 0) -
               (keys_.contains(minus) || keys_.contains(minusToo) ? 1 : 0);
    };
    const bool brakes = keys_.contains(Qt::Key_Space);
    const Vec2 keys(axis(Qt::Key_D, Qt::Key_Right, Qt::Key_A, Qt::Key_Left),
                    axis(Qt::Key_W, Qt::Key_Up, Qt::Key_S, Qt::Key_Down));
    const Vec2 asked = brakes ? Vec2(0) : glm::clamp(keys + Vec2(stick.x, -stick.y), -1.0, 1.0);
    range->pilot.drive(asked.y, asked.x);
    range->pilot.steerGun(aimsAtMiddle_  ? std::optional(sizePx() / 2.0)
                          : looksAround_ ? std::nullopt
                                         : pointerPx_,
                          realS);
    if (holdsTrigger_ && range->pilot.isAtControls()) {
        range->pilot.holdTrigger();
    }
    const std::size_t warned = session.world().warnings().size();
    if (!session.peer) {
        session.advance(realS);
    }
    if (session.world().warnings().size() > warned) {
        Q_EMIT documents().said(qt(session.world().warnings().back()), true);
    }
    if (runs_.playsSound) {
        speaker_ = speaker_ ? std::move(speaker_) : std::make_unique<Speaker>();
        speaker_->play(session);
    }
    const std::pair<std::size_t, bool> now(
        session.world().shots().first() +
            std::ranges::count_if(session.world().shots().kept(),
                                  [&](const FiredShot& shot) { return shot.endedAtS() <= session.playback.timeS(); }),
        session.playback.isPaused);
    std::exchange(shown_, now) != now ? documents().invalidate() : documents().invalidateViewport();
    Q_EMIT runs_.ticked();
}

Scene PlayViewport::scene() {
    OpenTrial& range = *runs_.current();
    const int widthPx = std::max(width() / 4, 240);
    shellView_->setGeometry(10, 44, widthPx, widthPx * 2 / 3);
    const bool showsShell = range.session.view.showsShellView && !range.session.view.shot;
    std::optional<Scene> fromShell = showsShell ? shellScene(range.session, range.looks, range.shellDrawing,
                                                             documents().quality, shellView_->sizePx())
                                                : std::nullopt;
    shellView_->setVisible(fromShell.has_value());
    if (fromShell) {
        shellView_->raise();
        shellView_->present(std::move(*fromShell), documents().quality);
    }
    Scene scene = playScene(range.session, range.looks, range.drawing, documents().quality);
    if (aimsAtMiddle_ && range.pilot.isAtControls()) {
        scene.overlay.add(Overlay::Disc{sizePx() / 2.0, 2.5, colours::normal, colours::backing});
    }
    if (touch_ && range.pilot.isAtControls()) {
        touch_->draw(scene.overlay, sizePx());
    }
    return scene;
}

Qt::CursorShape PlayViewport::cursorShape() const {
    return runs_.current()->pilot.isAtControls() ? Qt::CrossCursor : Qt::ArrowCursor;
}

void PlayViewport::reportError(const Result<>& result) {
    if (!result) {
        Q_EMIT documents().said(qt(result.error().message), false);
    }
}

void PlayViewport::showPauseMenu() {
    runs_.adjustView([](PlaySession& session) { session.playback.isPaused = true; });
    auto* menu = new QMenu(this);
    menu->setObjectName("pauseMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(themeIcon("play-fill"), "Resume", this,
                    [this] { runs_.adjustView([](PlaySession& session) { session.resume(); }); });
    menu->addAction(themeIcon("arrow-counterclockwise"), "Restart", &runs_, &PlayWorkspace::restart)
        ->setEnabled(!runs_.session()->peer);
    QMenu* levels = menu->addMenu(themeIcon("map"), "Change level");
    levels->setEnabled(!runs_.session()->peer);
    levels->addAction("The firing range", this, [this] { runs_.changeLevel(nullptr); });
    for (const std::shared_ptr<OpenLevel>& open : runs_.levelWorkspace.tabs()) {
        levels->addAction(withoutMnemonics(titleOf(open->history())), this, [this, open] { runs_.changeLevel(open); });
    }
    menu->addAction(themeIcon("stop-fill"), "Leave", &runs_, &PlayWorkspace::stop);
    menu->popup(mapToGlobal(rect().center() - QPoint(menu->sizeHint().width(), menu->sizeHint().height()) / 2));
}

bool PlayViewport::takeKey(const QKeyEvent& event) {
    static const std::set<int> driving{Qt::Key_W,    Qt::Key_A,    Qt::Key_S,     Qt::Key_D,    Qt::Key_Up,
                                       Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space};
    Pilot& pilot = runs_.current()->pilot;
    const int key = event.key();
    const bool choosesShell = key >= Qt::Key_1 && key <= Qt::Key_4;
    const bool isOurs =
        key == Qt::Key_Escape || (runs_.session()->takesOrders() && !event.modifiers().testFlag(Qt::ControlModifier) &&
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
        reportError(pilot.chooseShell(static_cast<std::size_t>(key - Qt::Key_1)));
    } else if (key == Qt::Key_T) {
        pilot.toggleLock(pointerPx_.value_or(sizePx() / 2.0));
    } else if (key == Qt::Key_Shift) {
        pilot.toggleSight(pointerPx_);
        // What was aimed at is now in the middle.
        pointerPx_.reset();
        QCursor::setPos(mapToGlobal(rect().center()));
        documents().invalidate();
    } else {
        keys_.insert(key);
    }
    return true;
}

bool PlayViewport::takeButton(const QMouseEvent& event) {
    Pilot& pilot = runs_.current()->pilot;
    const Vec2 pixel = pointerOf(event).pixel;
    const Vec2 dragPx = pixel - std::exchange(pointerPx_, pixel).value_or(pixel);
    if (!pilot.isAtControls() || pilot.isBusy()) {
        if (event.type() == QEvent::MouseButtonPress) {
            runs_.session()->view.camera = PlayCamera::Free;
            runs_.session()->placeCamera();
        }
        return false;
    }
    aimsAtMiddle_ = false;
    touch_.reset();
    holdsTrigger_ = event.buttons().testFlag(Qt::LeftButton);
    looksAround_ = event.buttons().testFlag(Qt::RightButton);
    if (event.type() == QEvent::MouseMove) {
        pilot.look(looksAround_ ? dragPx : Vec2(0));
    } else if (event.type() != QEvent::MouseButtonRelease && event.button() == Qt::LeftButton) {
        reportError(pilot.fire());
    } else if (event.type() != QEvent::MouseButtonRelease && event.button() == Qt::MiddleButton) {
        pilot.toggleLock(pixel);
    }
    return true;
}

bool PlayViewport::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        keys_.clear();
        holdsTrigger_ = false;
    } else if (event->type() == QEvent::Leave) {
        pointerPx_.reset();
    } else if (event->type() == QEvent::Enter && runs_.current() &&
               qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr) {
        setFocus();
    }
    if (!runs_.current()) {
        return Viewport::event(event);
    }
    if (const auto* touch = dynamic_cast<const QTouchEvent*>(event);
        touch != nullptr && isOnScreenTouch(*touch) && (runs_.current()->pilot.isAtControls() || touch_)) {
        (touch_ ? *touch_ : touch_.emplace()).touch(fingersOf(*touch), sizePx());
        aimsAtMiddle_ = true;
        if (runs_.current()->pilot.isAtControls()) {
            event->accept();
            return true;
        }
    }
    if (const auto* pinch = dynamic_cast<const QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture && runs_.current()->pilot.isAtControls()) {
        runs_.current()->pilot.zoom(notchesForScale(1 + pinch->value()));
        return true;
    }
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    const auto* button = dynamic_cast<const QMouseEvent*>(event);
    const auto* wheel =
        runs_.session()->view.camera != PlayCamera::Free ? dynamic_cast<const QWheelEvent*>(event) : nullptr;
    if (wheel != nullptr) {
        runs_.current()->pilot.zoom(notchesOf(*wheel));
        runs_.session()->placeCamera();
        documents().invalidateViewport();
    }
    if (wheel != nullptr || (key != nullptr && takeKey(*key)) || (button != nullptr && takeButton(*button))) {
        event->accept();
        return true;
    }
    return Viewport::event(event);
}

} // namespace glacis
