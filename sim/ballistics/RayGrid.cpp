#include "sim/ballistics/RayGrid.h"

namespace glacis {

RayGrid coveringGrid(const Target& target, double azimuthDeg, double elevationDeg, int size) {
    const Vec3 direction = -towardBearing(azimuthDeg, elevationDeg);
    const Vec3 right = towardBearing(azimuthDeg - 90, 0);
    const Mat3 frame(right, glm::cross(direction, right), direction);
    const PosedVehicle& posed = target.posed();
    const Vehicle& vehicle = posed.vehicle();
    Bounds seen;
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (posed.isInUse(vehicle.trianglePart[number])) {
            const Triangle triangle = posed.triangle(number);
            for (const Vec3& corner : {triangle.a, triangle.b, triangle.c}) {
                seen.add(corner * frame);
            }
        }
    }
    for (const Target::PlacedBox& placed : target.boxes()) {
        for (const Vec3& corner : target.box(placed).ownBounds().corners()) {
            seen.add(placed.placement.point(corner) * frame);
        }
    }
    seen = seen.empty() ? Bounds{Vec3(-1), Vec3(1)} : seen;
    const double stepM = std::max({seen.size().x, seen.size().y, 1e-3}) * 1.04 / size;
    const double halfM = stepM * (size - 1) / 2;
    const Vec3 first = frame * Vec3(seen.centre().x - halfM, seen.centre().y - halfM, seen.min.z - 1);
    return {size, size, first + 0.0, frame[0] * stepM + 0.0, frame[1] * stepM + 0.0, direction + 0.0};
}

} // namespace glacis
