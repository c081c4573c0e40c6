#include "editor/vehicle/rig/SpecEdits.h"

#include "editor/vehicle/rig/PartEdits.h"
#include "sim/core/Text.h"
#include "sim/model/Rig.h"

namespace glacis {

Result<> putSpecs(Vehicle& vehicle, Specs specs) {
    GLACIS_CHECK(checkDrivetrain(specs));
    if (specs.gearsKmh != vehicle.specs.gearsKmh && !specs.gearsKmh.empty()) {
        specs.topSpeedKmh = specs.gearsKmh.back();
    }
    specs.fitGearsToTopSpeed();
    vehicle.specs = std::move(specs);
    return {};
}

Result<> setGunLimits(Vehicle& vehicle, double minDeg, double maxDeg) {
    const Part* gun = mainGun(vehicle);
    return gun != nullptr ? setJointLimits(vehicle, gun->id, minDeg, maxDeg) : fail("The vehicle has no gun to limit");
}

Result<> setPartProperties(Vehicle& vehicle, PartId part, const Properties& properties) {
    Part* found = findById(vehicle.parts, part);
    if (found == nullptr) {
        return fail("That part is no longer there");
    }
    found->properties = properties;
    return {};
}

} // namespace glacis
