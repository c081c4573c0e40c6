#pragma once

#include "sim/core/Dedupe.h"
#include "sim/model/Trial.h"
#include "sim/model/level/Objects.h"
#include "sim/world/Physics.h"

#include <deque>
#include <unordered_map>

namespace glacis {

/// A tree or a prop that something has come near.
struct PropBody {
    LevelObject object;
    const ObjectKind* kind = nullptr;
    Transform standing; ///< Where it was placed, without its scale.
    Physics::Body body; ///< A tree that topples has none, and moves as a rod hinged at its foot.
    Vec2 leansToward{0};
    double leanRad = 0;
    double fallRadS = 0;
    bool hasMoved = false;
    const Structure* structure = nullptr; ///< If set, `object` holds only the chunk and the scale.

    double scale() const { return object.instance.scale; }
    Struck what() const {
        return structure != nullptr && structure->role == Structure::Role::Building ? Struck::Building
               : kind->isTree()                                                     ? Struck::Tree
                                                                                    : Struck::Prop;
    }
    bool topples() const { return kind->anchoring == Anchoring::Topples; }
    bool isDown() const { return fallRadS > 0; }
    /// For a tree that topples: whether the hull touches its trunk, or would if another hull bent it a little more.
    bool isWithinReachOf(const Transform& hull, const Bounds& hullM) const;
    /// Takes its kind's model to where it is now.
    Mat4 placement() const;
};

/// A level's trees and props. They cost nothing until a vehicle or a shell comes near them.
class PropBodies {
public:
    struct Hit {
        PropBody* propBody = nullptr;
        double distanceM = 0;
    };

    /// All three arguments must outlive it.
    PropBodies(const Level& level, const Terrain& ground, Physics& physics);

    /// The trees and props within reach of a point on the map. Props among them are given rigid bodies.
    std::vector<PropBody*> wakeNear(const Vec2& atM, double reachM);
    /// The trees and props on a ray, the nearest first.
    std::vector<Hit> onRay(const Ray& ray, double reachM);

    /// Slows a hull that has run into a tree, and bends the tree. Returns whether it began to lean in this call.
    bool bend(PropBody& propBody, Motion& hull, const Bounds& hullM, double massKg);
    void strike(PropBody& propBody, const Vec3& atM, const Vec3& impulseNs);
    /// Returns those that have come down on the ground in this step.
    std::vector<const PropBody*> step();

    const std::vector<PropBody*>& loose() const { return loose_; }
    const std::vector<PropBody*>& moved() const { return moved_; }

private:
    struct Falling {
        PropBody* propBody = nullptr;
        double heightM = 0;
        double restsAtRad = 0;
    };

    void fell(PropBody& propBody, double fallRadS);
    std::vector<PropBody*> within(const Vec2& lowM, const Vec2& highM);
    void load(GridPoint place);
    void giveBody(PropBody& propBody);
    void noteMoved(PropBody& propBody);

    const Level& level_;
    const Terrain& ground_;
    Physics& physics_;
    double overhangM_ = 0;          ///< How far a prop may reach out of its chunk.
    Raster<std::uint8_t> isLoaded_; ///< For each chunk.
    std::deque<PropBody> propBodies_;
    struct CellHash {
        std::size_t operator()(GridPoint cell) const { return hashOf(cell); }
    };
    std::unordered_map<GridPoint, std::vector<PropBody*>, CellHash> cells_;
    std::vector<PropBody*> loose_;
    std::vector<Falling> falling_;
    std::vector<PropBody*> moved_;
};

} // namespace glacis
