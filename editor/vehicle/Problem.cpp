#include "editor/vehicle/Problem.h"

namespace glacis {

std::vector<Problem> findProblems(const CheckedVehicle& checked) {
    std::vector<Problem> problems;
    for (const auto check : {checkDefinitions, checkPlates, checkLeaks, checkRig, checkRunningGear, checkInterior,
                             checkMesh, checkImport}) {
        check(checked, problems);
    }
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace glacis
