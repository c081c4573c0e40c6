#include "editor/level/LevelProblem.h"

namespace glacis {

std::vector<LevelProblem> findLevelProblems(const CheckedLevel& checked) {
    std::vector<LevelProblem> problems;
    for (const auto check : {checkLevelData, checkOffTerrain, checkStanding, checkTriggers, checkRoutes}) {
        check(checked, problems);
    }
    std::ranges::stable_sort(problems, std::greater{}, &LevelProblem::severity);
    return problems;
}

} // namespace glacis
