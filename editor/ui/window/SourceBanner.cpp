#include "editor/ui/window/SourceBanner.h"

#include "editor/edits/Reimport.h"

#include <QBoxLayout>
#include <QPushButton>

namespace glacis {

SourceBanner::SourceBanner(Desk& desk, FileFlow& files) : desk_(desk), text_(new ElidedLabel(Qt::AlignLeft)) {
    setObjectName("sourceBanner");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(text_, 1);
    for (const bool accepts : {true, false}) {
        auto* button = new QPushButton(accepts ? "Re-import" : "Ignore");
        button->setObjectName(accepts ? "primary" : "ignore");
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &files, accepts] {
            if (desk_.current()) {
                desk_.current()->sourceWatch.ignore();
                desk_.touch();
            }
            if (accepts) {
                files.reimport();
            }
        });
    }
    hide();
    connect(&desk, &Desk::panelsStale, this, &SourceBanner::refresh);
    connect(&timer_, &QTimer::timeout, this, &SourceBanner::look);
    timer_.start(std::chrono::milliseconds(700));
}

void SourceBanner::look() {
    const std::shared_ptr<OpenVehicle>& open = desk_.current();
    if (!open || !open->sourceWatch.needsComparing(open->bench.vehicle().source)) {
        return;
    }
    const VehicleSource source = open->bench.vehicle().source;
    comparisons_.run<std::vector<Path>>(
        {}, [source](Progress&) { return changedInputs(source); },
        [this, source, asked = std::weak_ptr(open)](const Result<std::vector<Path>>& changed) {
            if (const std::shared_ptr<OpenVehicle> still = asked.lock(); still && changed) {
                still->sourceWatch.noteChanged(source, *changed);
                refresh();
            }
        });
}

void SourceBanner::refresh() {
    const OpenVehicle* open = desk_.current().get();
    QStringList names;
    for (const Path& file :
         open != nullptr ? open->sourceWatch.changed(open->bench.vehicle().source) : std::vector<Path>()) {
        names.append(pathText(file.filename()));
    }
    text_->setText(names.join(", ") + (names.size() > 1 ? " have" : " has") +
                   " changed. A re-import keeps the marks and the rig.");
    setVisible(!names.isEmpty());
}

} // namespace glacis
