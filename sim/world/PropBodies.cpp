#include "sim/world/PropBodies.h"

#include <glm/gtc/matrix_transform.hpp>

namespace glacis {
namespace {

constexpr double propCellM = 16;

double reachOf(const PropBody& propBody) {
    const Bounds solid = solidOf(*propBody.kind);
    const Vec3 farthestM = glm::max(solid.max, -solid.min);
    const bool isTilted = propBody.standing.rotation[1] != axisY;
    return (isTilted ? glm::length(farthestM) : glm::length(onMap(farthestM))) * propBody.scale();
}

/// A fence's panel falls on its face, whichever way it is pushed.
Vec2 wayToFall(const PropBody& propBody, const Vec2& push) {
    const Vec2 across = onMap(propBody.standing.rotation[0]);
    const bool isPanel = propBody.structure != nullptr && propBody.structure->role == Structure::Role::Fence;
    return !isPanel ? push : glm::dot(push, across) < 0 ? -across : across;
}

/// The height at which a hull pushes a trunk.
constexpr double pushHeightM = 1.2;

struct TrunkContact {
    double radiusM = 0;
    Vec3 localM{0}; ///< From the middle of the hull, along its axes.
    Vec3 depthM{0}; ///< They touch where all three are above 0.
};

TrunkContact trunkContact(const PropBody& tree, const Transform& hull, const Bounds& hullM) {
    const double radiusM = std::min(tree.kind->trunkRadiusM * tree.scale(), 2.0);
    const Vec3 trunkM =
        tree.standing.translation + atHeight(tree.leansToward * std::tan(tree.leanRad) * pushHeightM, pushHeightM);
    const Vec3 localM = (trunkM - hull.translation) * hull.rotation - hullM.centre();
    return {radiusM, localM, hullM.size() / 2.0 + Vec3(radiusM, 1, radiusM) - glm::abs(localM)};
}

} // namespace

bool PropBody::isWithinReachOf(const Transform& hull, const Bounds& hullM) const {
    // A trunk moves less than this before it breaks.
    constexpr double mostBendM = 0.6;
    return !isDown() && smallest(trunkContact(*this, hull, hullM).depthM) > -mostBendM;
}

Mat4 PropBody::placement() const {
    Transform pose = standing;
    if (body && kind->anchoring == Anchoring::Loose) {
        pose = body.motion().pose * Transform{Mat3(1), -solidOf(*kind).centre() * scale()};
    } else if (leanRad > 0) {
        pose.rotation =
            rotationAbout(glm::cross(axisY, atHeight(leansToward, 0)), glm::degrees(leanRad)) * pose.rotation;
    }
    return glm::scale(pose.matrix(), Vec3(scale()));
}

PropBodies::PropBodies(const Level& level, const Terrain& ground, Physics& physics)
    : level_(level), ground_(ground), physics_(physics), overhangM_(ground.structureReachM),
      isLoaded_(ground.chunks.bounds()) {
    for (const ObjectKind& kind : level.kinds) {
        overhangM_ = std::max(std::min(glm::length(onMap(solidOf(kind).size())) * 2, 500.0), overhangM_);
    }
}

void PropBodies::load(GridPoint place) {
    const Chunk* chunk = std::exchange(isLoaded_[place], 1) == 0 ? ground_.chunks.at(place).get() : nullptr;
    if (chunk == nullptr) {
        return;
    }
    const auto add = [this](const PropBody& made) {
        PropBody& propBody = propBodies_.emplace_back(made);
        const Vec2 atM = onMap(made.standing.translation);
        const double reachM = std::min(reachOf(propBody), made.structure != nullptr ? overhangM_ : 500.0);
        GridRect{roundedDown((atM - reachM) / propCellM), roundedDown((atM + reachM) / propCellM)}.forEach(
            [&](GridPoint cell) { cells_[cell].push_back(&propBody); });
    };
    for (const PropInstance& instance : chunk->objects()) {
        if (const ObjectKind* kind = findById(level_.kinds, instance.kind)) {
            add({{place, instance},
                 kind,
                 {rotationToHeading(instance.headingDeg), positionOf(ground_, {place, instance})}});
        }
    }
    for (const Structure& structure : chunk->solids()) {
        add({.object = {place, {.scale = static_cast<float>(structure.scale)}},
             .kind = &structure.kind,
             .standing = structure.pose,
             .structure = &structure});
    }
}

std::vector<PropBody*> PropBodies::within(const Vec2& lowM, const Vec2& highM) {
    GridRect{ground_.chunkAt(lowM - overhangM_), ground_.chunkAt(highM + overhangM_)}
        .within(ground_.chunks.bounds())
        .forEach([this](GridPoint place) { load(place); });
    std::vector<PropBody*> found;
    const auto take = [&](PropBody* propBody) {
        if (std::ranges::count(found, propBody) == 0) {
            found.push_back(propBody);
        }
    };
    GridRect{roundedDown(lowM / propCellM), roundedDown(highM / propCellM)}.forEach([&](GridPoint cell) {
        if (const auto listed = cells_.find(cell); listed != cells_.end()) {
            std::ranges::for_each(listed->second, take);
        }
    });
    // A loose prop that has moved may no longer be in the cells that list it.
    for (PropBody* propBody : loose_) {
        if (const Vec2 atM = propBody->hasMoved ? onMap(propBody->body.motion().pose.translation) : Vec2(infinity);
            glm::clamp(atM, lowM - 2.0, highM + 2.0) == atM) {
            take(propBody);
        }
    }
    return found;
}

void PropBodies::giveBody(PropBody& propBody) {
    const ObjectKind& kind = *propBody.kind;
    const double scale = propBody.scale();
    if (kind.anchoring == Anchoring::Fixed && kind.collision == CollisionShape::Mesh) {
        propBody.body = physics_.addFixedMesh(kind.shape->model.mesh, propBody.standing, scale);
        return;
    }
    const bool isLoose = kind.anchoring == Anchoring::Loose;
    const Vec3 halfM = glm::max(solidOf(kind).size() * (scale / 2), 0.02);
    const Vec3 squares = halfM * halfM;
    propBody.body = physics_.addConvex(Physics::Kind::Prop, Bounds{-halfM, halfM}.grown(-0.01).corners(),
                                       propBody.standing * Transform{Mat3(1), solidOf(kind).centre() * scale},
                                       isLoose ? kind.massKg * scale * scale * scale : 0,
                                       (squares.x + squares.y + squares.z - squares) / 3.0);
    if (isLoose) {
        loose_.push_back(&propBody);
    }
}

std::vector<PropBody*> PropBodies::wakeNear(const Vec2& atM, double reachM) {
    std::vector<PropBody*> near = within(atM - reachM, atM + reachM);
    std::erase_if(near, [&](const PropBody* propBody) {
        return propBody->isDown() || (!propBody->hasMoved && glm::distance(onMap(propBody->standing.translation), atM) >
                                                                 reachM + reachOf(*propBody));
    });
    for (PropBody* propBody : near) {
        if (!propBody->topples() && !propBody->body) {
            giveBody(*propBody);
        }
    }
    return near;
}

std::vector<PropBodies::Hit> PropBodies::onRay(const Ray& ray, double reachM) {
    std::vector<Hit> hits;
    for (PropBody* propBody :
         within(onMap(glm::min(ray.origin, ray.at(reachM))), onMap(glm::max(ray.origin, ray.at(reachM))))) {
        const Vec3 footM = propBody->standing.translation;
        if (propBody->isDown() ||
            (!propBody->hasMoved &&
             std::abs(glm::dot(footM - ray.origin, Vec3(-ray.direction.z, 0, ray.direction.x))) > reachOf(*propBody))) {
            continue;
        }
        std::optional<double> distanceM;
        if (const Mat4 placement = propBody->placement(); propBody->kind->collision == CollisionShape::Mesh) {
            distanceM = distanceToModel(*propBody->kind->shape, placement, ray);
        } else if (const Mat4 inverse = glm::inverse(placement);
                   const std::optional<Passage> passage = passageThrough(
                       solidOf(*propBody->kind), {transformed(inverse, ray.origin), Mat3(inverse) * ray.direction})) {
            distanceM = passage->enterM;
        }
        if (distanceM && *distanceM >= 0 && *distanceM <= reachM) {
            hits.push_back({propBody, *distanceM});
        }
    }
    std::ranges::stable_sort(hits, {}, &Hit::distanceM);
    return hits;
}

void PropBodies::noteMoved(PropBody& propBody) {
    if (!std::exchange(propBody.hasMoved, true)) {
        moved_.push_back(&propBody);
    }
}

void PropBodies::fell(PropBody& propBody, double fallRadS) {
    const double heightM = std::max(propBody.kind->shape->boundsM.max.y * propBody.scale(), 0.5);
    const Vec3 footM = propBody.standing.translation;
    const double groundM = heightAt(ground_, onMap(footM) + propBody.leansToward * heightM * 0.6).value_or(footM.y);
    propBody.fallRadS = fallRadS;
    falling_.push_back({&propBody, heightM, glm::radians(84.0) - std::atan2(groundM - footM.y, heightM * 0.6)});
}

bool PropBodies::bend(PropBody& propBody, Motion& hull, const Bounds& hullM, double massKg) {
    constexpr double rootsNPerM2 = 8e5; // Of the trunk's radius, squared.
    constexpr double breaksAtRad = 0.45;
    const auto [radiusM, localM, depthM] = trunkContact(propBody, hull.pose, hullM);
    if (propBody.isDown() || smallest(depthM) <= 0) {
        return false;
    }
    const int axis = depthM.x < depthM.z ? 0 : 2;
    const Vec2 away = glm::normalize(onMap(hull.pose.rotation[axis]) * (localM[axis] < 0 ? -1.0 : 1.0) + 1e-9);
    const double closingMps = glm::dot(onMap(hull.velocityMps), away);
    const double mostMps = rootsNPerM2 * radiusM * radiusM / massKg * stepS;
    hull.velocityMps -= atHeight(away * std::clamp(closingMps, 0.0, mostMps), 0);
    const bool begins = !propBody.hasMoved;
    noteMoved(propBody);
    propBody.leansToward = begins ? wayToFall(propBody, away) : propBody.leansToward;
    propBody.leanRad += std::min(depthM[axis] / pushHeightM, 0.1);
    if (propBody.leanRad > breaksAtRad) {
        fell(propBody, 0.4 + std::max(closingMps, 0.0) * 0.1);
    }
    return begins;
}

void PropBodies::strike(PropBody& propBody, const Vec3& atM, const Vec3& impulseNs) {
    if (propBody.topples()) {
        propBody.leansToward = wayToFall(propBody, glm::normalize(onMap(impulseNs) + 1e-9));
        noteMoved(propBody);
        fell(propBody, 0.3);
    } else if (propBody.kind->anchoring == Anchoring::Loose) {
        // A shell goes through a light thing, and leaves only some of its momentum in it.
        constexpr double fastestMps = 14;
        wakeNear(onMap(atM), 40);
        const double sizeNs =
            std::min(glm::length(impulseNs), fastestMps * propBody.kind->massKg * std::pow(propBody.scale(), 3));
        propBody.body.push((glm::normalize(impulseNs) + axisY * 0.5) * sizeNs,
                           glm::mix(atM, propBody.body.motion().pose.translation, 0.7));
    }
}

std::vector<const PropBody*> PropBodies::step() {
    for (PropBody* propBody : loose_) {
        if (propBody->body.isAwake()) {
            noteMoved(*propBody);
        }
    }
    std::vector<const PropBody*> landed;
    std::erase_if(falling_, [&](const Falling& falling) {
        const auto [propBody, heightM, restsAtRad] = falling;
        propBody->fallRadS += 1.5 * standardGravityMps2 / heightM * std::sin(propBody->leanRad) * stepS;
        propBody->leanRad = std::min(propBody->leanRad + propBody->fallRadS * stepS, restsAtRad);
        if (propBody->leanRad >= restsAtRad) {
            landed.push_back(propBody);
        }
        return propBody->leanRad >= restsAtRad;
    });
    return landed;
}

} // namespace glacis
