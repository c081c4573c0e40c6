#include "sim/world/GunMount.h"

#include "sim/model/Rig.h"

namespace glacis {

GunMount::GunMount(const Vehicle& vehicle, const Weapon& weapon) {
    const Part* part = gunOf(vehicle, weapon);
    if (part != nullptr) {
        gun = {part->id, part->joint, part->pivotM, leftAxisOf(vehicle, *part)};
        modelledBore = {weapon.muzzleM.value_or(part->muzzleM.value_or(part->pivotM)),
                        towardBearing(restYawDeg(vehicle, *part), part->joint.restDeg)};
        barrelM = glm::distance(part->pivotM, modelledBore.origin);
    }
    for (; part != nullptr; part = findById(vehicle.parts, part->parent)) {
        if (part->role == Role::Turret) {
            carriers.push_back({part->id, part->joint, part->pivotM});
        }
    }
    if (const Part* main = mainTurret(vehicle); main != nullptr && !weapon.gun) {
        turret = {main->id, main->joint, main->pivotM};
    } else if (!carriers.empty()) {
        turret = carriers.front();
    }
}

Ray GunMount::boreIn(Pose& pose) const {
    const auto turned = [&](const Axle& axle, const Ray& ray) {
        return Transform::about(axle.pivotM, axle.axis, axle.joint.restDeg - pose[axle.part]).ray(ray);
    };
    Ray bore = gun ? turned(*gun, modelledBore) : modelledBore;
    for (const Axle& carrier : carriers) {
        bore = turned(carrier, bore);
    }
    return bore;
}

} // namespace glacis
