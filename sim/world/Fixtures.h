#pragma once

#include "sim/model/level/Objects.h"
#include "sim/world/Physics.h"

#include <deque>
#include <set>

namespace glacis {

/// A tree or a prop that something has come near.
struct Fixture {
    LevelObject object;
    const ObjectKind* kind = nullptr;
    Transform standing; ///< Without its scale.
    Physics::Body body; ///< One that topples has none: it is a rod that is hinged at its foot.
    Vec2 leansToward{0};
    double leanRad = 0;
    double fallRadS = 0;
    bool hasMoved = false;

    double scale() const { return object.planted.scale; }
    bool topples() const { return kind->anchoring == Anchoring::Topples; }
    bool isDown() const { return fallRadS > 0; }
    /// Takes its kind's model to where it is now.
    Mat4 placement() const;
};

/// A level's trees and props. They cost nothing until a vehicle or a shell comes near them.
class Fixtures {
public:
    struct Hit {
        Fixture* fixture = nullptr;
        double distanceM = 0;
    };

    /// All three must outlast it.
    Fixtures(const Level& level, const Terrain& ground, Physics& physics);

    /// Those within reach of a point on the map. Props among them are given their bodies.
    std::vector<Fixture*> wakeNear(const Vec2& atM, double reachM);
    /// The nearest first.
    std::vector<Hit> onRay(const Ray& ray, double reachM);

    /// One that topples resists a hull that has run into it, and gives way. Says whether it began to lean now.
    bool bend(Fixture& fixture, Motion& hull, const Bounds& hullM, double massKg);
    void strike(Fixture& fixture, const Vec3& atM, const Vec3& impulseNs);
    /// Returns those that have come down on the ground in this step.
    std::vector<const Fixture*> step();

    const std::vector<Fixture*>& moved() const { return moved_; }

private:
    std::vector<Fixture*> within(const Vec2& lowM, const Vec2& highM);
    void load(GridPoint place);
    void giveBody(Fixture& fixture);
    void noteMoved(Fixture& fixture);

    const Level& level_;
    const Terrain& ground_;
    Physics& physics_;
    double overhangM_ = 0; ///< How far one may reach out of its chunk.
    std::set<GridPoint> loaded_;
    std::deque<Fixture> fixtures_;
    std::map<GridPoint, std::vector<Fixture*>> cells_;
    std::vector<Fixture*> loose_;
    std::vector<Fixture*> falling_;
    std::vector<Fixture*> moved_;
};

} // namespace glacis
