#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/ui/panels/Lists.h"

namespace glacis {

ProblemList::ProblemList(VehicleWorkspace& workspace, std::function<void(Question)> ask)
    : workspace_(workspace), ask_(std::move(ask)) {
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &ProblemList::refresh);
}

void ProblemList::applyFix(std::size_t problem, std::size_t index) {
    const QuickFix fix = problems_[problem].fixes[index];
    if (fix.question != Question::None) {
        ask_(fix.question);
    } else {
        workspace_.editInBackground(fix.label,
                                    [apply = fix.apply](Vehicle& vehicle, Progress&) { return apply(vehicle); });
    }
}

void ProblemList::visit(std::size_t index) {
    const Problem problem = problems_[index];
    if (const std::optional<LeakView>& leak = problem.leak) {
        workspace_.act([&](VehicleSession& session) {
            session.view.showArmour();
            session.view.showsLeaks = true;
            return session.document.edit("Turn to the leak", [&](Vehicle& vehicle) {
                setPose(vehicle, leak->pose);
                return Result<>();
            });
        });
    }
    workspace_.adjustView([&](VehicleSession& session) {
        ViewState& view = session.view;
        const bool isASpot = problem.leak || problem.kind == ProblemKind::DegenerateTriangles;
        view.selection = {.part = isASpot ? PartId{} : problem.part,
                          .triangles = problem.triangles,
                          .plate = problem.plate,
                          .box = problem.box};
        view.shading = problem.box ? Shading::XRay : view.shading;
        view.fixPreview = problem.leak && problem.part
                              ? std::make_shared<const FixPreview>(FixPreview{problem.part, problem.leak->fixPreview()})
                              : nullptr;
        view.spotM = isASpot && !problem.leak
                         ? problem.placeM.transformed(session.posed().transformOf(problem.part).matrix())
                         : Bounds{};
        view.shot = problem.shot || isASpot ? problem.shot : view.shot;
        view.showsSuspension = view.showsSuspension || problem.kind == ProblemKind::LopsidedSuspension;
        Camera camera = session.cameraOn(problem.placeM, problem.part);
        if (problem.leak) {
            camera.lookFrom(-problem.leak->inward);
            camera.distanceM *= 1.5;
        }
        workspace_.documents.flyTo(camera);
    });
}

void ProblemList::refresh() {
    const VehicleSession* session = workspace_.session();
    problems_ = session != nullptr
                    ? findProblems({session->vehicle(), session->partMeasures(), session->plateMeasures(),
                                    workspace_.findings.leaks(*session).get(), session->meshCache().index})
                    : std::vector<Problem>();
    list(problems_);
}

} // namespace glacis
