#pragma once

#include "editor/vehicle/VehicleSession.h"
#include "sim/model/Rig.h"

namespace glacis::test {

using Triangles = std::vector<Triangle>;

/// A square of side 2 × `halfM` through a point. It faces +Z, leaned back by the angle.
Triangles sheet(const Vec3& centre, double leanDeg = 0, double halfM = 1);
Triangles cuboid(const Vec3& centre, const Vec3& size);
/// Closed, convex, and of 4 × rings² - 4 × rings triangles.
Triangles sphere(const Vec3& centre, double radiusM, int rings);
Triangles flipped(Triangles triangles);

/// Builds a vehicle from bare triangles.
class Mockup {
public:
    /// Each call adds a node. Plates of one name are one plate, and a thickness of 0 leaves the node unmarked.
    Mockup& add(const std::string& name, const Triangles& triangles, double thicknessMm = 0,
                PlateKind kind = PlateKind::Main, const std::string& material = "rha");
    Mockup& addBox(const std::string& name, BoxKind kind, const Vec3& centre, const Vec3& size, double thicknessMm);

    Vehicle vehicle() const;

private:
    Model model_{.appearances = {{}}};
    std::vector<Plate> plateOfNode_;
    std::vector<Box> boxes_;
};

/// A hull 3 × 1 × 6 m, with a turret and a barrel that are nodes of their own, not yet parts. It has no armour.
Vehicle blockTank();

Target targetOf(const Vehicle& vehicle, const MainAngles& angles = {});
VehicleSession sessionOf(Vehicle vehicle);
ShotParameters roundOf(ShellType type, double calibreMm, double penetrationMm, const std::string& rules = "arcade");

/// From +Z along the axis.
constexpr Ray headOn{{0, 0, 20}, {0, 0, -1}};
ShotResult shoot(const Mockup& mockup, const ShotParameters& parameters, const Ray& ray = headOn);

/// A cube of side 2 about the origin, as the text of an OBJ file.
std::string cubeObj(const std::string& name = "Cube");

} // namespace glacis::test
