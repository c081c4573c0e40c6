#include "editor/ui/level/LevelProblemList.h"

namespace glacis {

LevelProblemList::LevelProblemList(LevelDesk& levels, Locate locate) : levels_(levels), locate_(std::move(locate)) {
    connect(&levels, &LevelDesk::panelsStale, this, [this] {
        problems_ = levels_.problems();
        list(problems_);
    });
}

void LevelProblemList::visit(std::size_t index) {
    const LevelProblem problem = problems_[index];
    levels_.adjustView([&](LevelBench& bench) {
        bench.view.selection = stillIn(bench.level(), {.units = {problem.unit}, .markers = {problem.marker}});
        if (problem.atM) {
            levels_.desk.flyTo(bench.cameraOn(*problem.atM, problem.unit ? 45 : 160));
        }
    });
}

void LevelProblemList::applyFix(std::size_t problem, std::size_t index) {
    const LevelFix fix = problems_[problem].fixes[index];
    if (fix.apply) {
        levels_.editSlowly({fix.label, [apply = fix.apply](Level& level, const Progress&) {
                                return apply(level).map([] { return std::string(); });
                            }});
    } else if (const Unit* unit = findById(levels_.bench()->level().units, problems_[problem].unit)) {
        locate_(unit->vehicle);
    }
}

} // namespace glacis
