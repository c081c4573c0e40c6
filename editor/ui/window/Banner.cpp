#include "editor/ui/window/Banner.h"

#include "editor/edits/Reimport.h"
#include "editor/ui/window/DocumentTabs.h"

#include <QBoxLayout>
#include <QPushButton>

namespace glacis {

Banner::Banner(const QString& verb) : text_(new ElidedLabel(Qt::AlignLeft)) {
    setObjectName("banner");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(text_, 1);
    for (const bool accepts : {true, false}) {
        auto* button = new QPushButton(accepts ? verb : "Ignore");
        button->setObjectName(accepts ? "primary" : "ignore");
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, accepts] { answer(accepts); });
    }
    hide();
    connect(&timer_, &QTimer::timeout, this, &Banner::look);
    timer_.start(std::chrono::milliseconds(700));
}

void Banner::say(const QString& text) {
    text_->setText(text);
    setVisible(!text.isEmpty());
}

SourceBanner::SourceBanner(Desk& desk, FileFlow& files) : Banner("Re-import"), desk_(desk), files_(files) {
    connect(&desk, &Desk::panelsStale, this, &SourceBanner::refresh);
}

void SourceBanner::answer(bool accepts) {
    if (desk_.current()) {
        desk_.current()->sourceWatch.ignore();
        desk_.touch();
    }
    if (accepts) {
        files_.reimport();
    }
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
    say(names.isEmpty() ? QString()
                        : names.join(", ") + (names.size() > 1 ? " have" : " has") +
                              " changed. A re-import keeps the marks and the rig.");
}

DiskBanner::DiskBanner(Desk& desk, FileFlow& files, DocumentKind kind)
    : Banner("Reload"), desk_(desk), files_(files), kind_(kind) {
    connect(&desk, &Desk::panelsStale, this, &DiskBanner::look);
}

void DiskBanner::look() {
    change_ = desk_.shows(kind_) ? desk_.front()->disk->change() : std::nullopt;
    say(change_ && !ignored_.contains(*change_) ? titleOf(desk_.front()->history()) + " has changed on disk." +
                                                      (kind_ != DocumentKind::Range ? " A reload can be undone." : "")
                                                : QString());
}

void DiskBanner::answer(bool accepts) {
    if (change_ && accepts) {
        files_.reload();
    } else if (change_) {
        ignored_.insert(*change_);
    }
    look();
}

} // namespace glacis
