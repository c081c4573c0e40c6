#include "sim/model/Rig.h"

namespace glacis {
namespace {

const Part* parentOf(const Vehicle& vehicle, const Part& part) {
    return findById(vehicle.parts, part.parent);
}

/// The first part with a role that passes a test and has no ancestor of that role.
template <typename Test>
const Part* outermost(const Vehicle& vehicle, Role role, Test test) {
    for (const Part& part : vehicle.parts) {
        if (part.role != role || !test(part)) {
            continue;
        }
        const Part* above = parentOf(vehicle, part);
        while (above != nullptr && above->role != role) {
            above = parentOf(vehicle, *above);
        }
        if (above == nullptr) {
            return &part;
        }
    }
    return nullptr;
}

Transform jointTransform(const Vehicle& vehicle, const Part& part, double angleDeg) {
    return Transform::about(part.pivotM, part.role == Role::Gun ? leftAxisOf(vehicle, part) : axisY,
                            part.joint.restDeg - angleDeg);
}

PartTransforms mainJoints(const Vehicle& vehicle, const Pose& pose) {
    PartTransforms joints(vehicle);
    for (const auto& [part, angleDeg] :
         {std::pair(mainTurret(vehicle), pose.turretDeg), {mainGun(vehicle), pose.gunDeg}}) {
        if (part != nullptr) {
            joints[part->id] = jointTransform(vehicle, *part, angleDeg);
        }
    }
    return joints;
}

/// Each part's own joint, and then those of the parts that it hangs from.
PartTransforms chained(const Vehicle& vehicle, const PartTransforms& joints) {
    PartTransforms posed(vehicle);
    for (const Part& part : vehicle.parts) {
        for (const Part* at = &part; at != nullptr; at = parentOf(vehicle, *at)) {
            posed[part.id] = joints[at->id] * posed[part.id];
        }
    }
    return posed;
}

} // namespace

Vec3 leftAxisOf(const Vehicle& vehicle, const Part& part) {
    return rotationAbout(axisY, -restYawDeg(vehicle, part)) * axisX;
}

bool hangsFrom(const Vehicle& vehicle, PartId part, PartId ancestor) {
    for (const Part* at = findById(vehicle.parts, part); at != nullptr; at = parentOf(vehicle, *at)) {
        if (at->id == ancestor) {
            return true;
        }
    }
    return false;
}

const Part* mainTurret(const Vehicle& vehicle) {
    return outermost(vehicle, Role::Turret, [](const Part&) { return true; });
}

const Part* mainGun(const Vehicle& vehicle) {
    const Part* turret = mainTurret(vehicle);
    const Part* onTurret = outermost(vehicle, Role::Gun, [&](const Part& gun) {
        return turret != nullptr && hangsFrom(vehicle, gun.id, turret->id);
    });
    return onTurret != nullptr ? onTurret : outermost(vehicle, Role::Gun, [](const Part&) { return true; });
}

double restYawDeg(const Vehicle& vehicle, const Part& part) {
    double yawDeg = 0;
    for (const Part* at = &part; at != nullptr; at = parentOf(vehicle, *at)) {
        yawDeg += at->joint.kind == JointKind::Yaw ? at->joint.restDeg : 0;
    }
    return yawDeg;
}

Transform mirrorOf(const Vehicle& vehicle, PartId part) {
    const Part* turret = findById(vehicle.parts, part);
    while (turret != nullptr && turret->role != Role::Turret) {
        turret = parentOf(vehicle, *turret);
    }
    const Vec3 left = turret != nullptr ? leftAxisOf(vehicle, *turret) : axisX;
    const Vec3 through = turret != nullptr ? turret->pivotM : Vec3(0);
    return {Mat3(1) - glm::outerProduct(left, left) * 2.0, left * (2 * glm::dot(through, left))};
}

PartTransforms poseParts(const Vehicle& vehicle, const Pose& pose) {
    return chained(vehicle, mainJoints(vehicle, pose));
}

PartTransforms poseParts(const Vehicle& vehicle, const JointAngle& turned) {
    PartTransforms joints = mainJoints(vehicle, {});
    if (const Part* part = findById(vehicle.parts, turned.part)) {
        joints[part->id] = jointTransform(vehicle, *part, turned.angleDeg);
    }
    return chained(vehicle, joints);
}

Joint defaultJoint(Role role) {
    switch (role) {
    case Role::Turret:
        return {JointKind::Yaw, -180, 180};
    case Role::Gun:
        return {JointKind::Pitch, -10, 25};
    case Role::Wheel:
        return {JointKind::Wheel, -180, 180};
    default:
        return {};
    }
}

IdTable<Part, bool> partsInUse(const Vehicle& vehicle) {
    IdTable<Part, bool> inUse(vehicle);
    for (const Part& part : vehicle.parts) {
        inUse[part.id] = part.role != Role::Ignored;
    }
    return inUse;
}

} // namespace glacis
