#include "editor/play/VehicleLook.h"

#include "editor/import/DetailLevels.h"
#include "sim/model/Drawn.h"

namespace glacis {
namespace {

constexpr float wreckBrightness = 0.22F;

/// The turret or the gun that a part is, or is fixed to, or null.
const Part* mountOf(const Vehicle& vehicle, const Part* part) {
    while (part != nullptr && part->role != Role::Turret && part->role != Role::Gun) {
        part = findById(vehicle.parts, part->parent);
    }
    return part;
}

/// A thrown turret goes up, turns over, and comes down on its roof beside the hull.
Transform flightOfTurret(const VehicleType& type, const Part& turret, double sinceS) {
    constexpr double flightS = 2.2;
    const double share = std::min(sinceS / flightS, 1.0);
    const Vec3 middleM(turret.pivotM.x, (turret.pivotM.y + type.bodyM.max.y) / 2, turret.pivotM.z);
    const double dropM = middleM.y - type.chassisM.min.y - (type.bodyM.max.y - middleM.y);
    const double riseM = standardGravityMps2 / 2 * flightS * flightS * share * (1 - share) - dropM * share;
    return Transform{Mat3(1), Vec3(type.chassisM.size().x * 1.25 * share, riseM, -share)} *
           Transform::about(middleM, axisY, 50 * share) * Transform::about(middleM, axisZ, -172 * share);
}

} // namespace

VehicleLook::VehicleLook(SharedVehicleType type) : type_(std::move(type)) {
    const Vehicle& vehicle = type_->vehicle;
    Model model = *vehicle.model;
    shrinkTextures(model);
    const IdTable<Part, TriangleList> drawn = drawnTriangles(vehicle);
    const auto shapeOf = [&](TriangleList triangles) {
        std::ranges::sort(triangles);
        return triangles.empty() ? nullptr : withDetailLevels(modelWithOnly(model, triangles), TextureSizes::Kept);
    };
    TriangleList hull;
    std::map<PartId, TriangleList> mounts;
    TriangleList tracks;
    TriangleList wheels;
    for (const Part& part : vehicle.parts) {
        const TriangleList& own = drawn[part.id];
        if (own.empty()) {
            continue;
        }
        const Bounds bounds = vehicle.mesh().boundsOf(own);
        const bool turns = part.role == Role::Wheel && std::abs(bounds.size().y / bounds.size().z - 1) < 0.15;
        const Part* mount = mountOf(vehicle, &part);
        TriangleList& group = mount != nullptr           ? mounts[mount->id]
                              : turns                    ? wheels
                              : part.role == Role::Track ? tracks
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
    for (const auto& [part, triangles] : mounts) {
        mounts_[part] = shapeOf(triangles);
    }
    wheels.insert(wheels.end(), tracks.begin(), tracks.end());
    runningGear_ = shapeOf(wheels);
    const std::optional<TrackPath> right = TrackPath::of(*type_, false);
    if (const std::optional<TrackPath> left = TrackPath::of(*type_, true); left && right) {
        tracks_ = {*right, *left};
    } else {
        ownTracks_ = shapeOf(tracks);
    }
}

/// The tile again, a little larger, so that it covers the sound one.
const VehicleLook::Shape& VehicleLook::spentTile(TileId tile) const {
    Shape& shape = spentTiles_[tile];
    if (!shape) {
        TriangleList triangles;
        for (const auto& [number, own] : type_->atRest->tiles()) {
            if (own == tile) {
                triangles.push_back(number);
            }
        }
        std::ranges::sort(triangles);
        Model model = modelWithOnly(*type_->vehicle.model, triangles);
        model.textures.clear();
        std::ranges::fill(model.appearances,
                          Appearance{.name = "Soot", .colour = {0.014, 0.011, 0.01}, .roughness = 1});
        const glm::vec3 centreM = model.mesh.bounds().centre();
        for (std::size_t i = 0; i < model.mesh.positions.size(); ++i) {
            model.mesh.positions[i] += (model.mesh.positions[i] - centreM) * 0.04F + model.mesh.normals[i] * 0.012F;
        }
        shape = withDetailLevels(std::move(model));
    }
    return shape;
}

void VehicleLook::addMounts(std::vector<Actor>& actors, const UnitState& state, double timeS) const {
    const Vehicle& vehicle = type_->vehicle;
    PartTransforms posed = poseParts(vehicle, state.pose);
    const Part* turret = mainTurret(vehicle);
    const double thrownS = timeS - state.damage->turretThrownAtS.value_or(infinity);
    for (const Part& part : vehicle.parts) {
        if (const std::optional<std::size_t> number =
                part.role == Role::Gun ? weaponOn(vehicle, part.id) : std::nullopt) {
            const WeaponState& weapon = state.weapons[*number];
            const double sinceS = std::min(timeS - weapon.firedAtS, 10.0);
            const double recoilM =
                type_->mounts[*number].barrelM * 0.08 * std::min(sinceS * 25, 1.0) * std::exp(-sinceS * 4);
            posed[part.id].translation -= weapon.bore.direction * state.hull.rotation * std::max(recoilM, 0.0);
        }
        if (turret != nullptr && thrownS > 0 && hangsFrom(vehicle, part.id, turret->id)) {
            posed[part.id] = flightOfTurret(*type_, *turret, thrownS) * posed[part.id];
        }
    }
    for (const auto& [part, shape] : mounts_) {
        actors.push_back(
            {shape, (state.hull * posed[part]).matrix(), false, state.wreckedAtS ? wreckBrightness : 1.0F});
    }
    for (const TileId tile : state.damage->condition.spentTiles) {
        actors.push_back({spentTile(tile), (state.hull * posed[vehicle.trianglePart[tile]]).matrix()});
    }
}

void VehicleLook::addActors(std::vector<Actor>& actors, const UnitFrame& unit, double timeS, double pixelsPerM) const {
    constexpr double linksFromPx = 120;
    constexpr double bandFromPx = 50;
    const UnitState& state = unit.state;
    const double lengthPx = pixelsPerM * type_->chassisM.size().z;
    const Mat4 hull = state.hull.matrix();
    const auto add = [&](const Shape& shape, const Mat4& placement) {
        if (shape) {
            actors.push_back({shape, hull * placement, false, state.wreckedAtS ? wreckBrightness : 1.0F});
        }
    };
    add(hull_, Mat4(1));
    addMounts(actors, state, timeS);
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
