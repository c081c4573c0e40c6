#include "editor/play/ui/PlayPanels.h"

#include <QSlider>

namespace glacis {
namespace {

/// A replay can be dragged ahead, as far as can be simulated with no long wait.
double reachableS(const PlaySession& session) {
    const double nowS = session.world().timeS();
    const double aheadS = 600 / static_cast<double>(session.world().tanks().size());
    return session.manner == PlaySession::Manner::Replayed
               ? std::clamp(session.started().durationS, nowS, nowS + aheadS)
               : nowS;
}

} // namespace

Timeline::Timeline(PlayWorkspace& workspace, const QList<QAction*>& buttons) : OptionRow(workspace) {
    const Condition always = [] { return true; };
    addButtons(buttons, always);
    auto* speed = new Choice<double>([&workspace](double chosen) {
        workspace.adjustView([=](PlaySession& session) { session.playback.speed = chosen; });
    });
    speed->setMinimumWidth(78);
    addOption(
        "Speed", speed, [&workspace] { return !workspace.session()->peer; },
        [speed, &workspace] {
            speed->offer({{0.01, "1/100"}, {0.05, "1/20"}, {0.25, "1/4"}, {1, "Real"}, {2, "Twice"}},
                         workspace.session()->playback.speed);
        });

    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeline");
    slider->setToolTip("Drag to go back through the run");
    slider->setFixedWidth(330);
    slider->setFocusPolicy(Qt::NoFocus);
    connect(slider, &QSlider::valueChanged, this, [&workspace](int step) {
        workspace.adjustView([step](PlaySession& session) {
            session.playback.isPaused = true;
            session.showTime(std::min(step * stepS, reachableS(session)));
        });
    });
    QLabel* clock = plainLabel();
    clock->setFixedWidth(110);
    const auto follow = [=, &workspace] {
        const Playback& playback = workspace.session()->playback;
        const QSignalBlocker blocker(slider);
        slider->setRange(qRound(playback.earliestS() * stepsPerS),
                         qRound(reachableS(*workspace.session()) * stepsPerS));
        slider->setValue(qRound(playback.timeS() * stepsPerS));
        clock->setText(qt(fmt::format("{:.2f} s{}", playback.timeS(),
                                      playback.isLive() ? "" : fmt::format(" of {:.0f}", playback.world().timeS()))));
    };
    addOption({}, slider, always, follow);
    addOption({}, clock, always);
    connect(&workspace, &PlayWorkspace::ticked, this, follow);
}

} // namespace glacis
