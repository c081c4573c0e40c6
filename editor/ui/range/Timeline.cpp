#include "editor/ui/range/RangePanels.h"

#include <QSlider>

namespace glacis {
namespace {

/// A replay can be dragged ahead, as far as can be simulated with no long wait.
double reachableS(const RangeBench& bench) {
    const double nowS = bench.world().timeS();
    const double aheadS = 600 / static_cast<double>(bench.world().tanks().size());
    return bench.manner == RangeBench::Manner::Replayed ? std::clamp(bench.started().durationS, nowS, nowS + aheadS)
                                                        : nowS;
}

} // namespace

Timeline::Timeline(RangeDesk& ranges, const QList<QAction*>& buttons) : OptionRow(ranges.desk, DocumentKind::Range) {
    const Condition always = [] { return true; };
    addButtons(buttons, always);
    auto* speed = new Choice<double>(
        [&ranges](double chosen) { ranges.adjustView([=](RangeBench& bench) { bench.playback.speed = chosen; }); });
    speed->setMinimumWidth(78);
    addOption("Speed", speed, always, [speed, &ranges] {
        speed->offer({{0.01, "1/100"}, {0.05, "1/20"}, {0.25, "1/4"}, {1, "Real"}, {2, "Twice"}},
                     ranges.bench()->playback.speed);
    });

    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeline");
    slider->setToolTip("Drag to go back through the run");
    slider->setFixedWidth(330);
    slider->setFocusPolicy(Qt::NoFocus);
    connect(slider, &QSlider::valueChanged, this, [&ranges](int step) {
        ranges.adjustView([step](RangeBench& bench) {
            bench.playback.isPaused = true;
            bench.showTime(std::min(step * stepS, reachableS(bench)));
        });
    });
    QLabel* clock = plainLabel();
    clock->setFixedWidth(110);
    const auto follow = [=, &ranges] {
        const Playback& playback = ranges.bench()->playback;
        const QSignalBlocker blocker(slider);
        slider->setRange(qRound(playback.earliestS() * stepsPerS), qRound(reachableS(*ranges.bench()) * stepsPerS));
        slider->setValue(qRound(playback.timeS() * stepsPerS));
        clock->setText(qt(fmt::format("{:.2f} s{}", playback.timeS(),
                                      playback.isLive() ? "" : fmt::format(" of {:.0f}", playback.world().timeS()))));
    };
    addOption({}, slider, always, follow);
    addOption({}, clock, always);
    connect(&ranges, &RangeDesk::ticked, this, follow);
}

} // namespace glacis
