#include "editor/level/ui/LevelProblemList.h"

namespace glacis {

LevelProblemList::LevelProblemList(LevelWorkspace& levels, Locate locate)
    : levels_(levels), locate_(std::move(locate)) {
    connect(&levels, &LevelWorkspace::panelsStale, this, [this] {
        problems_ = levels_.problems();
        list(problems_);
    });
}

void LevelProblemList::visit(std::size_t index) {
    const LevelProblem problem = problems_[index];
    levels_.adjustView([&](LevelSession& session) {
        session.view.selection = stillIn(session.level(), {.units = {problem.unit}, .markers = {problem.marker}});
        if (problem.atM) {
            levels_.documents.flyTo(session.cameraOn(*problem.atM, problem.unit ? 45 : 160));
        }
    });
}

void LevelProblemList::applyFix(std::size_t problem, std::size_t index) {
    const LevelFix fix = problems_[problem].fixes[index];
    if (fix.apply) {
        levels_.editInBackground({fix.label, [apply = fix.apply](Level& level, const Progress&) {
                                      return apply(level).map([] { return std::string(); });
                                  }});
    } else if (const Unit* unit = findById(levels_.session()->level().units, problems_[problem].unit)) {
        locate_(unit->vehicle);
    }
}

} // namespace glacis
