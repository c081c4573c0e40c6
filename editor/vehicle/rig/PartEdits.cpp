#include "editor/vehicle/rig/PartEdits.h"

#include "editor/core/Names.h"
#include "editor/import/rig/FoundRig.h"
#include "editor/import/rig/Turrets.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/model/Measures.h"
#include "sim/model/Rig.h"

#include <set>

namespace glacis {
namespace {

Result<Part*> existingPart(Vehicle& vehicle, PartId id) {
    Part* part = findById(vehicle.parts, id);
    return part != nullptr ? Result<Part*>(part) : fail("That part is no longer there");
}

/// Returns the gun's bore, from breech to muzzle. The muzzle is the end further from the part that carries the gun.
rig::Tube boreOf(const Vehicle& vehicle, const Part& gun) {
    const TriangleList triangles = trianglesOfPart(vehicle, gun.id);
    const rig::Shape shape(*vehicle.model, nullptr, Mat3(1), {triangles});
    const std::optional<rig::Tube> tube = triangles.empty() ? std::nullopt : rig::tubeOf(shape, triangles);
    if (!tube || std::abs(tube->direction.y) > 0.95) {
        const Bounds& bounds = shape.bounds();
        return {bounds.centre() + axisZ * (bounds.size().z / 2), axisZ, bounds.size().z, bounds.size().y / 2};
    }
    const Vec3 carrierM = findById(vehicle.parts, gun.parent)->pivotM;
    return glm::dot((tube->tip + tube->root()) / 2.0 - carrierM, tube->direction * Vec3(1, 0, 1)) >= 0
               ? *tube
               : tube->reversed();
}

void takeRole(Vehicle& vehicle, Part& part, Role role) {
    part.role = role;
    part.joint = defaultJoint(role);
    remountWeapons(vehicle);
    if (role == Role::Gun && part.parent == vehicle.root()) {
        const IdTable<Part, PartMeasures> measures = measureParts(vehicle);
        const Bounds& own = measures[part.id].boundsM;
        // Pick the turret that the gun reaches furthest into, or else the nearest.
        double bestReachM = -infinity;
        for (const Part& turret : vehicle.parts) {
            const Bounds& under = measures[turret.id].boundsM;
            const Vec3 overlap = glm::min(own.max, under.max) - glm::max(own.min, under.min);
            const double reachM = smallest(overlap) > 0 ? largest(overlap) : -own.gapTo(under);
            if (turret.role == Role::Turret && !hangsFrom(vehicle, turret.id, part.id) &&
                own.centre().y >= under.min.y && reachM > bestReachM) {
                bestReachM = reachM;
                part.parent = turret.id;
            }
        }
    }
    findPivot(vehicle, part.id);
    setPose(vehicle, vehicle.pose);
}

void handOver(Vehicle& vehicle, PartId from, PartId heir) {
    const PartId above = findById(vehicle.parts, from)->parent;
    if (hangsFrom(vehicle, heir, from)) {
        findById(vehicle.parts, heir)->parent = above;
    }
    for (Part& child : vehicle.parts) {
        child.parent = child.parent == from ? heir : child.parent;
    }
    for (Box& box : vehicle.boxes) {
        box.part = box.part == from ? heir : box.part;
    }
    for (Weapon& weapon : vehicle.specs.weapons) {
        weapon.gun = weapon.gun == from ? heir : weapon.gun;
    }
    eraseById(vehicle.parts, from);
    remountWeapons(vehicle);
    setPose(vehicle, vehicle.pose);
}

} // namespace

Result<PartId> addPart(Vehicle& vehicle, const std::string& name, Role role, const TriangleList& triangles) {
    GLACIS_CHECK(checkName(vehicle.parts, {}, name, "part"));
    const PartId id = putThing(vehicle, vehicle.parts, {.name = name, .role = role, .parent = vehicle.root()});
    assignToPart(vehicle, id, triangles);
    takeRole(vehicle, *findById(vehicle.parts, id), role);
    return id;
}

void assignToPart(Vehicle& vehicle, PartId part, const TriangleList& triangles) {
    std::set<PartId> emptied;
    for (const TriangleNumber number : triangles) {
        emptied.insert(vehicle.trianglePart[number]);
        vehicle.trianglePart.set(number, part);
    }
    emptied.erase(vehicle.root());
    for (std::size_t number = 0; number < vehicle.trianglePart.size() && !emptied.empty(); ++number) {
        emptied.erase(vehicle.trianglePart[number]);
    }
    for (const PartId id : emptied) {
        Part* old = findById(vehicle.parts, id);
        Part* heir = findById(vehicle.parts, part);
        const bool isReplaced = old->role == heir->role;
        const PartId above = old->parent;
        // The new part also takes the old one's position in the list, which decides the main turret and gun.
        if (isReplaced && old < heir) {
            std::swap(*old, *heir);
        }
        handOver(vehicle, id, isReplaced ? part : above);
    }
}

Result<> ignoreTriangles(Vehicle& vehicle, const std::string& name, const TriangleList& triangles) {
    if (const Part* part = findByName(vehicle.parts, name); part != nullptr && part->role == Role::Ignored) {
        assignToPart(vehicle, part->id, triangles);
    } else if (!triangles.empty()) {
        GLACIS_CHECK(addPart(vehicle, freeName(vehicle.parts, name), Role::Ignored, triangles));
    }
    return {};
}

Result<> removePart(Vehicle& vehicle, PartId part) {
    GLACIS_TRY(const Part* removed, existingPart(vehicle, part));
    const PartId heir = removed->parent;
    if (!heir) {
        return fail("\"{}\" carries the other parts, and cannot be removed", removed->name);
    }
    for (const TriangleNumber number : trianglesOfPart(vehicle, part)) {
        vehicle.trianglePart.set(number, heir);
    }
    handOver(vehicle, part, heir);
    return {};
}

Result<> renamePart(Vehicle& vehicle, PartId part, const std::string& name) {
    GLACIS_TRY(Part * renamed, existingPart(vehicle, part));
    GLACIS_CHECK(checkName(vehicle.parts, part, name, "part"));
    renamed->name = name;
    return {};
}

Result<> setRole(Vehicle& vehicle, PartId part, Role role) {
    GLACIS_TRY(Part * changed, existingPart(vehicle, part));
    if (changed->role == role) {
        return {};
    }
    if (part == vehicle.root()) {
        return fail("\"{}\" carries the other parts, and must stay a hull", changed->name);
    }
    takeRole(vehicle, *changed, role);
    return {};
}

Result<> hangPart(Vehicle& vehicle, PartId part, PartId parent) {
    GLACIS_TRY(Part * child, existingPart(vehicle, part));
    GLACIS_TRY(const Part* above, existingPart(vehicle, parent));
    if (hangsFrom(vehicle, parent, part)) {
        return fail("\"{}\" cannot hang from \"{}\", which {}", child->name, above->name,
                    part == parent ? "is itself" : "hangs from it");
    }
    child->parent = parent;
    setPose(vehicle, vehicle.pose);
    return {};
}

Result<> setPivot(Vehicle& vehicle, PartId part, const Vec3& pivotM) {
    GLACIS_TRY(Part * moved, existingPart(vehicle, part));
    if (!isInSpace(pivotM)) {
        return fail("A pivot must lie within {} m of the origin", limits::coordinateM.max);
    }
    moved->pivotM = pivotM;
    return {};
}

Result<> setJointLimits(Vehicle& vehicle, PartId part, double minDeg, double maxDeg) {
    GLACIS_TRY(Part * limited, existingPart(vehicle, part));
    if (!limits::angleDeg.contains(minDeg) || !Range{minDeg, limits::angleDeg.max}.contains(maxDeg)) {
        return fail("A joint's lower limit must not be above its upper one, and both must be within a full turn");
    }
    limited->joint.minDeg = minDeg;
    limited->joint.maxDeg = maxDeg;
    setPose(vehicle, vehicle.pose);
    return {};
}

Result<> findPivot(Vehicle& vehicle, PartId part) {
    GLACIS_TRY(Part * own, existingPart(vehicle, part));
    own->pivotM = likelyPivot(vehicle, part);
    own->muzzleM = own->role == Role::Gun ? std::optional(tidied(boreOf(vehicle, *own).tip)) : std::nullopt;
    return {};
}

Result<> setRestAngle(Vehicle& vehicle, PartId part, double restDeg) {
    GLACIS_TRY(Part * changed, existingPart(vehicle, part));
    if (!limits::angleDeg.contains(restDeg)) {
        return fail("The angle at which a part was modelled must be within a full turn");
    }
    changed->joint.restDeg = restDeg;
    return {};
}

Result<> setMuzzle(Vehicle& vehicle, PartId gun, const Vec3& muzzleM) {
    GLACIS_TRY(Part * changed, existingPart(vehicle, gun));
    if (changed->role != Role::Gun || !isInSpace(muzzleM)) {
        return fail("Only a gun has a muzzle, and it must lie within {} m of the origin", limits::coordinateM.max);
    }
    changed->muzzleM = muzzleM;
    return {};
}

void takeRestAnglesFromGun(Vehicle& vehicle, PartId gun) {
    Part* part = findById(vehicle.parts, gun);
    const std::optional<Ray> bore =
        part != nullptr && part->muzzleM ? rayAlong({}, *part->muzzleM - part->pivotM) : std::nullopt;
    if (!bore) {
        return;
    }
    part->joint.restDeg = rig::restPitchDeg(bore->direction);
    if (Part* turret = findById(vehicle.parts, part->parent); turret->role == Role::Turret) {
        turret->joint.restDeg = std::remainder(
            turret->joint.restDeg + rig::restYawDeg(bore->direction) - restYawDeg(vehicle, *turret), 360);
    }
}

void takeGunsAboard(Vehicle& vehicle, PartId turret) {
    const IdTable<Part, PartMeasures> measures = measureParts(vehicle);
    for (Part& gun : vehicle.parts) {
        if (gun.role == Role::Gun && gun.parent == vehicle.root() && !hangsFrom(vehicle, turret, gun.id) &&
            liesOn(measures[gun.id].boundsM, measures[turret].boundsM)) {
            gun.parent = turret;
            takeRestAnglesFromGun(vehicle, gun.id);
        }
    }
}

bool liesOn(const Bounds& gunM, const Bounds& turretM) {
    return !gunM.empty() && !turretM.empty() && gunM.gapTo(turretM) < turretM.radius() * 0.5 &&
           gunM.centre().y > turretM.min.y;
}

Vec3 likelyPivot(const Vehicle& vehicle, PartId part) {
    const TriangleList triangles = trianglesOfPart(vehicle, part);
    const Bounds bounds = vehicle.mesh().boundsOf(triangles);
    const Part& own = *findById(vehicle.parts, part);
    if (bounds.empty() || part == vehicle.root()) {
        return Vec3(0);
    }
    if (own.role == Role::Turret) {
        const rig::Shape shape(*vehicle.model, nullptr, Mat3(1), {triangles});
        const Bounds aboutTheMiddle{-bounds.size(), bounds.size()};
        return tidied(rig::turretAxisOf({shape, aboutTheMiddle}, shape.islands()[0],
                                        rotationAbout(axisY, -restYawDeg(vehicle, own)))
                          .foot);
    }
    if (own.role == Role::Gun) {
        const rig::Tube bore = boreOf(vehicle, own);
        return tidied(bore.root() + bore.direction * std::min(bore.radius * 2, bore.length / 10));
    }
    return tidied(bounds.centre());
}

void setPose(Vehicle& vehicle, const Pose& pose) {
    Pose kept;
    for (const Part& part : vehicle.parts) {
        const double defaultDeg = angleOf(vehicle, {}, part);
        const bool isPosed =
            &part == mainTurret(vehicle) || &part == mainGun(vehicle) || angleOf(vehicle, pose, part) != defaultDeg;
        const double angleDeg = std::clamp(angleOf(vehicle, pose, part), part.joint.minDeg, part.joint.maxDeg);
        if ((part.role == Role::Turret || part.role == Role::Gun) && isPosed && angleDeg != defaultDeg) {
            kept[part.id] = angleDeg;
        }
    }
    std::ranges::sort(kept.joints, {}, &JointAngle::part);
    vehicle.pose = std::move(kept);
}

Result<> renameVehicle(Vehicle& vehicle, const std::string& name) {
    if (trimmed(name).empty()) {
        return fail("A vehicle needs a name");
    }
    vehicle.name = name;
    return {};
}

} // namespace glacis
