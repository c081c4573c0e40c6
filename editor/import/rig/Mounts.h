#pragma once

#include "editor/import/rig/Turrets.h"

namespace glacis::rig {

struct FoundGun {
    TriangleList triangles;
    Vec3 trunnions{0};
    Vec3 muzzle{0};
    bool isByNameAlone = false;
    bool mayHaveTurret = false; ///< What it comes out of was taken for a casemate.
};

struct FoundTurret {
    TriangleList triangles;
    TurretAxis axis;
    bool mayBeFixed = false; ///< It is as wide as a casemate, or was welded to the hull.
};

/// A gun in a turret, a gun in the hull, or a turret with no gun.
struct Mount {
    std::optional<FoundTurret> turret;
    std::optional<FoundGun> gun;
    Vec3 direction = axisZ; ///< Of the bore.
    double score = 0;       ///< Of its barrel.

    TriangleList triangles() const;
};

/// The main one first. The shape is upright, and without its running gear.
std::vector<Mount> findMounts(const Shape& shape, const Bounds& chassis);

} // namespace glacis::rig
