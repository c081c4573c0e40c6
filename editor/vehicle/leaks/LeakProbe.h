#pragma once

#include "sim/ballistics/PosedVehicle.h"

namespace glacis {

/// A ray from outside that met main armour from behind, or that got into a room and met the inner face of its wall.
struct Sighting {
    Ray ray;
    SurfaceHit hit;
    double areaM2 = 0; ///< The area of opening that this ray represents.
};

/// Casts rays at a vehicle's main armour, in one pose. Safe to share between threads.
class LeakProbe {
public:
    /// Triangles that are flagged in `reversed` count as facing the other way. The vector must outlive the probe.
    LeakProbe(PosedVehicle posed, const std::vector<bool>& reversed, double widthM);

    const PosedVehicle& posed() const { return posed_; }
    bool isMain(TriangleNumber number) const;

    /// The share of the directions on one side of a point in which no main armour is met.
    double openness(const Vec3& point, const Vec3& side) const;

    /// Whether armour that moves with the part hides one side of a point from every direction, and so in any pose.
    bool isBuried(const Vec3& point, const Vec3& side, PartId part) const;

    /// Whether most of what is seen on one side of a point is the back of main armour.
    bool looksIntoArmour(const Vec3& point, const Vec3& side) const;

    /// Finds a direction, roughly against `outward`, in which a shot from outside passes the point and then meets main
    /// armour from behind. With `toInside`, the shot must enter an enclosed space large enough to be the vehicle's
    /// interior. A few extra directions tilted toward `lean` are tried, to get through slits.
    std::optional<Vec3> wayIn(const Vec3& point, const Vec3& outward, bool toInside, const Vec3& lean = Vec3(0)) const;

    /// Fires a coarse grid of rays from all round.
    std::vector<Sighting> lookAllRound(const Bounds& boundsM) const;

    /// Whether main armour, facing either way, nearly encloses a space round the point that is large enough to be the
    /// vehicle's interior. Inside a double wall, every visible face is a front face.
    bool isInRoom(const Vec3& point) const;
    std::optional<SurfaceHit> firstMain(const Ray& ray) const;
    double widthM() const { return widthM_; }

private:
    bool hasFrontAt(const Ray& ray, double distanceM) const;
    bool isInside(const Vec3& point) const;

    PosedVehicle posed_;
    const std::vector<bool>& reversed_;
    IdTable<Plate, bool> isMain_;
    double widthM_;
};

} // namespace glacis
