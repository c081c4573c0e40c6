#include "editor/import/VehicleImport.h"
#include "editor/vehicle/Problem.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "sim/core/Text.h"

namespace glacis {

void checkMesh(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const Vec3 size = chassisBounds(checked.vehicle, checked.parts).size();
    // The size check ignores whether the hull lies along x or z.
    const double lengthM = std::max(size.x, size.z);
    const double widthM = std::min(size.x, size.z);
    if (!isBelievableSize(lengthM, widthM)) {
        const double factor = guessUnit({widthM, 0, lengthM}).value_or(typicalScale(lengthM, widthM));
        problems.push_back(
            {.kind = ProblemKind::UnlikelySize,
             .message = fmt::format(
                 "With its running gear, the hull is {:.4g} m long and {:.4g} m wide, which is an unlikely size.",
                 size.z, size.x),
             .fixes = {{fmt::format("Scale to {} m", formatNumber(size.z * factor, 2)),
                        [factor](Vehicle& vehicle) { return scaleVehicle(vehicle, factor); }}}});
    }
    std::size_t degenerate = 0;
    const Part* worst = nullptr;
    for (const Part& part : checked.vehicle.parts) {
        if (const std::size_t own = checked.parts[part.id].degenerate; own > 0 && part.role != Role::Ignored) {
            degenerate += own;
            worst = worst == nullptr || own > checked.parts[worst->id].degenerate ? &part : worst;
        }
    }
    if (worst != nullptr) {
        problems.push_back({.kind = ProblemKind::DegenerateTriangles,
                            .message = fmt::format("{}, with no area. No shot can hit one.",
                                                   counted(degenerate, "degenerate triangle")),
                            .placeM = checked.parts[worst->id].degenerateBoundsM,
                            .part = worst->id,
                            .fixes = {{"Ignore them", ignoreDegenerateTriangles}}});
    }
}

} // namespace glacis
