#include "sim/ballistics/Target.h"

#include "sim/format/Catalogue.h"

namespace glacis {

Result<Target> Target::make(PosedVehicle posed) {
    Target target(std::move(posed));
    const Vehicle& vehicle = target.posed_.vehicle();
    for (std::size_t place = 0; place < vehicle.plates.size(); ++place) {
        const Plate& plate = vehicle.plates[place];
        GLACIS_TRY(const Material material,
                   withContext(fmt::format("The material of \"{}\" cannot be used", plate.name),
                               Catalogue<Material>::load(plate.material)));
        target.plates_[plate.id] = {place, material.factor, plate.kind == PlateKind::Main};
    }
    target.placeBoxes();
    return target;
}

Target Target::inPose(const Pose& pose) const {
    Target turned({posed_.vehicle(), posed_.sharedIndex(), pose});
    turned.plates_ = plates_;
    turned.placeBoxes();
    return turned;
}

void Target::placeBoxes() {
    const std::vector<Box>& all = posed_.vehicle().boxes;
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (const Box& own = all[place]; posed_.isInUse(own.part)) {
            const Transform placement = posed_.transformOf(own.part) * own.placement();
            boxes_.push_back({place, placement, placement.inverse(), glm::dot(own.sizeM, own.sizeM) * 0.26});
        }
    }
}

} // namespace glacis
