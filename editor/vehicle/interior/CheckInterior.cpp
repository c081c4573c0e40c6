#include "editor/vehicle/Problem.h"
#include "editor/vehicle/interior/Enclosure.h"
#include "editor/vehicle/interior/InteriorLayout.h"

namespace glacis {

void checkInterior(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const Vehicle& vehicle = checked.vehicle;
    const auto belongsInside = [](const Box& box) {
        return box.kind == BoxKind::Module && box.module != ModuleType::Barrel && box.module != ModuleType::Optics &&
               box.module != ModuleType::TurretRing;
    };
    if (!checked.index || std::ranges::none_of(vehicle.boxes, belongsInside) ||
        std::ranges::count(problems, ProblemKind::NoArmour, &Problem::kind) > 0) {
        return;
    }
    const Enclosure enclosure(vehicle, checked.index, checked.parts);
    for (const Box& box : vehicle.boxes) {
        const bool isStray = std::ranges::count(problems, box.id, &Problem::box) > 0;
        if (belongsInside(box) && !isStray && enclosure.posed().isInUse(box.part) && enclosure.pointOutside(box)) {
            problems.push_back(
                {.kind = ProblemKind::ModuleOutside,
                 .message = fmt::format("The module \"{}\" pokes out of the main armour, so shots reach it unopposed.",
                                        box.name),
                 .placeM = box.ownBounds().transformed(box.placement().matrix()),
                 .box = box.id,
                 .fixes = {{"Fit it inside", [id = box.id](Vehicle& edited) { return fitInsideArmour(edited, id); }}}});
        }
    }
}

} // namespace glacis
