#include "editor/import/rig/FoundRig.h"
#include "sim/core/Text.h"
#include "sim/model/Rig.h"

#include <algorithm>
#include <map>

namespace glacis::rig {
namespace {

constexpr int pointsWithoutWheels = 5;

double scaleOf(const Mat4& placement) {
    return glm::length(Vec3(placement[0]));
}

double restAngleDeg(double radians) {
    const double degrees = std::round(glm::degrees(radians) * 10) / 10;
    return std::abs(degrees) < 1 ? 0 : degrees;
}

class RigWriter {
public:
    RigWriter(Vehicle& vehicle, const Mat4& placement) : vehicle_(vehicle), placement_(placement) {}

    void addMount(const Mount& mount) {
        const Vec3 facing =
            mount.gun && !mount.gun->isByNameAlone ? glm::normalize(Mat3(placement_) * mount.direction) : axisZ;
        PartId carrier = vehicle_.root();
        if (mount.turret) {
            Part& turret = addPart("Turret", Role::Turret, carrier, mount.turret->triangles, mount.turret->axis.foot);
            turret.joint.restDeg = restYawDeg(facing);
            carrier = turret.id;
            if (mount.turret->mayBeFixed) {
                doubt(fmt::format("\"{}\" may be a fixed casemate. If it is, give it the role Hull", turret.name),
                      mount.turret->triangles);
            }
            if (!mount.gun) {
                doubt(fmt::format("No gun was found on \"{}\"", turret.name), mount.turret->triangles);
            }
        }
        if (mount.gun) {
            Part& gun = addPart("Gun", Role::Gun, carrier, mount.gun->triangles, mount.gun->trunnions);
            gun.joint.restDeg = restPitchDeg(facing);
            gun.joint.maxDeg = std::max(gun.joint.maxDeg, gun.joint.restDeg);
            gun.muzzleM = place(mount.gun->muzzle);
            if (mount.gun->mayHaveTurret) {
                doubt("The gun seems to be in a fixed casemate. If that is a turret, select it and make it one",
                      mount.gun->triangles);
            }
            if (mount.gun->isByNameAlone) {
                const Bounds bounds = vehicle_.mesh().boundsOf(mount.gun->triangles);
                gun.muzzleM = tidied({bounds.centre().x, bounds.centre().y, bounds.max.z});
                doubt("The gun was found by its name alone, and does not look like one", mount.gun->triangles);
            }
        }
    }

    void addWheels(std::vector<FoundWheel> wheels) {
        constexpr std::array kindNames{"road wheel", "end wheel", "return roller"};
        std::ranges::stable_sort(wheels, {}, [&](const FoundWheel& wheel) {
            return std::tuple(!wheel.spans && place(wheel.hub).x < 0, wheel.kind, -place(wheel.hub).z);
        });
        for (const FoundWheel& wheel : wheels) {
            const std::string side = wheel.spans ? "" : place(wheel.hub).x > 0 ? "Left " : "Right ";
            const std::string name = capitalised(side + kindNames[static_cast<std::size_t>(wheel.kind)]);
            addPart(name, Role::Wheel, vehicle_.root(), wheel.triangles, wheel.hub, Numbering::Always);
        }
    }

    void addTracks(const std::array<FoundTrack, 2>& tracks) {
        for (const std::size_t side : {0U, 1U}) {
            const FoundTrack& track = tracks[placement_[0].x > 0 ? side : 1 - side];
            const std::string name = side == 0 ? "Left track" : "Right track";
            const Bounds bounds = track.bounds.transformed(placement_);
            if (!track.triangles.empty()) {
                addPart(name, Role::Track, vehicle_.root(), track.triangles, track.bounds.centre());
            }
            if (!bounds.empty() && findByName(vehicle_.boxes, name) == nullptr) {
                vehicle_.boxes.push_back({.id = vehicle_.newId<Box>(),
                                          .name = name,
                                          .part = vehicle_.root(),
                                          .centreM = tidied(bounds.centre()),
                                          .sizeM = glm::max(tidied(bounds.size()), 0.001)});
            }
        }
    }

    void ignore(const std::string& name, const TriangleList& triangles, std::string_view remark) {
        if (!triangles.empty()) {
            addPart(name, Role::Ignored, vehicle_.root(), triangles, Vec3(0)).pivotM = Vec3(0);
            doubt(fmt::format("Ignored {}: {}", remark, counted(triangles.size(), "triangle")), triangles);
        }
    }

    void doubt(std::string message, const TriangleList& triangles) {
        vehicle_.source.warnings.push_back({WarningKind::Rig, std::move(message), vehicle_.mesh().boundsOf(triangles)});
    }

private:
    enum class Numbering : std::uint8_t { FromTheSecond, Always };

    Vec3 place(const Vec3& point) const { return tidied(transformed(placement_, point)); }

