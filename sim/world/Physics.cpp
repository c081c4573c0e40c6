#include "sim/world/Physics.h"

#include "sim/world/BulletMaths.h"

#include <LinearMath/btAabbUtil2.h>
#include <btBulletDynamicsCommon.h>

namespace glacis {
namespace {

constexpr int groundGroup = 1;
constexpr int vehicleGroup = 2;
constexpr int propGroup = 4;
constexpr int skipsGround = 1; ///< As a body's user index.

/// The terrain's own triangles, so that bodies rest on what is drawn.
class GroundShape : public btConcaveShape {
public:
    explicit GroundShape(const Terrain& ground) : ground_(ground), boundsM_(ground.boundsM().grown(1)) {
        // Not CUSTOM_CONCAVE_SHAPE_TYPE, which Bullet takes for a distance field.
        m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE;
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low, const btVector3& high) const override {
        const GridRect samples = GridRect{roundedDown(onMap(fromBullet(low)) / ground_.cellM),
                                          roundedDown(onMap(fromBullet(high)) / ground_.cellM) + GridPoint{1, 1}}
                                     .within(ground_.extent());
        if (samples.empty() || isResting_) {
            return;
        }
        const HeightRaster heights = readHeights(ground_, samples);
        const auto corner = [&](GridPoint p) { return toBullet(atHeight(p.vec() * ground_.cellM, heights[p])); };
        GridRect{samples.min, samples.max - GridPoint{1, 1}}.forEach([&](GridPoint p) {
            std::array corners{corner(p), corner({p.x, p.z + 1}), corner({p.x + 1, p.z}), corner({p.x + 1, p.z + 1})};
            const auto isLow = [&](const btVector3& point) { return point.y() < low.y(); };
            if (!std::ranges::all_of(corners, isLow) &&
                std::ranges::none_of(corners, [](const btVector3& point) { return std::isnan(point.y()); })) {
                for (const int half : {0, 1}) {
                    if (btVector3* triangle = corners.data() + half; mayTouch(triangle)) {
                        callback->processTriangle(triangle, p.x * 2 + half, p.z);
                    }
                }
            }
        });
    }
    void getAabb(const btTransform& /*pose*/, btVector3& low, btVector3& high) const override {
        low = toBullet(boundsM_.min);
        high = toBullet(boundsM_.max);
    }
    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return scaling_; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    const char* getName() const override { return "Ground"; }

    void noteStep() { ++steps_; }

    /// Names the convex body that the next triangles are for. One that is nearly still gets none in most steps, and so
    /// keeps the contacts that it has.
    void expect(const btRigidBody& body, bool hasMetGround) {
        constexpr std::uint64_t stepsBetween = 8;
        isResting_ = hasMetGround && steps_ % stepsBetween != 0 && body.getLinearVelocity().length() < 0.2 &&
                     body.getAngularVelocity().length() < 0.05;
        shape_ = static_cast<const btConvexShape*>(body.getCollisionShape());
        intoBody_ = body.getWorldTransform().inverse();
        shape_->getAabb(btTransform::getIdentity(), low_, high_);
        // Bullet keeps a contact while it is within this, and a triangle has a margin of its own.
        reachM_ = shape_->getContactBreakingThreshold(gContactBreakingThreshold) + 0.05;
    }

private:
    /// False if the body's box or the triangle's plane parts them, which is far quicker to find than their distance.
    bool mayTouch(const btVector3* triangle) const {
        const std::array own{intoBody_(triangle[0]), intoBody_(triangle[1]), intoBody_(triangle[2])};
        const btVector3 reach(reachM_, reachM_, reachM_);
        if (!TestTriangleAgainstAabb2(own.data(), low_ - reach, high_ + reach)) {
            return false;
        }
        btVector3 up = (own[1] - own[0]).cross(own[2] - own[0]).normalized();
        up *= up.dot(intoBody_.getBasis().getColumn(1)) < 0 ? -1 : 1;
        return up.dot(shape_->localGetSupportingVertex(-up) - own[0]) < reachM_;
    }

