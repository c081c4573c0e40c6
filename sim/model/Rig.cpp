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

const Part* gunOf(const Vehicle& vehicle, const Weapon& weapon) {
    return weapon.gun ? findById(vehicle.parts, weapon.gun) : mainGun(vehicle);
}

std::optional<std::size_t> weaponOn(const Vehicle& vehicle, PartId part) {
    const Part* carrier = findById(vehicle.parts, part);
    for (std::size_t number = 0; number < vehicle.specs.weapons.size(); ++number) {
        if (carrier->role != Role::Gun || gunOf(vehicle, vehicle.specs.weapons[number]) == carrier) {
            return number;
        }
    }
    return std::nullopt;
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

double angleOf(const Vehicle& vehicle, const Pose& pose, const Part& part) {
    if (const auto listed = std::ranges::find(pose.joints, part.id, &JointAngle::part); listed != pose.joints.end()) {
        return listed->angleDeg;
    }
    const auto isPart = [&](const Part* main) { return main != nullptr && main->id == part.id; };
    return isPart(mainTurret(vehicle)) || isPart(mainGun(vehicle)) ? 0 : part.joint.restDeg;
}

PartTransforms poseParts(const Vehicle& vehicle, const Pose& pose) {
    PartTransforms joints(vehicle);
    for (const Part& part : vehicle.parts) {
        if (part.role == Role::Turret || part.role == Role::Gun) {
            joints[part.id] = jointTransform(vehicle, part, angleOf(vehicle, pose, part));
        }
    }
    PartTransforms posed(vehicle);
    for (const Part& part : vehicle.parts) {
        for (const Part* at = &part; at != nullptr; at = parentOf(vehicle, *at)) {
            posed[part.id] = joints[at->id] * posed[part.id];
        }
    }
    return posed;
}

Pose poseOf(const Vehicle& vehicle, const MainAngles& angles) {
    Pose pose;
    for (const auto& [part, angleDeg] :
         {std::pair(mainTurret(vehicle), angles.turretDeg), {mainGun(vehicle), angles.gunDeg}}) {
        if (part != nullptr && angleDeg != 0) {
            pose[part->id] = angleDeg;
        }
    }
    std::ranges::sort(pose.joints, {}, &JointAngle::part);
    return pose;
}

MainAngles mainAnglesOf(const Vehicle& vehicle, const Pose& pose) {
    const auto of = [&](const Part* part) { return part != nullptr ? angleOf(vehicle, pose, *part) : 0; };
    return {of(mainTurret(vehicle)), of(mainGun(vehicle))};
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
