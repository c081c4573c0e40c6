#include "sim/model/level/Earthworks.h"
#include "sim/model/level/Ground.h"
#include "sim/model/level/Masonry.h"

namespace glacis {

namespace {

Structure generated(ShapeId owner, Structure::Role role, std::string_view name, Mesh mesh, const Transform& pose) {
    auto shape = std::make_shared<DetailedModel>();
    shape->boundsM = mesh.bounds();
    shape->model = {std::move(mesh), {{std::string(name)}}, {{.name = "Masonry"}}};
    return {owner,
            role,
            {.name = std::string(name),
             .objectClass = ObjectClass::Prop,
             .anchoring = Anchoring::Fixed,
             .collision = CollisionShape::Mesh,
             .stopsShells = true,
             .shape = std::move(shape)},
            pose,
            1,
            true};
}

Structure structureOn(const Earthworks::Site& site, const Vec2& centreM) {
    const Building& building = site.building;
    const Transform upright{Mat3(1), atHeight(centreM, site.floorM)};
    if (!site.model) {
        return generated(site.owner, Structure::Role::Building, Building::noun, buildingMesh(building, centreM),
                         upright);
    }
    const double headingDeg = headingOf((building.pointsM[0] + building.pointsM[1]) / 2.0 - centreM);
    Structure made{site.owner, Structure::Role::Building, *site.model,
                   upright * Transform{rotationToHeading(headingDeg) *
                                       rotationOfAngles({building.tiltDeg.x, 0, building.tiltDeg.y})},
                   building.heightM / std::max(site.model->shape->boundsM.size().y, 1e-3)};
    made.kind.objectClass = ObjectClass::Prop;
    made.kind.anchoring = Anchoring::Fixed;
    made.kind.collision = CollisionShape::Mesh;
    made.kind.stopsShells = true;
    return made;
}

/// The pose of a mesh that runs along z between two points, and the offset to its end.
std::pair<Transform, Vec3> spanBetween(const Vec3& fromM, const Vec3& toM) {
    const Vec3 halfM = (toM - fromM) / 2.0;
    return {{rotationToHeading(headingOf(onMap(halfM))), fromM + halfM},
            {0, halfM.y, std::max(glm::length(onMap(halfM)), 0.01)}};
}

} // namespace

std::vector<Structure> buildStructures(const Terrain& terrain, GridPoint place, const HeightRaster& heightsM,
                                       const Earthworks& works, const SurfaceTable& surfaces) {
    const auto isOwn = [&](const Vec2& pointM) {
        return terrain.chunkAt(pointM) == place && heightAt(terrain, pointM);
    };
    const auto onGround = [&](const Vec2& pointM) {
        return atHeight(pointM, bilinear(heightsM, pointM / terrain.cellM - (place * terrain.tiles).vec()));
    };
    std::vector<Structure> structures;
    for (const Earthworks::Site& site : works.sites) {
        if (const Vec2 centreM = centreOf(site.building.pointsM); isOwn(centreM)) {
            structures.push_back(structureOn(site, centreM));
        }
    }
    for (int count = 0; const Strip& road : works.roads) {
        if (const auto [pose, halfM] = spanBetween(road.fromM, road.toM);
            road.isBridge && isOwn(onMap(pose.translation))) {
            // A deck is never too narrow for a tank.
            const double widthM = std::max(road.halfWidthM * 2, 5.0);
            const bool hasPier = ++count % 4 == 3 && works.isWet(onMap(pose.translation), 0);
            structures.push_back(generated(road.owner, Structure::Role::Bridge, "bridge",
                                           bridgeMesh(halfM, widthM, surfaces.type(road.surface).colour, hasPier),
                                           pose));
        }
    }
    for (const Earthworks::Panel& panel : works.panels) {
        const auto [pose, halfM] = spanBetween(onGround(panel.fromM), onGround(panel.toM));
        if (const Vec2 middleM = onMap(pose.translation);
            isOwn(middleM) && !works.isOnRoad(middleM, 0) && !works.isWet(middleM, 0)) {
            ObjectKind& kind =
                structures
                    .emplace_back(generated(panel.owner, Structure::Role::Fence, nameOf(panel.kind),
                                            fenceMesh(panel.kind, halfM, panel.heightM, panel.widthM), pose))
                    .kind;
            kind.stopsShells = panel.kind == FenceKind::Wall;
            kind.anchoring = kind.stopsShells ? Anchoring::Fixed : Anchoring::Topples;
            kind.collision = CollisionShape::Box;
            kind.trunkRadiusM = panel.kind == FenceKind::Hedge ? 0.2 : 0.1;
        }
    }
    for (const Earthworks::Member& member : works.members) {
        if (const PropInstance& instance = member.instance; isOwn(member.atM)) {
            const double footM = onGround(member.atM + Vec2(instance.footXM, instance.footZM)).y;
            structures.push_back(
                {member.owner,
                 Structure::Role::PartOfPrefab,
                 member.kind,
                 {rotationToHeading(instance.headingDeg), atHeight(member.atM, footM + instance.liftM)},
                 instance.scale});
        }
    }
    return structures;
}

} // namespace glacis
