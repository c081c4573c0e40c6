#pragma once

#include "editor/import/rig/NameHints.h"
#include "editor/import/rig/Tubes.h"

namespace glacis::rig {

/// An upright shape without its running gear, and the measurements taken from it.
struct Upperworks {
    const Shape& shape;
    Bounds chassis;
    std::vector<Hint> hints = hintsOfNodes(shape.model());

    double width() const { return chassis.size().x; }
    double length() const { return chassis.size().z; }
    Hint hintOf(const Island& island) const { return hints[shape.nodeOf(island.triangles[0])]; }
};

/// A barrel and the turret or hull that it is mounted in.
struct FoundBarrel {
    Tube tube;
    std::vector<const Island*> pieces;
    const Island* turret = nullptr; ///< The turret's shell. Null for a gun in the hull.
    bool isMounted = false;         ///< Whether the barrel's root lies inside any island.
    double score = 0;
};

/// Whether an island has the size and position of a turret shell that faces along the frame's third axis.
bool couldBeTurret(const Upperworks& works, const Island& island, const Mat3& frame);

/// Returns the candidate barrels, likeliest first.
std::vector<FoundBarrel> findBarrels(const Upperworks& works);

/// Returns the triangles of the barrel, its mantlet, their attachments, and any barrel that lies beside it.
TriangleList gunTriangles(const Upperworks& works, const FoundBarrel& barrel, const std::vector<FoundBarrel>& others);

/// Returns the gun's pivot: on the bore, a little way behind the wall that the barrel comes through.
Vec3 trunnionsOf(const Upperworks& works, const FoundBarrel& barrel);

/// A level frame that faces along a direction.
Mat3 levelFrame(const Vec3& direction);

} // namespace glacis::rig
