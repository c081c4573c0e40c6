#include "editor/play/VehicleLook.h"

#include "editor/import/DetailLevels.h"
#include "sim/model/Drawn.h"

namespace glacis {

VehicleLook::VehicleLook(SharedVehicleType type) : type_(std::move(type)) {
    const Vehicle& vehicle = type_->vehicle;
    Model model = *vehicle.model;
    shrinkTextures(model);
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    const auto shapeOf = [&](TriangleList triangles) {
        std::ranges::sort(triangles);
        return triangles.empty() ? nullptr : withDetailLevels(modelWithOnly(model, triangles), TextureSizes::Kept);
    };
    const auto hangsFromMain = [&](const Part& part, const Part* main) {
        return main != nullptr && hangsFrom(vehicle, part.id, main->id);
    };
    TriangleList hull;
    TriangleList turret;
    TriangleList gun;
    TriangleList tracks;
    TriangleList wheels;
    for (const Part& part : vehicle.parts) {
        const TriangleList& own = drawn[part.id];
        if (own.empty()) {
            continue;
        }
        const Bounds bounds = vehicle.mesh().boundsOf(own);
        const bool turns = part.role == Role::Wheel && std::abs(bounds.size().y / bounds.size().z - 1) < 0.15;
        TriangleList& group = hangsFromMain(part, mainGun(vehicle))      ? gun
                              : hangsFromMain(part, mainTurret(vehicle)) ? turret
                              : turns                                    ? wheels
                              : part.role == Role::Track                 ? tracks
                                                                         : hull;
        group.insert(group.end(), own.begin(), own.end());
        if (&group == &wheels) {
            Wheel& wheel = wheels_.emplace_back(Wheel{shapeOf(own), bounds.centre(), bounds.size().y / 2});
            for (std::size_t i = 0; i < type_->springs[0].size(); ++i) {
                const Vec3 offM = vehicle.suspension[i].positionM - wheel.hubM;
                wheel.spring = glm::length(offM * Vec3(0.3, 1, 1)) < wheel.radiusM / 2 ? i : wheel.spring;
            }
        }
    }
    hull_ = shapeOf(hull);
    turret_ = shapeOf(turret);
    gun_ = shapeOf(gun);
    wheels.insert(wheels.end(), tracks.begin(), tracks.end());
    runningGear_ = shapeOf(wheels);
    const std::optional<TrackPath> right = TrackPath::of(*type_, false);
    if (const std::optional<TrackPath> left = TrackPath::of(*type_, true); left && right) {
        tracks_ = {*right, *left};
    } else {
        ownTracks_ = shapeOf(tracks);
    }
}

void VehicleLook::addActors(std::vector<Actor>& actors, const UnitFrame& unit, double timeS, double pixelsPerM) const {
    constexpr double linksFromPx = 120;
    constexpr double bandFromPx = 50;
    const Vehicle& vehicle = type_->vehicle;
    const UnitState& state = unit.state;
    const double lengthPx = pixelsPerM * type_->chassisM.size().z;
    const Mat4 hull = state.hull.matrix();
    const auto add = [&](const Shape& shape, const Mat4& placement) {
        if (shape) {
            actors.push_back({shape, hull * placement, false, state.wreckedAtS ? 0.22F : 1.0F});
        }
    };
    const PartTransforms posed = poseParts(vehicle, state.pose);
    add(hull_, Mat4(1));
    if (const Part* turret = mainTurret(vehicle)) {
        add(turret_, posed[turret->id].matrix());
    }
    if (const Part* gun = mainGun(vehicle)) {
        const double sinceS = std::min(timeS - state.mainWeapon().firedAtS, 10.0);
        const double recoilM = type_->chassisM.size().z * 0.045 * std::min(sinceS * 25, 1.0) * std::exp(-sinceS * 4);
        add(gun_,
            (Transform{Mat3(1), -(state.mainWeapon().bore.direction * state.hull.rotation) * std::max(recoilM, 0.0)} *
             posed[gun->id])
                .matrix());
    }
    if (lengthPx < bandFromPx || state.wreckedAtS) {
        add(runningGear_, Mat4(1));
        return;
    }
    for (const Wheel& wheel : wheels_) {
        Transform turned =
            Transform::about(wheel.hubM, axisX, glm::degrees(unit.runM[wheel.hubM.x > 0 ? 1 : 0] / wheel.radiusM));
        turned.translation.y += wheel.spring && *wheel.spring < unit.risesM.size() ? unit.risesM[*wheel.spring] : 0;
        add(wheel.shape, turned.matrix());
    }
    add(ownTracks_, Mat4(1));
    const bool hasLinks = lengthPx > linksFromPx;
    for (const TrackPath& track : tracks_) {
        for (const Mat4& piece :
             track.pieces(unit.risesM, hasLinks ? std::optional(unit.runM[track.isLeft() ? 1 : 0]) : std::nullopt)) {
            add(trackPieceModel(hasLinks), piece);
        }
    }
}

void addLooks(VehicleLooks& looks, const World& world) {
    for (const Tank& tank : world.tanks()) {
        if (!looks.contains(tank.type.get())) {
            looks[tank.type.get()] = std::make_shared<const VehicleLook>(tank.type);
        }
    }
}

} // namespace glacis
