#pragma once

#include "editor/import/VehicleImport.h"
#include "tests/support/Fixtures.h"

namespace glacis::test {

Triangles cylinder(const Vec3& centre, const Vec3& axis, double radiusM, double lengthM, int sides = 16);

/// A tank in vehicle space whose every figure is known. Its nodes are all called "Mesh".
/// The hull is 2.6 × 1 × 6 m. Each side has five road wheels of radius 0.35 m, with hubs at x = ±1.55, y = 0.4 and
/// z = -2 to 2; a raised sprocket and idler; two return rollers; and a track round them, 0.5 m wide.
Mockup chassis();
/// A drum of radius 1 m and height 0.8 m on the roof at z = 0.4, and a gun at y = 2 whose muzzle is at z = 4.5.
Mockup wholeTank();
Vehicle rigged(const Mockup& mockup, const ImportOptions& options = {});

Model movedBy(Model model, const Mat4& matrix);
/// As one node with one look, and no names.
Model mergedAndStripped(Model model);
/// Each triangle as four, and in the opposite order.
Model cutFinerAndReversed(const Model& model);
std::string objOf(const Model& model);

std::size_t trianglesWith(const Vehicle& vehicle, Role role);
/// The name of the plate that a shot along the ray meets first, or "".
std::string plateMetBy(const Vehicle& vehicle, const Ray& ray);

} // namespace glacis::test
