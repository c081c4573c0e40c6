#include "editor/vehicle/weapons/WeaponEdits.h"

#include "editor/core/Names.h"
#include "sim/model/Rig.h"

namespace glacis {

Result<> putWeapon(Vehicle& vehicle, std::size_t number, Weapon weapon) {
    std::vector<Weapon>& weapons = vehicle.specs.weapons;
    if (trimmed(weapon.name).empty()) {
        return fail("A weapon needs a name");
    }
    if (const Weapon* other = findByName(weapons, weapon.name);
        other != nullptr && std::cmp_not_equal(other - weapons.data(), number)) {
        return fail("There is already a weapon named \"{}\"", weapon.name);
    }
    if (const Part* gun = gunOf(vehicle, weapon); weapon.gun && (gun == nullptr || gun->role != Role::Gun)) {
        return fail("The gun of \"{}\" must be a part with the gun role", weapon.name);
    }
    if (weapon.shells.size() > Weapon::mostShells) {
        return fail("A weapon carries at most {} kinds of shell", Weapon::mostShells);
    }
    if (number >= Specs::mostWeapons) {
        return fail("A vehicle has at most {} weapons", Specs::mostWeapons);
    }
    (number < weapons.size() ? weapons[number] : weapons.emplace_back()) = std::move(weapon);
    return {};
}

Result<> removeWeapon(Vehicle& vehicle, std::size_t number) {
    std::vector<Weapon>& weapons = vehicle.specs.weapons;
    if (weapons.size() == 1 || number >= weapons.size()) {
        return fail("A vehicle keeps at least one weapon. To disarm it, take away its shells");
    }
    weapons.erase(weapons.begin() + static_cast<std::ptrdiff_t>(number));
    return {};
}

Vec3 coaxialMuzzleM(const Vehicle& vehicle, const Part& gun) {
    const Vec3 barrelM = gun.muzzleM.value_or(gun.pivotM) - gun.pivotM;
    return tidied(gun.pivotM + barrelM * 0.2 - leftAxisOf(vehicle, gun) * std::min(glm::length(barrelM) * 0.08, 0.28));
}

Weapon coaxialMachineGun(const Vehicle& vehicle) {
    const Weapon& main = vehicle.specs.mainWeapon();
    const Part* gun = gunOf(vehicle, main);
    return {.name = freeName(vehicle.specs.weapons, "Coaxial machine gun"),
            .gun = main.gun,
            .turretDegS = main.turretDegS,
            .gunDegS = main.gunDegS,
            .reloadS = 0.1,
            .dispersionMrad = 2.5,
            .shells = {{"7.62 mm bullet"}},
            .rounds = 2000,
            .muzzleM = gun != nullptr ? std::optional(coaxialMuzzleM(vehicle, *gun)) : std::nullopt};
}

Result<Weapon> weaponForFreeGun(const Vehicle& vehicle) {
    for (const Part& part : vehicle.parts) {
        if (part.role == Role::Gun && !weaponOn(vehicle, part.id)) {
            return Weapon{.name = freeName(vehicle.specs.weapons, part.name), .gun = part.id};
        }
    }
    return fail("Every gun has a weapon already. Select another gun's geometry, and give it the gun role first");
}

Result<> setShell(Vehicle& vehicle, std::size_t weapon, std::size_t slot,
                  const std::optional<Reference<Shell>>& shell) {
    if (weapon >= vehicle.specs.weapons.size()) {
        return fail("That weapon is no longer there");
    }
    Weapon changed = vehicle.specs.weapons[weapon];
    std::vector<Reference<Shell>>& shells = changed.shells;
    if (shell) {
        (slot < shells.size() ? shells[slot] : shells.emplace_back()) = *shell;
    } else if (slot < shells.size()) {
        shells.erase(shells.begin() + static_cast<std::ptrdiff_t>(slot));
    }
    return putWeapon(vehicle, weapon, std::move(changed));
}

void remountWeapons(Vehicle& vehicle) {
    for (Weapon& weapon : vehicle.specs.weapons) {
        if (const Part* gun = gunOf(vehicle, weapon); weapon.gun && (gun == nullptr || gun->role != Role::Gun)) {
            weapon.gun = {};
            weapon.muzzleM.reset();
        }
    }
}

} // namespace glacis
