#include "editor/edits/PartEdits.h"

#include "editor/edits/Names.h"
#include "editor/edits/TriangleQueries.h"
#include "sim/model/Rig.h"

namespace glacis {
namespace {

Result<Part*> existingPart(Vehicle& vehicle, PartId id) {
    Part* part = findById(vehicle.parts, id);
    return part != nullptr ? Result<Part*>(part) : fail("That part is no longer there");
}

template <typename Test>
Bounds boundsOfCorners(const Mesh& mesh, const TriangleList& triangles, Test test) {
    Bounds bounds;
    for (const TriangleNumber number : triangles) {
        const Triangle triangle = mesh.triangle(number);
        for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
            if (test(corner)) {
                bounds.add(corner);
            }
        }
    }
    return bounds;
}

Vec3 turretRing(const Mesh& mesh, const TriangleList& triangles, const Bounds& bounds) {
    // The lowest slice that is wide enough to be the ring, and not a handle that hangs below it.
    for (const double share : {0.02, 0.05, 0.1, 0.2, 0.4}) {
        const double top = bounds.min.y + std::min(bounds.size().y, bounds.size().x) * share;
        const Bounds slice = boundsOfCorners(mesh, triangles, [&](const Vec3& corner) { return corner.y <= top; });
        if (std::min(slice.size().x, slice.size().z) > std::min(bounds.size().x, bounds.size().z) * 0.45) {
            return {slice.centre().x, bounds.min.y, slice.centre().z};
        }
    }
    return {bounds.centre().x, bounds.min.y, bounds.centre().z};
}

Vec3 gunTrunnions(const Mesh& mesh, const TriangleList& triangles, const Bounds& bounds) {
    // The muzzle gives the bore's line, which a mantlet or a sight would pull aside.
    const double muzzleFrom = bounds.max.z - bounds.size().z * 0.05;
    const Bounds muzzle = boundsOfCorners(mesh, triangles, [&](const Vec3& corner) { return corner.z >= muzzleFrom; });
    return {muzzle.centre().x, muzzle.centre().y, bounds.min.z + std::min(bounds.size().y / 2, bounds.size().z / 10)};
}

void takeRole(Vehicle& vehicle, Part& part, Role role) {
    part.role = role;
    part.joint = defaultJoint(role);
    part.pivotM = likelyPivot(vehicle, part.id);
    const Part* turret = mainTurret(vehicle);
    if (role == Role::Gun && part.parent == vehicle.root() && turret != nullptr &&
        !hangsFrom(vehicle, turret->id, part.id)) {
        part.parent = turret->id;
    }
    setPose(vehicle, vehicle.pose);
}

} // namespace

Result<PartId> addPart(Vehicle& vehicle, const std::string& name, Role role, const TriangleList& triangles) {
    GLACIS_CHECK(checkName(vehicle.parts, {}, name, "part"));
    const PartId id = putThing(vehicle, vehicle.parts, {.name = name, .parent = vehicle.root()});
    assignToPart(vehicle, id, triangles);
    takeRole(vehicle, vehicle.parts.back(), role);
    return id;
}

void assignToPart(Vehicle& vehicle, PartId part, const TriangleList& triangles) {
    for (const TriangleNumber number : triangles) {
        vehicle.trianglePart.set(number, part);
    }
}

Result<> removePart(Vehicle& vehicle, PartId part) {
    GLACIS_TRY(const Part* removed, existingPart(vehicle, part));
    const PartId heir = removed->parent;
    if (!heir) {
        return fail("\"{}\" carries the other parts, and cannot be removed", removed->name);
    }
    assignToPart(vehicle, heir, trianglesOfPart(vehicle, part));
    for (Part& child : vehicle.parts) {
        child.parent = child.parent == part ? heir : child.parent;
    }
    for (Box& box : vehicle.boxes) {
        box.part = box.part == part ? heir : box.part;
    }
    eraseById(vehicle.parts, part);
    setPose(vehicle, vehicle.pose);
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

Vec3 likelyPivot(const Vehicle& vehicle, PartId part) {
    const TriangleList triangles = trianglesOfPart(vehicle, part);
    const Bounds bounds = vehicle.mesh().boundsOf(triangles);
    const Role role = findById(vehicle.parts, part)->role;
    if (bounds.empty() || part == vehicle.root()) {
        return Vec3(0);
    }
    if (role == Role::Turret) {
        return turretRing(vehicle.mesh(), triangles, bounds);
    }
    return role == Role::Gun ? gunTrunnions(vehicle.mesh(), triangles, bounds) : bounds.centre();
}

void setPose(Vehicle& vehicle, const Pose& pose) {
    const auto within = [](const Part* part, double angleDeg) {
        return part != nullptr ? std::clamp(angleDeg, part->joint.minDeg, part->joint.maxDeg) : 0;
    };
    vehicle.pose = {within(mainTurret(vehicle), pose.turretDeg), within(mainGun(vehicle), pose.gunDeg)};
}

Result<> renameVehicle(Vehicle& vehicle, const std::string& name) {
    if (trimmed(name).empty()) {
        return fail("A vehicle needs a name");
    }
    vehicle.name = name;
    return {};
}

} // namespace glacis
