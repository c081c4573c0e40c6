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
        void setMotion(const Motion& motion) const;
        void push(const Vec3& impulseNs, const Vec3& atM) const;
        /// A push with a limited effect. A vehicle's full weight would shoot a light prop away before the ground held
        /// it.
        void pushGently(const Vec3& impulseNs, const Vec3& atM) const;
        /// Widens a convex body to take in these points.
        void grow(std::span<const Vec3> pointsM) const;
        void setMass(double massKg, const Vec3& gyrationM2) const;
        /// A driven body never sleeps, and gets its gravity from its `Chassis` and not from Bullet.
        void setDriven(bool isDriven) const;
        /// A hull that is known to be clear of the ground need not be tested against it.
        void setMeetsGround(bool meets) const;
        bool isAwake() const;

    private:
        friend Physics;
        btRigidBody* body_ = nullptr;
    };
    enum class Kind : std::uint8_t { Vehicle, Prop };
    struct Hit {
        double share = 0; ///< How far along the segment it is, from 0 to 1.
        Vec3 normal{0};
        Body body;
    };

    /// The ground must outlive the physics.
    explicit Physics(const Terrain& ground);
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    /// A body with no mass is fixed in place. A prop starts asleep, and a vehicle starts outside the simulation.
    Body addConvex(Kind kind, std::span<const Vec3> pointsM, const Transform& pose, double massKg,
                   const Vec3& gyrationM2);
    /// The mesh must outlast the physics.
    Body addFixedMesh(const Mesh& mesh, const Transform& pose, double scale);
    std::optional<Hit> firstPropBetween(const Vec3& fromM, const Vec3& toM) const;
    /// Puts a vehicle into the simulation, or takes it out. Outside, it costs nothing and collides with nothing.
    void setSimulated(Body vehicle, bool isSimulated);
    /// Moves a body that touches nothing by one step, exactly as `step` would.
    static void coast(Motion& motion);
    void step();

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

} // namespace glacis
