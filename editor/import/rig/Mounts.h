#pragma once

#include "editor/import/rig/Turrets.h"

namespace glacis::rig {

struct FoundGun {
    TriangleList triangles;
    Vec3 trunnions{0};
    Vec3 muzzle{0};
    bool isByNameAlone = false;
    bool mayHaveTurret = false; ///< The gun's housing was taken for a casemate, but may be a turret.
};

struct FoundTurret {
    TriangleList triangles;
    TurretAxis axis;
    bool mayBeFixed = false; ///< The shell is as wide as a casemate, or was welded to the hull.
};

/// A gun in a turret, a gun in the hull, or a turret with no gun.
struct Mount {
    std::optional<FoundTurret> turret;
    std::optional<FoundGun> gun;
    Vec3 direction = axisZ; ///< The direction of the bore.
    double score = 0;       ///< The barrel's score.

    TriangleList triangles() const;
};

/// Returns the mounts, the main one first. The shape must be upright, and without its running gear.
std::vector<Mount> findMounts(const Shape& shape, const Bounds& chassis);

} // namespace glacis::rig
