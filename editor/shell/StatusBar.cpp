#include "editor/shell/StatusBar.h"

#include <QProgressBar>
#include <QToolButton>

namespace glacis {

StatusBar::StatusBar(DocumentManager& documents)
    : documents_(documents), jobs_(documents.jobs), hint_(new ElidedLabel(Qt::AlignLeft)), hover_(plainLabel()),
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
    connect(&documents, &DocumentManager::viewportStale, this, &StatusBar::refresh);
    connect(&documents, &DocumentManager::said, this, [this](const QString& message, bool isError) {
        hint_->setText(message);
        setTextColour(hint_, isError ? colours::error : colours::text);
        constexpr int readingMsPerLetter = 60;
        messageTimer_.start((isError ? 4000 : 2000) + static_cast<int>(message.size()) * readingMsPerLetter);
    });
    connect(&jobs_, &JobQueue::busyChanged, this, &StatusBar::refreshJob);
    connect(&jobTimer_, &QTimer::timeout, this, &StatusBar::refreshJob);
    connect(cancel_, &QToolButton::clicked, &jobs_, &JobQueue::cancel);
    refreshJob();
}

void StatusBar::refresh() {
    const Workspace::Status status = documents_.front() ? documents_.front()->workspace.status() : Workspace::Status{};
    hover_->setText(qt(status.underCursor));
    if (messageTimer_.isActive()) {
        return;
    }
    setTextColour(hint_, colours::dimText);
    if (!documents_.front()) {
        hint_->setText("Open a sample, or drop a model or a heightmap here");
    } else if (documents_.front()->pointer().isFlying()) {
        hint_->setText("W A S D: fly · Q, E: down, up · Shift: faster");
    } else {
        hint_->setText(qt(status.hint) +
                       (status.cameraIsFree
                            ? "   |   Middle or Alt+drag: orbit · with Shift: pan · Wheel: zoom · Right: fly"
                            : ""));
    }
}

void StatusBar::refreshJob() {
    const Progress::Report report = jobs_.report();
    stage_->setText(qt(report.stage));
    // If the job reports no fraction, the bar is a busy indicator.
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
