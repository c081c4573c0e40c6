#include "editor/vehicle/ui/VehicleWorkspace.h"

#include "editor/vehicle/ToolOverlay.h"
#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/interior/InteriorLayout.h"
#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/ui/VehicleLayout.h"
#include "editor/vehicle/ui/VehiclePreferences.h"
#include "editor/vehicle/ui/balance/SideWindows.h"
#include "sim/format/VehicleFile.h"

namespace glacis {

namespace {

/// Brings up the view in which an edit that was made from a menu can be seen.
void showChange(VehicleSession& session, const Vehicle& before) {
    const Vehicle& now = session.vehicle();
    ViewState& view = session.view;
    if (now.source.settings != before.source.settings) {
        session.frame();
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

VehicleWorkspace::VehicleWorkspace(DocumentManager& manager, FileFlow& flow)
    : WorkspaceOf(manager, flow,
                  {"vehicle", "vehicle", std::string(vehicleExtension), "tank", {}, ActionPlacement::NewVehicle}),
      tools(settings::tools()), sideWindows_(std::make_unique<SideWindows>(*this, flow.window())) {
    connect(&documents.jobs, &JobQueue::busyChanged, this, &VehicleWorkspace::startSlowSelection);
    connect(&documents, &DocumentManager::frontChanged, this, [this] { findings.clear(); });
    connect(&documents, &DocumentManager::panelsStale, this, [this] {
        if (isInFront()) {
            startSlowSelection();
            findings.followLeaks(*session());
        }
        Q_EMIT panelsStale();
    });
}

VehicleWorkspace::~VehicleWorkspace() = default;

WorkspaceLayout* VehicleWorkspace::makeLayout(Actions& actions) {
    return new VehicleLayout(*this, actions);
}

Workspace::Status VehicleWorkspace::status() const {
    return {std::string(toolOf(tools.tool).hint), describeHover(*session(), current()->input.feedback())};
}

void VehicleWorkspace::askToClose(const Then& then) {
    sideWindows_->settle(then);
}

void VehicleWorkspace::saveSettings() const {
    settings::setTools(tools);
}

std::vector<const DocumentOf<Vehicle>*> VehicleWorkspace::vehicleDocuments() const {
    std::vector<const DocumentOf<Vehicle>*> list;
    std::ranges::transform(tabs(), std::back_inserter(list), [](const auto& tab) { return &tab->session.document; });
    return list;
}

void VehicleWorkspace::editInBackground(const std::string& stepName, const VehicleEdit& edit,
                                        const std::function<void(VehicleSession&, const Result<>&)>& then) {
    struct Outcome {
        Vehicle before;
        std::optional<MeshCache> meshCache; ///< Set if the edit made a new model.
    };
    if (!isInFront()) {
        return;
    }
    const auto outcome = std::make_shared<Outcome>();
    const auto apply = [edit, outcome, old = session()->meshCache()](Vehicle& vehicle,
                                                                     Progress& progress) -> Result<std::string> {
        *outcome = {vehicle};
        GLACIS_CHECK(edit(vehicle, progress));
        if (vehicle.model != outcome->before.model) {
            progress.report("Preparing the model", 0.8);
            outcome->meshCache =
                makeMeshCache(vehicle.model, shareTextures(*old.model, *vehicle.model) ? old.textures : nullptr);
        }
        return {};
    };
    current()->input.cancel();
    runEdit(current(), {stepName, apply},
            [=, this, tab = std::weak_ptr(current())](VehicleSession& edited, const Result<std::string>& result) {
                // A gesture that began meanwhile may name triangles that are gone.
                tab.lock()->input.cancel();
                if (outcome->meshCache) {
                    edited.adoptMeshCache(std::move(*outcome->meshCache));
                }
                edited.tidyView();
                showChange(edited, outcome->before);
                if (then) {
                    then(edited, result.map([](const std::string&) {}));
                } else if (!result || edited.vehicle() == outcome->before) {
                    Q_EMIT documents.said(qt(result ? stepName + ": nothing needed to change" : result.error().message),
                                          !result);
                }
            });
}

void VehicleWorkspace::chooseTool(ToolKind tool) {
    tools.tool = tool;
    act([this](VehicleSession& session) {
        if (tools.markShape() || tools.tool == ToolKind::Pick || tools.tool == ToolKind::Thickness) {
            session.view.showArmour();
        } else if (tools.tool == ToolKind::Gun) {
            bringGunMarkerIntoView(session);
        } else if (tools.tool == ToolKind::Suspension) {
            session.view.showsSuspension = true;
        } else if (tools.tool == ToolKind::Rotate || tools.tool == ToolKind::Resize) {
            session.view.showsBoxes = true;
        }
        // Shots hit the vehicle as modelled, so the firing tools turn off the settled stance.
        session.view.rests = session.view.rests && tools.tool != ToolKind::Fire && tools.tool != ToolKind::Gun;
        return Result<>();
    });
}

void VehicleWorkspace::startSlowSelection() {
    // A slow selection waits for running jobs, since it may add to a selection that one is still computing.
    if (!current() || !current()->session.slowSelection || documents.jobs.isBusy()) {
        return;
    }
    VehicleSession& asked = current()->session;
    const auto adopt = [this, vehicle = std::weak_ptr(current()), model = asked.vehicle().model,
                        before = asked.view.selection](const Result<Selection>& found) {
        const std::shared_ptr<OpenVehicle> open = vehicle.lock();
        // If the user has changed the selection meanwhile, keep theirs.
        if (open && open->session.vehicle().model == model && open->session.view.selection == before) {
            documents.actOn(
                *open, [&] { return found.map([&](const Selection& made) { open->session.view.selection = made; }); });
        }
    };
    documents.jobs.run<Selection>("Selecting",
                                  std::bind_front(std::exchange(asked.slowSelection, {}), asked.view.selection), adopt);
}

void VehicleWorkspace::setFiring(const Firing& firing) {
    const Firing before = std::exchange(tools.firing, firing);
    if (firing.shell != before.shell && !firing.shell.file.empty()) {
        fireWith(firing.shell);
    }
    if (firing.rules != before.rules && !firing.rules.file.empty()) {
        fireWith(firing.rules);
    }
    invalidate();
}

void VehicleWorkspace::fireWith(const Reference<Shell>& shell) {
    chosenShell_ = tools.firing.shell = shell;
    Q_EMIT firingChosen();
    invalidate();
}

void VehicleWorkspace::fireWith(const Reference<Rules>& rules) {
    chosenRules_ = tools.firing.rules = rules;
    Q_EMIT firingChosen();
    invalidate();
}

void VehicleWorkspace::rereadDefinitions() {
    for (const std::shared_ptr<OpenVehicle>& open : tabs()) {
        open->session.forgetTarget();
    }
    invalidate();
}

void VehicleWorkspace::addBox(std::optional<ModuleType> module) {
    act([module](VehicleSession& session) { return glacis::addBox(session, module); });
    if (tools.tool != ToolKind::Rotate && tools.tool != ToolKind::Resize) {
        chooseTool(ToolKind::Move);
    }
}

void VehicleWorkspace::useRulesBehindArmour() {
    if (!Catalogue<Rules>::load(tools.firing.rules).value_or(Rules{}).behindArmour) {
        tools.firing.rules = realisticRules();
        invalidate();
    }
}

void VehicleWorkspace::layOutInterior() {
    const auto summary = std::make_shared<std::string>();
    const auto edit = [summary](Vehicle& vehicle, Progress&) {
        return glacis::layOutInterior(vehicle).map([&](const std::string& said) { *summary = said; });
    };
    editInBackground("Lay out interior", edit, [this, summary](VehicleSession& session, const Result<>& result) {
        if (result) {
            session.view.shading = Shading::XRay;
            session.view.showsBoxes = false;
            useRulesBehindArmour();
            chooseTool(ToolKind::Move);
        }
        Q_EMIT documents.said(qt(result ? *summary : result.error().message), !result);
    });
}

} // namespace glacis
