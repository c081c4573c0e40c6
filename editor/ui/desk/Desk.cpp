#include "editor/ui/desk/Desk.h"

#include "editor/tools/FireTools.h"
#include "editor/ui/desk/Settings.h"
#include "editor/ui/kit/Labels.h"

#include <QCoreApplication>

namespace glacis {

Desk::Desk(Quality startQuality) : tools(settings::tools()), quality(startQuality) {
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &Desk::refreshNow);
}

OpenVehicle& Desk::add(Workbench bench) {
    // An armoured vehicle is most likely opened to be shot at, and a bare one to be rigged.
    tools.tool = bench.vehicle().plates.empty() ? ToolKind::Select : ToolKind::Fire;
    makeCurrent(open_.emplace_back(std::make_shared<OpenVehicle>(std::move(bench), tools)));
    return *current_;
}

void Desk::makeCurrent(std::shared_ptr<OpenVehicle> vehicle) {
    finishTyping();
    if (current_) {
        current_->input.cancel();
        current_->input.leave();
    }
    current_ = std::move(vehicle);
    touch();
}

void Desk::remove(const std::shared_ptr<OpenVehicle>& vehicle) {
    const bool wasCurrent = vehicle == current_;
    std::erase(open_, std::shared_ptr(vehicle));
    if (wasCurrent) {
        makeCurrent(open_.empty() ? nullptr : open_.back());
    }
    touch();
}

void Desk::chooseTool(ToolKind tool) {
    tools.tool = tool;
    act([this](Workbench& bench) {
        if (tools.markShape() || tools.tool == ToolKind::Pick) {
            bench.view.shading = Shading::Armour;
        } else if (tools.tool == ToolKind::Gun) {
            bringGunMarkerIntoView(bench);
        }
        return Result<>();
    });
}

void Desk::act(const std::function<Result<>(Workbench&)>& action) {
    if (current_) {
        if (current_->input.isBusy()) {
            current_->input.cancel();
        }
        if (const Result<> result = action(current_->bench); !result) {
            Q_EMIT said(qt(result.error().message), true);
        }
        current_->bench.tidyView();
    }
    touch();
}

void Desk::adjustView(const std::function<void(Workbench&)>& change) {
    if (current_) {
        change(current_->bench);
    }
    touch();
}

void Desk::touch() {
    panelsTouched_ = true;
    touchViewport();
}

void Desk::touchViewport() {
    if (!refreshTimer_.isActive()) {
        refreshTimer_.start(0);
    }
}

void Desk::refreshNow() {
    refreshTimer_.stop();
    if (std::exchange(panelsTouched_, false)) {
        if (current_) {
            current_->bench.tidyView();
            current_->input.refreshFeedback();
        }
        Q_EMIT panelsStale();
        // A frame can take a while, and the panels should not show the last document meanwhile.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }
    Q_EMIT viewportStale();
}

} // namespace glacis
