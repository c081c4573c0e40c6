#include "editor/ui/desk/Desk.h"

#include "editor/tools/BoxTools.h"
#include "editor/tools/FireTools.h"
#include "editor/ui/desk/Settings.h"
#include "editor/ui/kit/Labels.h"
#include "sim/format/DefinitionFormat.h"

#include <QCoreApplication>
#include <QTimer>
#include <malloc.h>

namespace glacis {
namespace {

struct WorkedEdit {
    Vehicle vehicle;
    std::optional<ModelAids> aids; ///< Where it has a new model.
};

/// Brings up the view in which an edit that was made from a menu can be seen.
void showChange(Workbench& bench, const Vehicle& before) {
    const Vehicle& now = bench.vehicle();
    ViewState& view = bench.view;
    if (now.source.settings != before.source.settings) {
        bench.frame();
    } else if (now.model == before.model && now.trianglePlate != before.trianglePlate) {
        view.showArmour();
    } else if (now.trianglePart != before.trianglePart && now.parts != before.parts) {
        view.shading = Shading::Parts;
    } else {
        view.showsBoxes = view.showsBoxes || now.boxes != before.boxes;
        view.showsSuspension = view.showsSuspension || now.suspension != before.suspension;
    }
}

} // namespace

Desk::Desk(Quality startQuality) : tools(settings::tools()), quality(startQuality) {
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &Desk::refreshNow);
    connect(&jobs, &JobQueue::busyChanged, this, &Desk::startSlowSelection);
    flightTime_.setUpdateInterval(16);
    connect(&flightTime_, &QTimeLine::valueChanged, this, &Desk::glide);
}

std::vector<std::shared_ptr<OpenVehicle>> Desk::openVehicles() const {
    std::vector<std::shared_ptr<OpenVehicle>> vehicles;
    for (const std::shared_ptr<OpenDocument>& document : open_) {
        if (auto vehicle = std::dynamic_pointer_cast<OpenVehicle>(document)) {
            vehicles.push_back(std::move(vehicle));
        }
    }
    return vehicles;
}

std::shared_ptr<OpenDocument> Desk::latestOf(DocumentKind kind) const {
    const std::shared_ptr<OpenDocument> latest = latest_.contains(kind) ? latest_.at(kind).lock() : nullptr;
    const auto any = std::ranges::find(open_, kind, &OpenDocument::kind);
    return any == open_.end() ? nullptr : std::ranges::count(open_, latest) > 0 ? latest : *any;
}

std::shared_ptr<OpenVehicle> Desk::add(Workbench bench) {
    // An armoured vehicle is most likely opened to be shot at, and a bare one to be rigged.
    tools.tool = bench.vehicle().plates.empty() ? ToolKind::Select : ToolKind::Fire;
    add(std::make_shared<OpenVehicle>(std::move(bench), tools));
    return current_;
}

void Desk::add(std::shared_ptr<OpenDocument> document) {
    document->history().setLimit(settings::undoLimitBytes());
    bringToFront(open_.emplace_back(std::move(document)));
}

void Desk::bringToFront(std::shared_ptr<OpenDocument> document) {
    finishTyping();
    flightTime_.stop();
    if (front_) {
        front_->pointer().cancel();
        front_->pointer().leave();
    }
    front_ = std::move(document);
    current_ = std::dynamic_pointer_cast<OpenVehicle>(front_);
    if (front_) {
        latest_[front_->kind()] = front_;
    }
    findings.clear();
    touch();
}

void Desk::remove(const std::shared_ptr<OpenDocument>& document) {
    const bool wasInFront = document == front_;
    std::erase(open_, std::shared_ptr(document));
    if (wasInFront) {
        bringToFront(open_.empty() ? nullptr : open_.back());
    }
    touch();
    // By then the views have let go of it. The allocator would keep its hundreds of megabytes from the system.
    QTimer::singleShot(std::chrono::seconds(1), this, [] { malloc_trim(0); });
}

void Desk::actOn(OpenDocument& document, const std::function<Result<>()>& action) {
    if (document.pointer().isBusy()) {
        document.pointer().cancel();
    }
    if (const Result<> result = action(); !result) {
        Q_EMIT said(qt(result.error().message), true);
    }
    document.tidyView();
    touch();
}

void Desk::goToStep(std::size_t step) {
    if (front_) {
        actOn(*front_, [&] {
            front_->history().goToStep(step);
            return Result<>();
        });
    }
}

void Desk::chooseTool(ToolKind tool) {
    tools.tool = tool;
    act([this](Workbench& bench) {
        if (tools.markShape() || tools.tool == ToolKind::Pick) {
            bench.view.showArmour();
        } else if (tools.tool == ToolKind::Gun) {
            bringGunMarkerIntoView(bench);
        } else if (tools.tool == ToolKind::Suspension) {
            bench.view.showsSuspension = true;
        } else if (tools.tool == ToolKind::Rotate || tools.tool == ToolKind::Resize) {
            bench.view.showsBoxes = true;
        }
        // Shots meet the vehicle as it was modelled.
        bench.view.rests = bench.view.rests && tools.tool != ToolKind::Fire && tools.tool != ToolKind::Gun;
        return Result<>();
    });
}