    Part& addPart(const std::string& name, Role role, PartId parent, const TriangleList& triangles, const Vec3& pivot,
                  Numbering numbering = Numbering::FromTheSecond) {
        const int number = ++timesNamed_[name];
        Part& part = vehicle_.parts.emplace_back(
            Part{.id = vehicle_.newId<Part>(),
                 .name = number > 1 || numbering == Numbering::Always ? fmt::format("{} {}", name, number) : name,
                 .role = role,
                 .parent = parent,
                 .pivotM = place(pivot),
                 .joint = defaultJoint(role)});
        for (const TriangleNumber triangle : triangles) {
            vehicle_.trianglePart.set(triangle, part.id);
        }
        return part;
    }

    Vehicle& vehicle_;
    Mat4 placement_;
    std::map<std::string, int> timesNamed_;
};

std::vector<SuspensionPoint> pointsAtWheels(const FoundRig& rig, const Mat4& placement) {
    std::vector<SuspensionPoint> points;
    for (const FoundWheel& wheel : rig.wheels) {
        const double inset = rig.chassis.size().x * 0.09;
        for (const double x :
             wheel.spans ? std::vector{wheel.across.min + inset, wheel.across.max - inset} : std::vector{wheel.hub.x}) {
            if (wheel.kind == WheelKind::Road) {
                points.push_back(suspensionPointAt(transformed(placement, {x, wheel.hub.y, wheel.hub.z}),
                                                   wheel.radius * scaleOf(placement)));
            }
        }
    }
    // A wheel that was missed on one side, as under a mirror modifier, stands opposite one that was found.
    const auto leftCount = static_cast<std::size_t>(std::ranges::count_if(points, &SuspensionPoint::isLeft));
    if (leftCount * 2 != points.size()) {
        for (SuspensionPoint twin : std::vector(points)) {
            twin.positionM.x *= -1;
            const auto isThere = [&](const SuspensionPoint& other) {
                return other.isLeft() == twin.isLeft() &&
                       std::abs(other.positionM.z - twin.positionM.z) < twin.radiusM * 0.7;
            };
            if (std::ranges::none_of(points, isThere)) {
                points.push_back(twin);
            }
        }
    }
    return points;
}

} // namespace

double restYawDeg(const Vec3& direction) {
    return restAngleDeg(std::atan2(-direction.x, direction.z));
}

double restPitchDeg(const Vec3& direction) {
    return restAngleDeg(std::asin(std::clamp(direction.y, -1.0, 1.0)));
}

SuspensionPoint suspensionPointAt(const Vec3& hubM, double radiusM) {
    const Vec3 sizesM =
        glm::max(tidied(Vec3(radiusM, Vec2(2, 1) * std::min(radiusM * 0.6, SuspensionPoint{}.sagM))), 0.001);
    return {.positionM = tidied(hubM), .radiusM = sizesM.x, .travelM = sizesM.y, .sagM = sizesM.z};
}

void applySuspension(Vehicle& vehicle, const FoundRig& rig, const Mat4& placement) {
    const ImportWarning noWheels{WarningKind::Rig,
                                 "No road wheels were found, so five suspension points a side were spaced evenly"};
    std::erase(vehicle.source.warnings, noWheels);
    std::vector<SuspensionPoint> points = pointsAtWheels(rig, placement);
    if (points.empty()) {
        vehicle.source.warnings.push_back(noWheels);
        const Bounds chassis = rig.chassis.transformed(placement);
        const Bounds track = rig.tracks[0].bounds.transformed(placement);
        const Bounds& run = track.empty() ? chassis : track;
        const double x = track.empty() ? chassis.size().x * 0.4 : std::abs(track.centre().x);
        const double radiusM = std::max(run.size().z, chassis.size().x) * 0.06;
        for (int i = 0; i < pointsWithoutWheels * 2; ++i) {
            const double along = static_cast<double>(i % pointsWithoutWheels) / (pointsWithoutWheels - 1) - 0.5;
            points.push_back(suspensionPointAt({i < pointsWithoutWheels ? x : -x, chassis.min.y + radiusM,
                                                run.centre().z + along * run.size().z * 0.62},
                                               radiusM));
        }
    }
    std::ranges::sort(points, {},
                      [](const SuspensionPoint& point) { return std::pair(!point.isLeft(), -point.positionM.z); });
    for (SuspensionPoint& point : points) {
        point.id = vehicle.newId<SuspensionPoint>();
    }
    vehicle.suspension = std::move(points);
}

void applyRig(Vehicle& vehicle, const FoundRig& rig, const Mat4& placement) {
    vehicle.parts.resize(1);
    vehicle.trianglePart = {vehicle.mesh().triangles.size(), vehicle.root()};
    vehicle.pose = {};
    std::erase_if(vehicle.boxes, [](const Box& box) { return box.kind == BoxKind::Track; });
    RigWriter writer(vehicle, placement);
    for (const Mount& mount : rig.mounts) {
        writer.addMount(mount);
    }
    writer.addTracks(rig.tracks);
    writer.addWheels(rig.wheels);
    writer.ignore("Outline shell", rig.outline, "an outline shell round the model");
    writer.ignore("Helper meshes", rig.helpers, "what is named as a collision mesh or a coarser detail level");
    writer.ignore("Stray objects", rig.strays, "what lies apart from the vehicle");

    applySuspension(vehicle, rig, placement);
}

} // namespace glacis::rig
