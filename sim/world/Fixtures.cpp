#include "sim/world/Fixtures.h"

#include <glm/gtc/matrix_transform.hpp>

namespace glacis {
namespace {

constexpr double fixtureCellM = 16;

/// What collides, in the kind's own space.
Bounds solidOf(const ObjectKind& kind) {
    const Bounds& whole = kind.shape->boundsM;
    return kind.collision != CollisionShape::Trunk ? whole
                                                   : Bounds{atHeight(Vec2(-kind.trunkRadiusM), whole.min.y),
                                                            atHeight(Vec2(kind.trunkRadiusM), whole.max.y * 0.7)};
}

double reachOf(const Fixture& fixture) {
    const Bounds solid = solidOf(*fixture.kind);
    return glm::length(glm::max(onMap(solid.max), -onMap(solid.min))) * fixture.scale();
}

} // namespace

Mat4 Fixture::placement() const {
    Transform pose = standing;
    if (body && kind->anchoring == Anchoring::Loose) {
        pose = body.motion().pose * Transform{Mat3(1), -solidOf(*kind).centre() * scale()};
    } else if (leanRad > 0) {
        pose.rotation =
            rotationAbout(glm::cross(axisY, atHeight(leansToward, 0)), glm::degrees(leanRad)) * pose.rotation;
    }
    return glm::scale(pose.matrix(), Vec3(scale()));
}

Fixtures::Fixtures(const Level& level, const Terrain& ground, Physics& physics)
    : level_(level), ground_(ground), physics_(physics) {
    for (const ObjectKind& kind : level.kinds) {
        overhangM_ = std::clamp(glm::length(onMap(solidOf(kind).size())) * 2, overhangM_, 500.0);
    }
}

void Fixtures::load(GridPoint place) {
    const SharedChunk& chunk = ground_.chunks.at(place);
    if (!chunk || !chunk->planted || !loaded_.insert(place).second) {
        return;
    }
    for (const Planted& planted : chunk->objects()) {
        if (const ObjectKind* kind = findById(level_.kinds, planted.kind)) {
            const LevelObject object{place, planted};
            Fixture& fixture = fixtures_.emplace_back(
                Fixture{object, kind, {rotationToHeading(planted.headingDeg), positionOf(ground_, object)}});
            const Vec2 atM = object.atM(ground_);
            const double reachM = std::min(reachOf(fixture), 500.0);
            GridRect{roundedDown((atM - reachM) / fixtureCellM), roundedDown((atM + reachM) / fixtureCellM)}.forEach(
                [&](GridPoint cell) { cells_[cell].push_back(&fixture); });
        }
    }
}

std::vector<Fixture*> Fixtures::within(const Vec2& lowM, const Vec2& highM) {
    GridRect{ground_.chunkAt(lowM - overhangM_), ground_.chunkAt(highM + overhangM_)}
        .within(ground_.chunks.bounds())
        .forEach([this](GridPoint place) { load(place); });
    std::vector<Fixture*> found;
    const auto take = [&](Fixture* fixture) {
        if (std::ranges::count(found, fixture) == 0) {
            found.push_back(fixture);
        }
    };
    GridRect{roundedDown(lowM / fixtureCellM), roundedDown(highM / fixtureCellM)}.forEach([&](GridPoint cell) {
        if (const auto listed = cells_.find(cell); listed != cells_.end()) {
            std::ranges::for_each(listed->second, take);
        }
    });
    // These have left the cells that list them.
    for (Fixture* fixture : loose_) {
        if (const Vec2 atM = fixture->hasMoved ? onMap(fixture->body.motion().pose.translation) : Vec2(infinity);
            glm::clamp(atM, lowM - 2.0, highM + 2.0) == atM) {
            take(fixture);
        }
    }
    return found;
}

void Fixtures::giveBody(Fixture& fixture) {
    const ObjectKind& kind = *fixture.kind;
    const double scale = fixture.scale();
    if (kind.anchoring == Anchoring::Fixed && kind.collision == CollisionShape::Mesh) {
        fixture.body = physics_.addFixedMesh(kind.shape->model.mesh, fixture.standing, scale);
        return;
    }
    const bool isLoose = kind.anchoring == Anchoring::Loose;
    const Vec3 halfM = glm::max(solidOf(kind).size() * (scale / 2), 0.02);
    const Vec3 squares = halfM * halfM;
    fixture.body = physics_.addConvex(Physics::Kind::Prop, Bounds{-halfM, halfM}.grown(-0.01).corners(),
                                      fixture.standing * Transform{Mat3(1), solidOf(kind).centre() * scale},
                                      isLoose ? kind.massKg * scale * scale * scale : 0,
                                      (squares.x + squares.y + squares.z - squares) / 3.0);
    if (isLoose) {
        loose_.push_back(&fixture);
    }
}

std::vector<Fixture*> Fixtures::wakeNear(const Vec2& atM, double reachM) {
    std::vector<Fixture*> near = within(atM - reachM, atM + reachM);
    std::erase_if(near, [&](const Fixture* fixture) {
        return fixture->isDown() || (!fixture->hasMoved && glm::distance(onMap(fixture->standing.translation), atM) >
                                                               reachM + reachOf(*fixture));
    });
    for (Fixture* fixture : near) {
        if (!fixture->topples() && !fixture->body) {
            giveBody(*fixture);
        }
    }
    return near;
}

std::vector<Fixtures::Hit> Fixtures::onRay(const Ray& ray, double reachM) {
    std::vector<Hit> hits;
    for (Fixture* fixture :
         within(onMap(glm::min(ray.origin, ray.at(reachM))), onMap(glm::max(ray.origin, ray.at(reachM))))) {
        const Vec3 footM = fixture->standing.translation;
        if (fixture->isDown() ||
            (!fixture->hasMoved &&
             std::abs(glm::dot(footM - ray.origin, Vec3(-ray.direction.z, 0, ray.direction.x))) > reachOf(*fixture))) {
            continue;
        }
        std::optional<double> distanceM;
        if (const Mat4 placement = fixture->placement(); fixture->kind->collision == CollisionShape::Mesh) {
            distanceM = distanceToModel(*fixture->kind->shape, placement, ray);
        } else if (const Mat4 inverse = glm::inverse(placement);
                   const std::optional<Passage> passage = passageThrough(
                       solidOf(*fixture->kind), {transformed(inverse, ray.origin), Mat3(inverse) * ray.direction})) {
            distanceM = passage->enterM;
        }
        if (distanceM && *distanceM >= 0 && *distanceM <= reachM) {
            hits.push_back({fixture, *distanceM});
        }
    }
    std::ranges::stable_sort(hits, {}, &Hit::distanceM);
    return hits;
}

void Fixtures::noteMoved(Fixture& fixture) {
    if (!std::exchange(fixture.hasMoved, true)) {
        moved_.push_back(&fixture);
    }
}

bool Fixtures::bend(Fixture& fixture, Motion& hull, const Bounds& hullM, double massKg) {
    constexpr double rootsNPerM2 = 8e5; // Of the trunk's radius, squared.
    constexpr double pushHeightM = 1.2;
    constexpr double breaksAtRad = 0.45;
    const double radiusM = std::min(fixture.kind->trunkRadiusM * fixture.scale(), 2.0);
    const Vec3 trunkM = fixture.standing.translation +
                        atHeight(fixture.leansToward * std::tan(fixture.leanRad) * pushHeightM, pushHeightM);
    const Vec3 localM = (trunkM - hull.pose.translation) * hull.pose.rotation - hullM.centre();
    const Vec3 depthM = hullM.size() / 2.0 + Vec3(radiusM, 1, radiusM) - glm::abs(localM);
    if (fixture.isDown() || smallest(depthM) <= 0) {
        return false;
    }
    const int axis = depthM.x < depthM.z ? 0 : 2;
    const Vec2 away = glm::normalize(onMap(hull.pose.rotation[axis]) * (localM[axis] < 0 ? -1.0 : 1.0) + 1e-9);
    const double closingMps = glm::dot(onMap(hull.velocityMps), away);
    const double mostMps = rootsNPerM2 * radiusM * radiusM / massKg * stepS;
    hull.velocityMps -= atHeight(away * std::clamp(closingMps, 0.0, mostMps), 0);
    const bool begins = !fixture.hasMoved;
    noteMoved(fixture);
    fixture.leansToward = begins ? away : fixture.leansToward;
    fixture.leanRad += std::min(depthM[axis] / pushHeightM, 0.1);
    if (fixture.leanRad > breaksAtRad) {
        fixture.fallRadS = 0.4 + std::max(closingMps, 0.0) * 0.1;
        falling_.push_back(&fixture);
    }
    return begins;
}

void Fixtures::strike(Fixture& fixture, const Vec3& atM, const Vec3& impulseNs) {
    if (fixture.topples()) {
        fixture.leansToward = glm::normalize(onMap(impulseNs) + 1e-9);
        fixture.fallRadS = 0.3;
        noteMoved(fixture);
        falling_.push_back(&fixture);
    } else if (fixture.kind->anchoring == Anchoring::Loose) {
        // A shell goes through a light thing, and leaves only some of its momentum in it.
        constexpr double fastestMps = 14;
        wakeNear(onMap(atM), 40);
        const double sizeNs =
            std::min(glm::length(impulseNs), fastestMps * fixture.kind->massKg * std::pow(fixture.scale(), 3));
        fixture.body.push((glm::normalize(impulseNs) + axisY * 0.5) * sizeNs,
                          glm::mix(atM, fixture.body.motion().pose.translation, 0.7));
    }
}

std::vector<const Fixture*> Fixtures::step() {
    for (Fixture* fixture : loose_) {
        if (fixture->body.isAwake()) {
            noteMoved(*fixture);
        }
    }
    std::vector<const Fixture*> landed;
    std::erase_if(falling_, [&](Fixture* fixture) {
        const double heightM = std::max(fixture->kind->shape->boundsM.max.y * fixture->scale(), 0.5);
        const Vec3 footM = fixture->standing.translation;
        const double groundM = heightAt(ground_, onMap(footM) + fixture->leansToward * heightM * 0.6).value_or(footM.y);
        const double restsAtRad = glm::radians(84.0) - std::atan2(groundM - footM.y, heightM * 0.6);
        fixture->fallRadS += 1.5 * standardGravityMps2 / heightM * std::sin(fixture->leanRad) * stepS;
        fixture->leanRad = std::min(fixture->leanRad + fixture->fallRadS * stepS, restsAtRad);
        if (fixture->leanRad >= restsAtRad) {
            landed.push_back(fixture);
        }
        return fixture->leanRad >= restsAtRad;
    });
    return landed;
}

} // namespace glacis
