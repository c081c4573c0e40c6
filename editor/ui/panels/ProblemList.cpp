#include "editor/edits/PartEdits.h"
#include "editor/ui/panels/Lists.h"

namespace glacis {

ProblemList::ProblemList(Desk& desk, std::function<void(Question)> ask) : desk_(desk), ask_(std::move(ask)) {
    connect(&desk, &Desk::panelsStale, this, &ProblemList::refresh);
}

void ProblemList::applyFix(std::size_t problem, std::size_t index) {
    const QuickFix fix = problems_[problem].fixes[index];
    if (fix.question != Question::None) {
        ask_(fix.question);
    } else {
        desk_.editSlowly(fix.label, [apply = fix.apply](Vehicle& vehicle, Progress&) { return apply(vehicle); });
    }
}

void ProblemList::visit(std::size_t index) {
    const Problem problem = problems_[index];
    if (const std::optional<LeakView>& leak = problem.leak) {
        desk_.act([&](Workbench& bench) {
            bench.view.showArmour();
            bench.view.showsLeaks = true;
            return bench.document.edit("Turn to the leak", [&](Vehicle& vehicle) {
                setPose(vehicle, leak->pose);
                return Result<>();
            });
        });
    }
    desk_.adjustView([&](Workbench& bench) {
        ViewState& view = bench.view;
        const bool isASpot = problem.leak || problem.kind == ProblemKind::DegenerateTriangles;
        view.selection = {
            .part = isASpot ? PartId{} : problem.part, .triangles = problem.triangles, .plate = problem.plate};
        view.spotM = isASpot && !problem.leak
                         ? problem.placeM.transformed(bench.posed().transformOf(problem.part).matrix())
                         : Bounds{};
        view.shot = problem.shot || isASpot ? problem.shot : view.shot;
        view.showsSuspension = view.showsSuspension || problem.kind == ProblemKind::LopsidedSuspension;
        Camera camera = bench.cameraOn(problem.placeM, problem.part);
        if (problem.leak) {
            camera.lookFrom(-problem.leak->inward);
            camera.distanceM *= 1.5;
        }
        desk_.flyTo(camera);
    });
}

void ProblemList::refresh() {
    const Workbench* bench = desk_.bench();
    problems_ = bench != nullptr ? findProblems({bench->vehicle(), bench->partMeasures(), bench->plateMeasures(),
                                                 desk_.findings.leaks(*bench).get()})
                                 : std::vector<Problem>();
    list(problems_);
}

} // namespace glacis
