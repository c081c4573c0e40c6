#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Replaces the weapon of that number, or adds one if the number is past the last.
Result<> putWeapon(Vehicle& vehicle, std::size_t number, Weapon weapon);
/// The next weapon becomes the main one if that is removed. The last one cannot be.
Result<> removeWeapon(Vehicle& vehicle, std::size_t number);

/// A machine gun beside the main gun, on the same joints.
Weapon coaxialMachineGun(const Vehicle& vehicle);
/// A weapon for a gun that has none yet. Fails if there is no such gun.
Result<Weapon> weaponForFreeGun(const Vehicle& vehicle);
/// Where a second weapon's muzzle is on a gun: beside the barrel, just ahead of the mantlet.
Vec3 coaxialMuzzleM(const Vehicle& vehicle, const Part& gun);

/// Puts a shell in one of a weapon's four slots. If `shell` is absent, the slot is removed and later shells move up.
Result<> setShell(Vehicle& vehicle, std::size_t weapon, std::size_t slot, const std::optional<Reference<Shell>>& shell);

/// Call after parts have changed. A weapon whose part is gone, or is no longer a gun, moves to the main gun.
void remountWeapons(Vehicle& vehicle);

} // namespace glacis
