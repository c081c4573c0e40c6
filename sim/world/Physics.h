#pragma once

#include "sim/world/Chassis.h"

class btRigidBody;

namespace glacis {

/// Rigid bodies and their contacts with each other and with the ground.  It hides Bullet from the rest.
class Physics {
public:
    /// A handle, which lasts as long as the physics does.
    class Body {
    public:
        Body() = default;
        explicit Body(btRigidBody* body) : body_(body) {}

        explicit operator bool() const { return body_ != nullptr; }
        Motion motion() const;
        void setVelocities(const Motion& motion) const;
        void moveTo(const Transform& pose) const;
        void push(const Vec3& impulseNs, const Vec3& atM) const;
        /// For the load of a vehicle, which would shoot a light thing away before the ground could hold it.
        void pushGently(const Vec3& impulseNs, const Vec3& atM) const;
        /// Only for a convex one, which then takes in the points too.
        void grow(std::span<const Vec3> pointsM) const;
        void setMass(double massKg, const Vec3& gyrationM2) const;
        /// A driven body never sleeps, and gets its gravity from its `Chassis` and not from Bullet.
        void setDriven(bool isDriven) const;
        /// A hull that is known to be clear of the ground need not be tested against it.
        void setMeetsGround(bool meets) const;
        bool isAwake() const;

    private:
        btRigidBody* body_ = nullptr;
    };
    enum class Kind : std::uint8_t { Vehicle, Prop };
    struct Hit {
        double share = 0; ///< Of the way along.
        Vec3 normal{0};
        Body body;
    };

    /// The ground must outlast it.
    explicit Physics(const Terrain& ground);
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    /// A body with no mass is fixed in place. A prop starts asleep.
    Body addConvex(Kind kind, std::span<const Vec3> pointsM, const Transform& pose, double massKg,
                   const Vec3& gyrationM2);
    /// The mesh must outlast the physics.
    Body addFixedMesh(const Mesh& mesh, const Transform& pose, double scale);
    std::optional<Hit> firstPropBetween(const Vec3& fromM, const Vec3& toM) const;
    void step();

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

} // namespace glacis
