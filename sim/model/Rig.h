#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

/// Whether `part` is `ancestor` or hangs from it.
bool hangsFrom(const Vehicle& vehicle, PartId part, PartId ancestor);

/// The first turret that does not sit on another one, or null.
const Part* mainTurret(const Vehicle& vehicle);
/// The first gun on the main turret, or else the first gun, or null.
const Part* mainGun(const Vehicle& vehicle);

/// The part that a weapon fires from, or null.
const Part* gunOf(const Vehicle& vehicle, const Weapon& weapon);
/// The number of the weapon that a breech or a barrel on this part belongs to: the first that fires from it, or else
/// the main one. It is absent for a gun that no weapon fires from.
std::optional<std::size_t> weaponOn(const Vehicle& vehicle, PartId part);

/// How far the turrets that a part is, or hangs from, were turned when it was modelled.
double restYawDeg(const Vehicle& vehicle, const Part& part);
/// The part's own +X as it was modelled, which is the axis that a gun is raised about.
Vec3 leftAxisOf(const Vehicle& vehicle, const Part& part);
/// The reflection that takes a point of a part, as modelled, to its other side. For a turret that is about the
/// turret's own middle, wherever it stands and however it was turned.
Transform mirrorOf(const Vehicle& vehicle, PartId part);

using PartTransforms = IdTable<Part, Transform>;

/// For each part, what takes it from where it was modelled to where the pose puts it.
PartTransforms poseParts(const Vehicle& vehicle, const Pose& pose);

/// A joint that the pose does not list is at 0 if it is the main turret or gun, and otherwise as it was modelled.
double angleOf(const Vehicle& vehicle, const Pose& pose, const Part& part);

Pose poseOf(const Vehicle& vehicle, const MainAngles& angles);
MainAngles mainAnglesOf(const Vehicle& vehicle, const Pose& pose);

Joint defaultJoint(Role role);

/// True for each part that is drawn and can be hit: all but the ignored.
IdTable<Part, bool> partsInUse(const Vehicle& vehicle);

} // namespace glacis