    const Terrain& ground_;
    Bounds boundsM_;
    btVector3 scaling_{1, 1, 1};
    const btConvexShape* shape_ = nullptr;
    btTransform intoBody_ = btTransform::getIdentity();
    btVector3 low_{0, 0, 0};
    btVector3 high_{0, 0, 0};
    double reachM_ = 0;
    bool isResting_ = false;
    std::uint64_t steps_ = 0;
};

void collideUnlessClear(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info) {
    const auto [first, second] = pair.m_pProxy1->m_collisionFilterGroup == groundGroup
                                     ? std::pair(pair.m_pProxy1, pair.m_pProxy0)
                                     : std::pair(pair.m_pProxy0, pair.m_pProxy1);
    if (first->m_collisionFilterGroup != groundGroup) {
        btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
        return;
    }
    auto& ground = static_cast<GroundShape&>(*static_cast<btRigidBody*>(first->m_clientObject)->getCollisionShape());
    const auto& body = *static_cast<const btRigidBody*>(second->m_clientObject);
    if (body.getUserIndex() == skipsGround) {
        // Freeing the algorithm also drops the contacts that it found last.
        if (pair.m_algorithm != nullptr) {
            pair.m_algorithm->~btCollisionAlgorithm();
            dispatcher.freeCollisionAlgorithm(std::exchange(pair.m_algorithm, nullptr));
        }
    } else if (body.isActive()) {
        ground.expect(body, pair.m_algorithm != nullptr);
        btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    }
}

} // namespace

struct Physics::Bullet {
    struct MeshShape {
        btTriangleMesh triangles;
        std::unique_ptr<btBvhTriangleMeshShape> shape;
    };

    // The world refers to the bodies and they to the shapes, so it must go first.
    std::map<const Mesh*, MeshShape> meshes;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

    btRigidBody* add(std::unique_ptr<btCollisionShape> shape, const Transform& pose, double massKg,
                     const Vec3& gyrationM2, int group) {
        btRigidBody::btRigidBodyConstructionInfo info(massKg, nullptr, shapes.emplace_back(std::move(shape)).get(),
                                                      toBullet(gyrationM2 * massKg));
        info.m_startWorldTransform = toBullet(pose);
        info.m_friction = 0.8;
        info.m_angularDamping = group == propGroup ? 0.2 : 0;
        info.m_linearSleepingThreshold = info.m_angularSleepingThreshold = 0.15;
        btRigidBody* body = bodies.emplace_back(std::make_unique<btRigidBody>(info)).get();
        body->setFlags(group == vehicleGroup ? BT_DISABLE_WORLD_GRAVITY : 0);
        body->setUserPointer(body);
        if (group != vehicleGroup) {
            world.addRigidBody(body, group, (massKg > 0 ? groundGroup : 0) | vehicleGroup | propGroup);
        }
        if (group == propGroup) {
            body->forceActivationState(ISLAND_SLEEPING);
        }
        return body;
    }
};

Motion Physics::Body::motion() const {
    return {fromBullet(body_->getWorldTransform()), fromBullet(body_->getLinearVelocity()),
            fromBullet(body_->getAngularVelocity())};
}

void Physics::Body::setVelocities(const Motion& motion) const {
    body_->setLinearVelocity(toBullet(motion.velocityMps));
    body_->setAngularVelocity(toBullet(motion.spinRadS));
}

void Physics::Body::setMotion(const Motion& motion) const {
    setVelocities(motion);
    body_->setCenterOfMassTransform(toBullet(motion.pose));
}

void Physics::Body::push(const Vec3& impulseNs, const Vec3& atM) const {
    if (!body_->isStaticObject()) {
        body_->activate();
        body_->applyImpulse(toBullet(impulseNs), toBullet(atM) - body_->getCenterOfMassPosition());
    }
}

void Physics::Body::pushGently(const Vec3& impulseNs, const Vec3& atM) const {
    constexpr double mostMps = 0.3;
    push(impulseNs * std::min(1.0, mostMps / (glm::length(impulseNs) * body_->getInvMass() + 1e-12)), atM);
}

void Physics::Body::grow(std::span<const Vec3> pointsM) const {
    auto& shape = dynamic_cast<btConvexHullShape&>(*body_->getCollisionShape());
    std::ranges::for_each(pointsM, [&](const Vec3& point) { shape.addPoint(toBullet(point)); });
}

void Physics::Body::setMass(double massKg, const Vec3& gyrationM2) const {
    body_->setMassProps(massKg, toBullet(gyrationM2 * massKg));
    body_->updateInertiaTensor();
}

void Physics::Body::setDriven(bool isDriven) const {
    body_->setGravity({0, isDriven ? 0 : -standardGravityMps2, 0});
    // A wreck skids on its tracks, and does not spin as a smooth box would.
    body_->setDamping(0, isDriven ? 0 : 0.95);
    body_->forceActivationState(isDriven ? DISABLE_DEACTIVATION : ACTIVE_TAG);
    setMeetsGround(true);
}

void Physics::Body::setMeetsGround(bool meets) const {
    body_->setUserIndex(meets ? 0 : skipsGround);
}

bool Physics::Body::isAwake() const {
    return body_->isActive() && !body_->isStaticObject();
}

Physics::Physics(const Terrain& ground) : bullet_(std::make_unique<Bullet>()) {
    bullet_->world.setGravity({0, -standardGravityMps2, 0});
    bullet_->world.setForceUpdateAllAabbs(false);
    bullet_->dispatcher.setNearCallback(collideUnlessClear);
    bullet_->add(std::make_unique<GroundShape>(ground), {}, 0, Vec3(0), groundGroup);
}

Physics::~Physics() = default;

Physics::Body Physics::addConvex(Kind kind, std::span<const Vec3> pointsM, const Transform& pose, double massKg,
                                 const Vec3& gyrationM2) {
    auto shape = std::make_unique<btConvexHullShape>();
    shape->setMargin(0.01);
    std::ranges::for_each(pointsM, [&](const Vec3& point) { shape->addPoint(toBullet(point)); });
    return Body(
        bullet_->add(std::move(shape), pose, massKg, gyrationM2, kind == Kind::Vehicle ? vehicleGroup : propGroup));
}

Physics::Body Physics::addFixedMesh(const Mesh& mesh, const Transform& pose, double scale) {
    Bullet::MeshShape& shared = bullet_->meshes[&mesh];
    if (!shared.shape) {
        for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
            const Triangle triangle = mesh.triangle(number);
            shared.triangles.addTriangle(toBullet(triangle.a), toBullet(triangle.b), toBullet(triangle.c));
        }
        shared.shape = std::make_unique<btBvhTriangleMeshShape>(&shared.triangles, false);
    }
    return Body(bullet_->add(std::make_unique<btScaledBvhTriangleMeshShape>(shared.shape.get(), toBullet(Vec3(scale))),
                             pose, 0, Vec3(0), propGroup));
}

