#include "editor/vehicle/samples/Camouflage.h"
#include "editor/vehicle/samples/RunningGear.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/model/Rig.h"

#include <cmath>

namespace glacis {
namespace t34 {
namespace {

constexpr double fenderY = 1.08;
constexpr double roofY = 1.58;
constexpr double turretZ = 0.62;
constexpr Vec2 nose{2.95, 0.8};
constexpr Vec2 tail{-2.98, 0.88};

/// The point (z, y) at a height on a plate that leans from `foot` by an angle from the vertical.
Vec2 upPlate(const Vec2& foot, double leanDeg, double y) {
    return {foot.x + (y - foot.y) * std::tan(glm::radians(leanDeg)), y};
}

Vec3 onGlacis(double x, double y) {
    return {x, y, upPlate(nose, -60, y).x};
}

void addHull(ShapeBuilder& shapes, PlateId roof) {
    const PlateId glacis = shapes.addPlate("Upper glacis", 45);
    const PlateId lowerGlacis = shapes.addPlate("Lower glacis", 45);
    const PlateId upperSide = shapes.addPlate("Upper side", 45);
    const PlateId lowerSide = shapes.addPlate("Lower side", 45);
    const PlateId rear = shapes.addPlate("Hull rear", 45);
    const PlateId floor = shapes.addPlate("Floor", 20);
    shapes.use(Finish::Paint, [=](const Vec3&, const Vec3& normal) {
        if (std::abs(normal.x) > 0.5) {
            return normal.y > 0.1 ? upperSide : lowerSide;
        }
        if (std::abs(normal.y) > 0.99) {
            return normal.y > 0 ? roof : floor;
        }
        if (normal.z < 0) {
            return rear;
        }
        return normal.y > 0 ? glacis : lowerGlacis;
    });

    constexpr double tubX = 0.94;
    const double edgeX = tubX + (roofY - fenderY) * std::tan(glm::radians(40.0));
    const Vec2 front = upPlate(nose, -60, fenderY);
    const Vec2 back = upPlate(tail, 48, fenderY);
    const Vec2 roofFront = upPlate(nose, -60, roofY);
    const Vec2 roofBack = upPlate(tail, 48, roofY);
    const std::vector<Vec2> tub{{-2.5, 0.4}, upPlate(nose, 60, 0.4), nose, front, roofFront, roofBack, back, tail};
    const std::vector<Vec2> overTracks{back, front, front, front, roofFront, roofBack, back, back};
    const std::vector<Vec2> edge{back, front, front, front, front, back, back, back};
    shapes.loft({profileAt(-edgeX, edge), profileAt(-tubX, overTracks), profileAt(-tubX, tub), profileAt(tubX, tub),
                 profileAt(tubX, overTracks), profileAt(edgeX, edge)});

    const Mat3 slope = rotationAbout(axisX, 30);
    shapes.use(Finish::Paint, shapes.addPlate("Driver's hatch", 75));
    shapes.block(onGlacis(0.36, 1.33), {0.58, 0.1, 0.62}, slope);
    shapes.use(Finish::Paint, shapes.addPlate("Machine-gun mount", 65, "cast"));
    shapes.lathe(onGlacis(-0.5, 1.22) - slope * axisY * 0.02, slope * axisY,
                 {{0.28, 0}, {0.25, 0.1}, {0.17, 0.19}, {0.06, 0.23}}, 16);
}

void addHullFittings(ShapeBuilder& shapes) {
    const Mat3 slope = rotationAbout(axisX, 30);
    for (const double side : bothSides) {
        shapes.use(Finish::Paint);
        shapes.block({side * 1.23, fenderY - 0.012, -0.02}, {0.56, 0.02, 5.6});
        shapes.block({side * 1.23, fenderY - 0.1, 2.91}, {0.56, 0.02, 0.33}, rotationAbout(axisX, 33));
        shapes.block({side * 1.23, fenderY - 0.1, -2.93}, {0.56, 0.02, 0.29}, rotationAbout(axisX, -38));
        shapes.block(onGlacis(0.36 + side * 0.13, 1.45) + Vec3(0, 0.07, 0.03), {0.17, 0.06, 0.12}, slope);
        shapes.rod({side * 1.12, 1.46, 1.2}, {side * 1.12, 1.46, 0.1}, 0.014);
        for (const double z : side > 0 ? std::vector{-2.15} : std::vector{-2.15, -1.1}) {
            shapes.use(Finish::Paint);
            shapes.lathe({side * 1.3, 1.5, z}, axisZ, {{0.17, 0.02}, {0.19, 0}, {0.19, 0.92}, {0.17, 0.9}}, 16);
            shapes.use(Finish::Steel);
            for (const double strap : {0.2, 0.68}) {
                shapes.lathe({side * 1.3, 1.5, z + strap}, axisZ, {{0.196, 0}, {0.196, 0.04}}, 16);
            }
        }
        shapes.rod({side * 0.5, 1.3, -2.5}, {side * 0.5, 1.14, -2.88}, 0.065, 10);
        shapes.block(onGlacis(side * 0.72, 0.92) + Vec3(0, 0.04, 0.02), {0.06, 0.1, 0.2}, slope);
        shapes.block({side * 0.66, roofY + 0.01, -1.05}, {0.3, 0.03, 0.9});
    }
    for (int link = -1; link <= 1; ++link) {
        shapes.block(onGlacis(link * 0.42, 0.97), {0.39, 0.07, 0.2}, slope);
    }
    shapes.block({0, roofY + 0.075, -1.9}, {1.4, 0.02, 0.36});
    shapes.rod(onGlacis(-0.5, 1.22) + Vec3(0, 0.11, 0.1), onGlacis(-0.5, 1.22) + Vec3(0, 0.11, 0.58), 0.02);
    shapes.use(Finish::Paint);
    shapes.block({0, roofY + 0.03, -1.9}, {1.7, 0.08, 0.52});
    shapes.block({0, roofY + 0.04, -1.05}, {0.8, 0.1, 1.0});
    shapes.block({1.39, fenderY + 0.1, 0.7}, {0.2, 0.2, 0.8});
    shapes.lathe({1.12, 1.47, 1.62}, axisZ, {{0.03, 0}, {0.08, 0.05}, {0.08, 0.12}}, 12);
    shapes.use(Finish::Wood);
    shapes.rod({-1.42, fenderY + 0.09, 0.1}, {-1.42, fenderY + 0.09, 2.0}, 0.085, 10);
}

PartId addTurret(ShapeBuilder& shapes, PlateId roof) {
    const PartId turret = shapes.addPart("Turret", Role::Turret, shapes.vehicle().root(), {0, roofY, turretZ});
    const PlateId front = shapes.addPlate("Turret front", 90, "cast");
    const PlateId side = shapes.addPlate("Turret side", 75, "cast");
    const PlateId rear = shapes.addPlate("Turret rear", 52, "cast");
    shapes.use(Finish::Paint, [=](const Vec3& centre, const Vec3& normal) {
        if (std::abs(normal.y) > 0.97) {
            return roof;
        }
        if (std::abs(centre.x) > 0.62) {
            return side;
        }
        return centre.z > turretZ ? front : rear;
    });
    const auto casting = [](double y, double insetM) {
        Ring ring = oval({0, y, turretZ - 0.22}, 1.0 - insetM, 1.28 - insetM * 0.7, 3, 40);
        for (Vec3& point : ring) {
            // The turret is widest at the ring, and narrows toward the gun and the bustle.
            point.x *= 1 - 0.16 * std::abs(point.z - turretZ + 0.1);
        }
        return ring;
    };
    const auto collar = [](double y) { return oval({0, y, turretZ}, 0.86, 0.86, 2, 40); };
    constexpr double topY = 2.38;
    shapes.loft({collar(roofY - 0.02), collar(1.68), casting(1.76, 0.05), casting(1.84, 0), casting(2.3, 0.16),
                 casting(2.36, 0.21), casting(topY, 0.28)},
                Faces::Smooth);

    const PlateId cupola = shapes.addPlate("Cupola", 90, "cast");
    shapes.use(Finish::Paint,
               [=](const Vec3&, const Vec3& normal) { return std::abs(normal.y) > 0.9 ? roof : cupola; });
    const Vec3 cupolaFoot(0.33, topY - 0.03, turretZ - 0.35);
    shapes.lathe(cupolaFoot, axisY, {{0.34, 0}, {0.34, 0.22}, {0.31, 0.26}, {0.28, 0.26}, {0.26, 0.3}, {0.1, 0.32}});
    shapes.use(Finish::Rubber);
    for (int slit = 0; slit < 5; ++slit) {
        const Mat3 turn = rotationAbout(axisY, slit * 72);
        shapes.block(cupolaFoot + turn * Vec3(0, 0.15, 0.335), {0.14, 0.025, 0.02}, turn);
    }
    shapes.use(Finish::Paint);
    shapes.lathe({-0.36, topY, turretZ - 0.25}, axisY, {{0.27, 0}, {0.27, 0.025}, {0.22, 0.04}});
    for (const double hand : bothSides) {
        shapes.use(Finish::Paint);
        shapes.lathe({hand * 0.15, topY, turretZ - 0.98}, axisY, {{0.13, 0}, {0.13, 0.05}, {0.09, 0.1}, {0.02, 0.12}},
                     12);
        shapes.lathe({hand * 0.42, topY, turretZ + 0.35}, axisY, {{0.07, 0}, {0.06, 0.11}, {0.03, 0.13}}, 10);
        shapes.rod({hand * 0.9, 2.1, turretZ - 0.6}, {hand * 0.76, 2.1, turretZ - 1.1}, 0.013);
        const Vec3 up = glm::normalize(Vec3(-hand * 0.16, 0.46, 0));
        shapes.number("23", {hand * 0.918, 2.07, turretZ - 0.12}, axisZ * -hand, up, 0.24);
    }

    const Vec3 trunnions(0, 2.03, turretZ + 0.88);
    shapes.addPart("Gun", Role::Gun, turret, trunnions);
    shapes.vehicle().parts.back().joint = {JointKind::Pitch, -5, 22};
    shapes.use(Finish::Paint, shapes.addPlate("Mantlet", 90, "cast"));
    shapes.lathe(trunnions, axisX, {{0.24, -0.44}, {0.29, -0.38}, {0.29, 0.38}, {0.24, 0.44}});
    shapes.lathe(trunnions, axisZ, {{0.2, 0.15}, {0.17, 0.42}, {0.13, 0.58}}, 16);
    shapes.use(Finish::Paint);
    shapes.lathe(trunnions, axisZ, {{0.088, 0.55}, {0.078, 1.5}, {0.06, 3.42}, {0.069, 3.44}, {0.069, 3.55}}, 16);
    shapes.use(Finish::Rubber);
    shapes.rod(trunnions + axisZ * 3.5, trunnions + axisZ * 3.552, 0.043, 12);
    return turret;
}

void addInterior(ShapeBuilder& shapes, PartId hull, PartId turret) {
    shapes.addModule("Engine", ModuleType::Engine, hull, {0, 0.98, -1.05}, {0.86, 0.95, 1.4});
    shapes.addModule("Transmission", ModuleType::Transmission, hull, {0, 0.85, -2.15}, {1.3, 0.55, 0.6});
    shapes.addModule("Ammunition", ModuleType::Ammunition, hull, {0, 0.58, 0.55}, {1.4, 0.3, 1.2});
    shapes.addModule("Ready ammunition", ModuleType::Ammunition, turret, {0, 2.03, -0.4}, {0.9, 0.34, 0.36});
    shapes.addModule("Left fuel", ModuleType::Fuel, hull, {0.82, 1.15, 0.55}, {0.2, 0.7, 1.3});
    shapes.addModule("Right fuel", ModuleType::Fuel, hull, {-0.82, 1.15, 0.55}, {0.2, 0.7, 1.3});
    shapes.addModule("Breech", ModuleType::Breech, mainGun(shapes.vehicle())->id, {0, 2.03, 0.95}, {0.32, 0.32, 0.8});
    shapes.addCrew("Driver", CrewRole::Driver, hull, {0.4, 0.92, 1.58});
    shapes.addCrew("Bow gunner", {}, hull, {-0.48, 0.92, 1.58});
    shapes.addCrew("Gunner", CrewRole::Gunner, turret, {0.4, 1.72, 0.88});
    shapes.addCrew("Commander", CrewRole::Commander, turret, {0.36, 1.82, 0.3});
    shapes.addCrew("Loader", CrewRole::Loader, turret, {-0.42, 1.7, 0.6});
}

} // namespace
} // namespace t34

Vehicle makeT34() {
    ShapeBuilder shapes(std::string(titleOf(Sample::T34)), {.name = "Paint"},
                        makeCamouflage({92, 108, 62}, {86, 102, 59}, {100, 112, 68}));
    const PartId hull = shapes.vehicle().root();
    shapes.vehicle().specs = {.massKg = 32'000,
                              .powerKw = 368,
                              .topSpeedKmh = 55,
                              .reverseSpeedKmh = 9,
                              .weapons = {{.turretDegS = 17, .reloadS = 8, .shells = {{"85 mm BR-365"}}}},
                              .gearsKmh = {7.5, 16, 22, 34, 55}};
    const PlateId roof = shapes.addPlate("Roof", 20);
    t34::addHull(shapes, roof);
    t34::addHullFittings(shapes);
    const PartId turret = t34::addTurret(shapes, roof);
    addRunningGear(shapes, {.trackCentreM = 1.23,
                            .trackWidthM = 0.5,
                            .linkPitchM = 0.172,
                            .roadWheelZ = {1.9, 0.95, -0.13, -1.0, -1.87},
                            .roadWheelRadiusM = 0.415,
                            .sprocket = {-2.63, 0.64, 0.3},
                            .idler = {2.62, 0.69, 0.26}});
    t34::addInterior(shapes, hull, turret);
    return shapes.finish();
}

} // namespace glacis
