#include "editor/checks/Problem.h"

namespace glacis {

void checkImport(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    constexpr Range believableLengthM{1, 30};
    const double lengthM = largest(boundsInUse(checked.vehicle, checked.parts).size());
    if (!believableLengthM.contains(lengthM)) {
        problems.push_back(
            {.message = fmt::format("The vehicle is {} m long. If that is wrong, import it again in another unit.",
                                    formatNumber(lengthM, 2))});
    }
    for (const std::string& warning : checked.vehicle.source.warnings) {
        problems.push_back({.message = warning, .fix = QuickFix{"Dismiss warning", [warning](Vehicle& vehicle) {
                                                                    std::erase(vehicle.source.warnings, warning);
                                                                    return Result<>();
                                                                }}});
    }
}

} // namespace glacis
