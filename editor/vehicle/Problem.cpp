#include "editor/vehicle/Problem.h"

namespace glacis {

std::vector<Problem> findProblems(const CheckedVehicle& checked) {
    std::vector<Problem> problems;
    for (const auto check : {checkDefinitions, checkPlates, checkLeaks, checkRig, checkRunningGear, checkInterior,
                             checkMesh, checkImport}) {
        check(checked, problems);
    }
    // Armour at a wrong scale has a wrong weight, and it is the scale that needs the fix.
    if (std::ranges::count(problems, ProblemKind::UnlikelySize, &Problem::kind) > 0) {
        std::erase_if(problems, [](const Problem& problem) { return problem.kind == ProblemKind::HeavyArmour; });
    }
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace glacis
