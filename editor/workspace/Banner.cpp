#include "editor/workspace/Banner.h"

#include "editor/workspace/DocumentTabs.h"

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

DiskBanner::DiskBanner(Workspace& workspace) : Banner("Reload"), workspace_(workspace) {
    connect(&workspace.documents, &DocumentManager::panelsStale, this, &DiskBanner::look);
}

void DiskBanner::look() {
    const std::shared_ptr<OpenDocument>& front = workspace_.documents.front();
    change_ = workspace_.isInFront() ? front->disk->change() : std::nullopt;
    say(change_ && !ignored_.contains(*change_)
            ? titleOf(front->history()) + " has changed on disk." +
                  (workspace_.info.reloadIsUndoStep ? " A reload can be undone." : "")
            : QString());
}

void DiskBanner::answer(bool accepts) {
    if (change_ && accepts) {
        workspace_.reload();
    } else if (change_) {
        ignored_.insert(*change_);
    }
    look();
}

} // namespace glacis
