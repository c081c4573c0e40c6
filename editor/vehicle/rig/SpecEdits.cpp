#include "editor/vehicle/rig/SpecEdits.h"

#include "editor/vehicle/rig/PartEdits.h"
#include "sim/core/Text.h"
#include "sim/model/Rig.h"

namespace glacis {

Result<> setShell(Vehicle& vehicle, std::size_t slot, const std::optional<Reference<Shell>>& shell) {
    std::vector<Reference<Shell>>& shells = vehicle.specs.mainWeapon().shells;
    if (slot >= shells.size() && shell && shells.size() == Weapon::mostShells) {
        return fail("A vehicle carries at most {} kinds of shell", Weapon::mostShells);
    }
    if (slot >= shells.size()) {
        if (shell) {
            shells.push_back(*shell);
        }
    } else if (shell) {
        shells[slot] = *shell;
    } else {
        shells.erase(shells.begin() + static_cast<std::ptrdiff_t>(slot));
    }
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
