#include "editor/checks/Problem.h"
#include "editor/edits/ArmourEdits.h"

namespace glacis {

void checkPlates(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    const std::vector<Plate>& plates = checked.vehicle.plates;
    const auto isMarked = [&](const Plate& plate) { return checked.plates[plate.id].triangles > 0; };
    if (std::ranges::none_of(plates,
                             [&](const Plate& plate) { return plate.kind == PlateKind::Main && isMarked(plate); })) {
        problems.push_back(
            {.message = "No main armour is marked, so no shot can get in. Add a plate, then fill or brush it on."});
    }
    for (const Plate& plate : plates) {
        if (!isMarked(plate)) {
            problems.push_back({.message = fmt::format("The plate \"{}\" is on no triangle.", plate.name),
                                .plate = plate.id,
                                .fix = QuickFix{"Delete plate", [id = plate.id](Vehicle& vehicle) {
                                                    removePlate(vehicle, id);
                                                    return Result<>();
                                                }}});
        }
    }
}

} // namespace glacis
