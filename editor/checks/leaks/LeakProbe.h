#pragma once

#include "sim/ballistics/PosedVehicle.h"

namespace glacis {

/// Asks rays about a vehicle's main armour, in one pose. Safe to share between threads.
class LeakProbe {
public:
    /// Triangles that are flagged in `reversed` are taken to face the other way. It must outlast the probe.
    LeakProbe(PosedVehicle posed, const std::vector<bool>& reversed, double widthM);

    const PosedVehicle& posed() const { return posed_; }
    bool isMain(TriangleNumber number) const;

    /// The share of the directions on one side of a point in which no main armour is met.
    double openness(const Vec3& point, const Vec3& side) const;

    /// Whether armour that moves with the part hides one side of a point from every direction, and so does in any pose.
    bool isBuried(const Vec3& point, const Vec3& side, PartId part) const;

    /// Whether most of what is seen on one side of a point is the back of main armour.
    bool looksIntoArmour(const Vec3& point, const Vec3& side) const;

    /// A direction, more or less against `outward`, in which a shot from outside passes the point and then meets main
    /// armour from behind. With `toInside`, there must be an enclosed space there, large enough to be the vehicle's
    /// own.
    /// A few more directions are tried that lean a little toward `lean`, as they must to get through a slit.
    std::optional<Vec3> wayIn(const Vec3& point, const Vec3& outward, bool toInside, const Vec3& lean = Vec3(0)) const;

    /// In order, the triangles whose backs are met first by a coarse grid of rays from all round.
    TriangleList backsInSight(const Bounds& boundsM) const;

private:
    bool hasFrontAt(const Ray& ray, double distanceM) const;
    std::optional<SurfaceHit> firstMain(const Ray& ray) const;
    bool isInside(const Vec3& point) const;

    PosedVehicle posed_;
    const std::vector<bool>& reversed_;
    IdTable<Plate, bool> isMain_;
    double widthM_;
};

} // namespace glacis
