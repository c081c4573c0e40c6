#include "editor/checks/Problem.h"
#include "editor/edits/PartEdits.h"
#include "sim/model/Rig.h"

namespace glacis {

void checkRig(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const Vehicle& vehicle = checked.vehicle;
    const Part* turret = mainTurret(vehicle);
    const Part* gun = mainGun(vehicle);
    if (turret != nullptr && gun != nullptr && !hangsFrom(vehicle, gun->id, turret->id)) {
        problems.push_back(
            {.message = fmt::format("The gun \"{}\" does not turn with the turret \"{}\".", gun->name, turret->name),
             .part = gun->id,
             .fix = QuickFix{"Put gun on turret", [child = gun->id, parent = turret->id](Vehicle& edited) {
                                 return hangPart(edited, child, parent);
                             }}});
    }
    for (const Part& part : vehicle.parts) {
        const bool carriesSomething = std::ranges::count(vehicle.parts, part.id, &Part::parent) > 0 ||
                                      std::ranges::count(vehicle.boxes, part.id, &Box::part) > 0;
        if (part.parent && checked.parts[part.id].triangles == 0 && !carriesSomething) {
            problems.push_back(
                {.message = fmt::format("The part \"{}\" is empty.", part.name),
                 .part = part.id,
                 .fix = QuickFix{"Delete part", [id = part.id](Vehicle& edited) { return removePart(edited, id); }}});
        }
    }
}

} // namespace glacis