std::optional<Physics::Hit> Physics::firstPropBetween(const Vec3& fromM, const Vec3& toM) const {
    btCollisionWorld::ClosestRayResultCallback result(toBullet(fromM), toBullet(toM));
    result.m_collisionFilterGroup = vehicleGroup;
    result.m_collisionFilterMask = propGroup;
    bullet_->world.rayTest(result.m_rayFromWorld, result.m_rayToWorld, result);
    if (!result.hasHit()) {
        return std::nullopt;
    }
    return Hit{result.m_closestHitFraction, glm::normalize(fromBullet(result.m_hitNormalWorld)),
               Body(static_cast<btRigidBody*>(result.m_collisionObject->getUserPointer()))};
}

void Physics::setSimulated(Body vehicle, bool isSimulated) {
    if (isSimulated) {
        bullet_->world.addRigidBody(vehicle.body_, vehicleGroup, groundGroup | vehicleGroup | propGroup);
    } else {
        bullet_->world.removeRigidBody(vehicle.body_);
    }
}

void Physics::coast(Motion& motion) {
    // Bullet's solver adds zero to both, which turns -0 into 0.
    motion.velocityMps += 0.0;
    motion.spinRadS += 0.0;
    btTransform next;
    btTransformUtil::integrateTransform(toBullet(motion.pose), toBullet(motion.velocityMps), toBullet(motion.spinRadS),
                                        stepS, next);
    motion.pose = fromBullet(next);
}

void Physics::step() {
    static_cast<GroundShape&>(*bullet_->shapes.front()).noteStep();
    bullet_->world.stepSimulation(stepS, 0);
}

} // namespace glacis
