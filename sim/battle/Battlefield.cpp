#include "sim/battle/Battlefield.h"

namespace glacis {

Mover moverOf(const VehicleType& type) {
    return {type.vehicle.specs, type.chassisM.size().x};
}

std::shared_ptr<const NavMesh> Battlefield::meshFor(const VehicleType& type) const {
    const Mover mover = moverOf(type);
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const NavMesh>& mesh = meshes_[NavMesh::keyOf(level, mover)];
    mesh = mesh ? mesh : std::make_shared<const NavMesh>(level, ground, mover);
    return mesh;
}

const SightMap& Battlefield::sight() const {
    const std::scoped_lock lock(mutex_);
    return sight_ ? *sight_ : sight_.emplace(level, ground);
}

} // namespace glacis
