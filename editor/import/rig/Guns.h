#pragma once

#include "editor/import/rig/NameHints.h"
#include "editor/import/rig/Tubes.h"

namespace glacis::rig {

/// An upright shape without its running gear, and what is known of it.
struct Upperworks {
    const Shape& shape;
    Bounds chassis;
    std::vector<Hint> hints = hintsOfNodes(shape.model());

    double width() const { return chassis.size().x; }
    double length() const { return chassis.size().z; }
    Hint hintOf(const Island& island) const { return hints[shape.nodeOf(island.triangles[0])]; }
};

/// A barrel with what it comes out of.
struct FoundBarrel {
    Tube tube;
    std::vector<const Island*> pieces;
    const Island* turret = nullptr; ///< The turret's shell. Null for a gun in the hull.
    bool isMounted = false;         ///< Whether its root lies in anything at all.
    double score = 0;
};

/// Whether an island has the size and the place of a turret's shell, if that faces along the frame's third axis.
bool couldBeTurret(const Upperworks& works, const Island& island, const Mat3& frame);

/// The likeliest first.
std::vector<FoundBarrel> findBarrels(const Upperworks& works);

/// The barrel's pieces, its mantlet, what sits on those, and any barrel that lies beside it.
TriangleList gunTriangles(const Upperworks& works, const FoundBarrel& barrel, const std::vector<FoundBarrel>& others);

/// On the bore, a little way behind the wall that it comes through.
Vec3 trunnionsOf(const Upperworks& works, const FoundBarrel& barrel);

/// A level frame that faces along a direction.
Mat3 levelFrame(const Vec3& direction);

} // namespace glacis::rig
