#include "sim/model/Stance.h"

#include <algorithm>

namespace glacis {

Vec3 centreOfMass(const Vehicle& vehicle, const IdTable<Part, PartMeasures>& parts) {
    if (vehicle.specs.centreOfMassM) {
        return *vehicle.specs.centreOfMassM;
    }
    // A shell's mass goes with its area. The running gear counts too, and keeps the centre low.
    Vec3 moment(0);
    double areaM2 = 0;
    for (const Part& part : vehicle.parts) {
        if (part.role != Role::Ignored) {
            moment += parts[part.id].areaMoment;
            areaM2 += parts[part.id].areaM2;
        }
    }
    Vec3 centre = areaM2 > 0 ? moment / areaM2 : Vec3(0);
    // Detail that is modelled on one side, or at one end, weighs less than its area suggests.
    const Vec3 middle = hullBounds(vehicle, parts).centre();
    centre.x = middle.x;
    centre.z = glm::mix(middle.z, centre.z, 0.5);
    return tidied(centre);
}

std::optional<Stance> restingStance(std::span<const SuspensionPoint> points, const Vec3& centreOfMassM) {
    double groundM = infinity;
    for (const SuspensionPoint& point : points) {
        groundM = std::min(groundM, point.positionM.y - point.radiusM);
    }
    // A spring's compression is linear in the sink and in the two slopes.
    const auto lever = [&](const SuspensionPoint& point) {
        return Vec3(1, point.positionM.z - centreOfMassM.z, point.positionM.x - centreOfMassM.x);
    };
    const auto preload = [&](const SuspensionPoint& point) {
        return point.sagM - (point.positionM.y - point.radiusM - groundM);
    };
    std::vector<bool> touches(points.size(), true);
    for (std::size_t round = 0; round <= points.size() * 2; ++round) {
        Mat3 stiffness(0);
        Vec3 load(static_cast<double>(points.size()), 0, 0);
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (touches[i]) {
                stiffness += glm::outerProduct(lever(points[i]), lever(points[i])) / points[i].sagM;
                load -= lever(points[i]) * (preload(points[i]) / points[i].sagM);
            }
        }
        if (glm::determinant(stiffness) <= 1e-6 * stiffness[0][0] * stiffness[1][1] * stiffness[2][2]) {
            return std::nullopt;
        }
        const Vec3 lean = glm::inverse(stiffness) * load;
        Stance stance{lean.x, glm::degrees(std::atan(lean.y)), glm::degrees(std::atan(lean.z))};
        const std::vector<bool> before = touches;
        for (std::size_t i = 0; i < points.size(); ++i) {
            stance.compressionM.push_back(std::max(0.0, preload(points[i]) + glm::dot(lever(points[i]), lean)));
            touches[i] = stance.compressionM[i] > 0;
        }
        if (touches == before) {
            const Vec3 onGround(centreOfMassM.x, groundM, centreOfMassM.z);
            stance.body = Transform{.translation = -axisY * stance.sinkM} *
                          Transform::about(onGround, axisX, stance.noseDownDeg) *
                          Transform::about(onGround, axisZ, -stance.leftDownDeg);
            return stance;
        }
    }
    return std::nullopt;
}

} // namespace glacis
