#pragma once

#include "sim/ballistics/PosedVehicle.h"

namespace glacis {

/// A ray from outside that met main armour from behind, or that got into a room and met the inner face of its wall.
struct Sighting {
    Ray ray;
    SurfaceHit hit;
    double areaM2 = 0; ///< Of an opening, that each such ray stands for.
};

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

    /// Fires a coarse grid of rays from all round.
    std::vector<Sighting> lookAllRound(const Bounds& boundsM) const;

    /// Whether main armour, facing either way, all but encloses a space round the point that is large enough to be the
    /// vehicle's own. Inside a double wall, every face that is seen is a front.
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
