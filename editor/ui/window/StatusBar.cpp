#include "editor/ui/window/StatusBar.h"

#include "editor/scene/ToolSketch.h"
#include "editor/ui/desk/OpenRange.h"

#include <QProgressBar>
#include <QToolButton>

namespace glacis {

StatusBar::StatusBar(Desk& desk, LevelDesk& levels)
    : desk_(desk), levels_(levels), jobs_(desk.jobs), hint_(new ElidedLabel(Qt::AlignLeft)), hover_(plainLabel()),
      stage_(plainLabel()), progress_(new QProgressBar), cancel_(new QToolButton) {
    setSizeGripEnabled(false);
    setFixedHeight(28);
    setContentsMargins(8, 0, 8, 0);
    hover_->setObjectName("underCursor");
    hover_->setMaximumWidth(520);
    hover_->setMinimumWidth(1);
    progress_->setFixedWidth(140);
    progress_->setTextVisible(false);
    cancel_->setObjectName("cancelJob");
    cancel_->setText("Cancel");
    addPermanentWidget(hint_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{hover_, stage_, progress_, cancel_}) {
        addPermanentWidget(widget);
    }

    messageTimer_.setSingleShot(true);
    jobTimer_.setInterval(100);
    connect(&messageTimer_, &QTimer::timeout, this, &StatusBar::refresh);
    connect(&desk, &Desk::viewportStale, this, &StatusBar::refresh);
    connect(&desk, &Desk::said, this, [this](const QString& message, bool isComplaint) {
        hint_->setText(message);
        setTextColour(hint_, isComplaint ? colours::error : colours::text);
        constexpr int readingMsPerLetter = 60;
        messageTimer_.start((isComplaint ? 4000 : 2000) + static_cast<int>(message.size()) * readingMsPerLetter);
    });
    connect(&jobs_, &JobQueue::busyChanged, this, &StatusBar::refreshJob);
    connect(&jobTimer_, &QTimer::timeout, this, &StatusBar::refreshJob);
    connect(cancel_, &QToolButton::clicked, &jobs_, &JobQueue::cancel);
    refreshJob();
}

void StatusBar::refresh() {
    std::string hover;
    std::string_view hint = "P: pause or resume · Esc: menu";
    if (const std::shared_ptr<OpenVehicle>& vehicle = desk_.current()) {
        hover = describeHover(vehicle->bench.vehicle(), vehicle->input.feedback());
        hint = toolOf(desk_.tools.tool).hint;
    } else if (const std::shared_ptr<OpenLevel> level = levels_.current()) {
        hover = describeGround(level->bench, level->input.feedback(), levels_.pictures().wash);
        hint = level->bench.view.held ? "Click: put the chunks down · Ctrl+R: turn them · Esc: stop"
                                      : toolOf(levels_.tools.tool).hint;
    }
    hover_->setText(qt(hover));
    if (messageTimer_.isActive()) {
        return;
    }
    setTextColour(hint_, colours::dimText);
    if (!desk_.front()) {
        hint_->setText("Open a sample, or drop a model or a heightmap here");
    } else if (desk_.front()->pointer().isFlying()) {
        hint_->setText("W A S D: fly · Q, E: down, up · Shift: faster");
    } else if (const auto* range = dynamic_cast<const OpenRange*>(desk_.front().get());
               range != nullptr && range->pilot.isAtControls()) {
        hint_->setText("W A S D: drive · Space: brake · Mouse: aim · Click: fire · 1 to 4: shell · T: lock · Shift: "
                       "sight · Right drag: look · Wheel: zoom · Esc: menu");
    } else {
        hint_->setText(qt(hint) + "   |   Middle or Alt+drag: orbit · with Shift: pan · Wheel: zoom · Right: fly");
    }
}

void StatusBar::refreshJob() {
    const Progress::Report report = jobs_.report();
    stage_->setText(qt(report.stage));
    // With no share to show, the bar just shows that work is going on.
    progress_->setRange(0, report.fraction > 0 ? 100 : 0);
    progress_->setValue(qRound(report.fraction * 100));
    stage_->setVisible(jobs_.isBusy());
    progress_->setVisible(jobs_.isBusy());
    cancel_->setVisible(jobs_.canCancel());
    if (jobs_.isBusy()) {
        jobTimer_.start();
    } else {
        jobTimer_.stop();
    }
}

} // namespace glacis
