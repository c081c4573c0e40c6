#include "sim/ballistics/Target.h"

#include "sim/format/Catalogue.h"

namespace glacis {

Result<Target> Target::make(PosedVehicle posed) {
    Target target(std::move(posed));
    const Vehicle& vehicle = target.posed_.vehicle();
    for (std::size_t place = 0; place < vehicle.plates.size(); ++place) {
        const Plate& plate = vehicle.plates[place];
        GLACIS_TRY(const Material material, concerning(fmt::format("The material of \"{}\" cannot be used", plate.name),
                                                       Catalogue<Material>::load(plate.material)));
        target.plates_[plate.id] = {place, material.factor, plate.kind == PlateKind::Main};
    }
    for (std::size_t place = 0; place < vehicle.boxes.size(); ++place) {
        const Box& box = vehicle.boxes[place];
        if (target.posed_.isInUse(box.part)) {
            const Transform placement = target.posed_.transformOf(box.part) * box.placement();
            target.boxes_.push_back({place, placement, placement.inverse()});
        }
    }
    return target;
}

} // namespace glacis