void Desk::act(const std::function<Result<>(Workbench&)>& action) {
    if (current_) {
        actOn(*current_, [&] { return action(current_->bench); });
    }
    touch();
}

void Desk::adjustView(const std::function<void(Workbench&)>& change) {
    if (current_) {
        change(current_->bench);
    }
    touch();
}

void Desk::editSlowly(const std::string& stepName, const SlowEdit& edit,
                      const std::function<void(Workbench&, const Result<>&)>& then) {
    if (current_) {
        current_->input.cancel();
        start({current_, stepName, edit, then});
    }
}

void Desk::start(const SlowStep& step) {
    const Workbench& asked = step.vehicle.lock()->bench;
    const Vehicle before = asked.vehicle();
    const auto work = [before, edit = step.edit,
                       textures = asked.aids().textures](Progress& progress) -> Result<WorkedEdit> {
        WorkedEdit worked{before};
        GLACIS_CHECK(edit(worked.vehicle, progress));
        if (const std::shared_ptr<const Model>& model = worked.vehicle.model; model != before.model) {
            progress.report("Preparing the model", 0.8);
            worked.aids = prepareAids(model, shareTextures(*before.model, *model) ? textures : nullptr);
        }
        return worked;
    };
    jobs.run<WorkedEdit>(step.name, work, [this, step, before](Result<WorkedEdit> worked) {
        const std::shared_ptr<OpenVehicle> open = step.vehicle.lock();
        if (!open) {
            return;
        }
        Workbench& bench = open->bench;
        if (bench.document.hasDraft() || bench.vehicle() != before) {
            QTimer::singleShot(200, this, [this, step] {
                if (!step.vehicle.expired()) {
                    start(step);
                }
            });
            return;
        }
        open->input.cancel();
        const Result<> result = std::move(worked).and_then([&](WorkedEdit made) {
            if (made.aids) {
                bench.adoptAids(std::move(*made.aids));
            }
            return bench.document.edit(step.name, [&](Vehicle& vehicle) {
                vehicle = made.vehicle;
                return Result<>();
            });
        });
        bench.tidyView();
        showChange(bench, before);
        if (step.then) {
            step.then(bench, result);
        } else if (!result || bench.vehicle() == before) {
            Q_EMIT said(qt(result ? step.name + ": nothing needed to change" : result.error().message), !result);
        }
        touch();
    });
}

void Desk::startSlowSelection() {
    // It waits its turn, since it may add to what an earlier one is still finding.
    if (!current_ || !current_->bench.slowSelection || jobs.isBusy()) {
        return;
    }
    Workbench& asked = current_->bench;
    const auto adopt = [this, vehicle = std::weak_ptr(current_), model = asked.vehicle().model,
                        before = asked.view.selection](const Result<Selection>& found) {
        const std::shared_ptr<OpenVehicle> open = vehicle.lock();
        // What the user has chosen since then stands.
        if (open && open->bench.vehicle().model == model && open->bench.view.selection == before) {
            actOn(*open, [&] { return found.map([&](const Selection& made) { open->bench.view.selection = made; }); });
        }
    };
    jobs.run<Selection>("Selecting", std::bind_front(std::exchange(asked.slowSelection, {}), asked.view.selection),
                        adopt);
}

void Desk::fireWith(const Reference<Shell>& shell) {
    chosenShell_ = tools.firing.shell = shell;
    Q_EMIT firingChosen();
    touch();
}

void Desk::fireWith(const Reference<Rules>& rules) {
    chosenRules_ = tools.firing.rules = rules;
    Q_EMIT firingChosen();
    touch();
}

void Desk::setUndoLimit(std::size_t bytes) {
    settings::setUndoLimitBytes(bytes);
    for (const std::shared_ptr<OpenDocument>& document : open_) {
        document->history().setLimit(bytes);
    }
    touch();
}

void Desk::rereadDefinitions() {
    for (const std::shared_ptr<OpenVehicle>& open : openVehicles()) {
        open->bench.forgetTarget();
    }
    touch();
}

void Desk::addBox(std::optional<ModuleType> module) {
    act([module](Workbench& bench) { return glacis::addBox(bench, module); });
    if (tools.tool != ToolKind::Rotate && tools.tool != ToolKind::Resize) {
        chooseTool(ToolKind::Move);
    }
}

void Desk::flyTo(const Camera& camera) {
    if (front_) {
        flight_ = {front_->pointer().camera(), camera, front_->pointer().camera()};
        flightTime_.stop();
        flightTime_.start();
    }
}

void Desk::glide(double share) {
    if (!front_ || front_->pointer().camera() != flight_.last) {
        flightTime_.stop();
        return;
    }
    front_->pointer().camera() = flight_.last = between(flight_.from, flight_.to, share);
    touchViewport();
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
        if (front_) {
            front_->tidyView();
            front_->pointer().refreshFeedback();
        }
        if (current_) {
            startSlowSelection();
            findings.followLeaks(current_->bench);
        }
        Q_EMIT panelsStale();
        // A frame can take a while, and the panels should not show the last document meanwhile.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }
    Q_EMIT viewportStale();
}

} // namespace glacis
