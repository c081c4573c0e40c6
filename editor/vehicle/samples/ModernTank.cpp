#include "editor/vehicle/samples/Camouflage.h"
#include "editor/vehicle/samples/RunningGear.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/weapons/WeaponEdits.h"
#include "sim/model/Rig.h"

namespace glacis {

namespace modern {
namespace {

constexpr double sponsonY = 1.32;
constexpr double roofY = 1.72;
constexpr double turretZ = 0.25;
constexpr double turretTopY = 2.5;
constexpr Vec3 trunnions(0, 2.08, turretZ + 1.35);

void addHull(ShapeBuilder& shapes, PlateId roof) {
    const PlateId glacis = shapes.addPlate("Glacis", 50);
    const PlateId nose = shapes.addPlate("Nose", 360, "composite");
    const PlateId lowerNose = shapes.addPlate("Lower nose", 90);
    const PlateId side = shapes.addPlate("Hull side", 40);
    const PlateId rear = shapes.addPlate("Hull rear", 25);
    const PlateId floor = shapes.addPlate("Floor", 20);
    shapes.use(Finish::Paint, [=](const Vec3& centre, const Vec3& normal) {
        if (std::abs(normal.x) > 0.9) {
            return side;
        }
        if (std::abs(normal.y) > 0.999) {
            return normal.y > 0 ? roof : floor;
        }
        if (normal.z < 0) {
            return rear;
        }
        return normal.y > 0.9 ? glacis : centre.y > 1 ? nose : lowerNose;
    });
    const std::vector<Vec2> tub{{-3.3, 0.5},  {3.0, 0.5},   {3.8, 1.0},    {3.55, sponsonY},
                                {3.45, 1.45}, {1.9, roofY}, {-3.8, roofY}, {-3.8, sponsonY}};
    std::vector<Vec2> overTracks = tub;
    overTracks[0] = tub.back();
    overTracks[1] = overTracks[2] = tub[3];
    shapes.loft({profileAt(-1.7, overTracks), profileAt(-1.02, overTracks), profileAt(-1.02, tub), profileAt(1.02, tub),
                 profileAt(1.02, overTracks), profileAt(1.7, overTracks)});

    shapes.use(Finish::Steel);
    for (const double hand : bothSides) {
        shapes.lathe({hand * 0.62, roofY, -2.95}, axisY, {{0.5, 0}, {0.5, 0.03}, {0.44, 0.03}, {0.1, 0.015}});
        shapes.block({hand * 1.05, 1.5, -3.82}, {0.9, 0.26, 0.05});
        shapes.lathe({hand * 1.35, 1.5, 3.3}, axisZ, {{0.04, 0}, {0.09, 0.05}, {0.09, 0.14}}, 12);
    }
    shapes.use(Finish::Paint);
    shapes.lathe({-0.55, 1.63, 2.3}, glm::normalize(Vec3(0, 1, 0.17)), {{0.3, 0}, {0.3, 0.06}, {0.24, 0.08}});
}

/// Each tile is a solid of its own, so each is spent by itself.
void addHullTiles(ShapeBuilder& shapes, PlateId heavy) {
    shapes.use(Finish::Paint, heavy);
    const Mat3 lean = rotationAbout(axisX, -38);
    for (int column = -2; column < 2; ++column) {
        shapes.block({column * 0.5 + 0.25, 1.25, 3.665}, {0.47, 0.5, 0.07}, lean);
    }
    const PlateId light = shapes.addPlate("Light tiles", 5, "light reactive", PlateKind::Spaced);
    const PlateId skirt = shapes.addPlate("Skirts", 12, "rubber", PlateKind::Spaced);
    for (const double hand : bothSides) {
        shapes.use(Finish::Paint, light);
        for (int tile = 0; tile < 16; ++tile) {
            const int column = tile / 2;
            shapes.block({hand * 1.79, 0.93 + tile % 2 * 0.42, 3.1 - column * 0.56}, {0.09, 0.39, 0.53});
        }
        shapes.use(Finish::Paint, skirt);
        for (int panel = 0; panel < 3; ++panel) {
            shapes.block({hand * 1.76, 1.06, -1.53 - panel * 0.83}, {0.015, 0.56, 0.81});
        }
    }
}

PartId addTurret(ShapeBuilder& shapes, PlateId roof, PlateId heavy) {
    const PartId turret = shapes.addPart("Turret", Role::Turret, shapes.vehicle().root(), {0, roofY, turretZ});
    const PlateId front = shapes.addPlate("Turret front", 560, "composite");
    const PlateId side = shapes.addPlate("Turret side", 220, "composite");
    const PlateId bustle = shapes.addPlate("Bustle", 45);
    shapes.use(Finish::Paint, [=](const Vec3& centre, const Vec3& normal) {
        if (std::abs(normal.y) > 0.9) {
            return roof;
        }
        return normal.z > 0.5 ? front : centre.z > turretZ - 0.8 ? side : bustle;
    });
    const auto section = [](double z, double halfWidthM, double footY, double topY) {
        return Ring{{-halfWidthM, footY, turretZ + z},
                    {halfWidthM, footY, turretZ + z},
                    {halfWidthM, topY, turretZ + z},
                    {-halfWidthM, topY, turretZ + z}};
    };
    shapes.loft({section(-2.6, 1.15, 1.92, turretTopY), section(-0.9, 1.35, 1.78, turretTopY),
                 section(1.15, 1.35, 1.78, turretTopY), section(1.55, 0.4, 1.78, 2.42)});
    shapes.use(Finish::Paint, side);
    shapes.lathe({0, roofY - 0.02, turretZ}, axisY, {{1.05, 0}, {1.05, 0.1}}, 28);
    for (const double hand : bothSides) {
        shapes.use(Finish::Paint, heavy);
        for (int tile = 0; tile < 4; ++tile) {
            const int column = tile / 2;
            shapes.block({hand * (0.66 + column * 0.47), 1.95 + tile % 2 * 0.33, turretZ + 1.49 - column * 0.198},
                         {0.48, 0.3, 0.08}, rotationAbout(axisY, hand * 22.8));
        }
        shapes.use(Finish::Paint);
        shapes.lathe({hand * 0.62, turretTopY, turretZ - 0.35}, axisY, {{0.34, 0}, {0.34, 0.07}, {0.26, 0.11}});
        shapes.use(Finish::Steel);
        for (int tube = 0; tube < 4; ++tube) {
            const Vec3 foot(hand * 1.29, 2.15, turretZ - 1.45 - tube * 0.17);
            shapes.rod(foot, foot + Vec3(hand * 0.12, 0.2, 0.1), 0.045);
        }
        shapes.rod({hand * 0.95, turretTopY, turretZ - 2.3}, {hand * 0.95, turretTopY + 0.55, turretZ - 2.35}, 0.008,
                   5);
        shapes.use(Finish::Paint);
        shapes.number("211", {hand * 1.353, 2.15, turretZ + 0.1}, axisZ * -hand, axisY, 0.26);
    }
    shapes.use(Finish::Paint);
    shapes.block({-0.7, turretTopY + 0.09, turretZ + 0.8}, {0.42, 0.22, 0.36});
    shapes.lathe({-0.35, turretTopY, turretZ + 0.2}, axisY, {{0.13, 0}, {0.13, 0.26}, {0.09, 0.3}}, 12);
    shapes.use(Finish::Rubber);
    shapes.block({-0.7, turretTopY + 0.1, turretZ + 0.982}, {0.32, 0.13, 0.01});

    shapes.addPart("Gun", Role::Gun, turret, trunnions);
    shapes.vehicle().parts.back().joint = {JointKind::Pitch, -9, 20};
    shapes.use(Finish::Paint, shapes.addPlate("Mantlet", 420, "composite"));
    shapes.block(trunnions + axisZ * 0.2, {0.72, 0.52, 0.6});
    shapes.use(Finish::Paint);
    shapes.lathe(
        trunnions, axisZ,
        {{0.12, 0.45}, {0.11, 1.5}, {0.16, 1.6}, {0.16, 2.2}, {0.1, 2.3}, {0.085, 4.3}, {0.095, 4.31}, {0.095, 4.4}},
        16);
    shapes.use(Finish::Rubber);
    shapes.rod(trunnions + axisZ * 4.35, trunnions + axisZ * 4.402, 0.06, 12);
    shapes.rod(trunnions + Vec3(0.26, 0, 0.4), trunnions + Vec3(0.26, 0, 0.75), 0.02);
    return turret;
}

void addInterior(ShapeBuilder& shapes, PartId hull, PartId turret) {
    const PartId gun = mainGun(shapes.vehicle())->id;
    shapes.addModule("Engine", ModuleType::Engine, hull, {0, 1.1, -2.0}, {1.7, 1.0, 1.5});
    shapes.addModule("Transmission", ModuleType::Transmission, hull, {0, 1.2, -3.12}, {1.6, 0.7, 0.65});
    shapes.addModule("Ammunition", ModuleType::Ammunition, hull, {0.48, 1.05, 2.15}, {0.85, 0.85, 1.05});
    shapes.addModule("Ready ammunition", ModuleType::Ammunition, turret, {0.55, 2.2, turretZ - 1.85},
                     {0.9, 0.45, 1.05});
    shapes.addModule("Left fuel", ModuleType::Fuel, hull, {1.36, 1.52, -1.9}, {0.55, 0.32, 2.2});
    shapes.addModule("Right fuel", ModuleType::Fuel, hull, {-1.36, 1.52, -1.9}, {0.55, 0.32, 2.2});
    shapes.addModule("Breech", ModuleType::Breech, gun, trunnions - axisZ * 0.75, {0.46, 0.46, 1.1});
    shapes.addModule("Barrel", ModuleType::Barrel, gun, trunnions + axisZ * 2.45, {0.2, 0.2, 3.9}).shape =
        BoxShape::Capsule;
    shapes.addModule("Sight", ModuleType::Optics, turret, {-0.7, turretTopY + 0.1, turretZ + 0.8}, {0.42, 0.2, 0.36});
    shapes.addCrew("Driver", CrewRole::Driver, hull, {-0.55, 1.05, 2.15});
    shapes.addCrew("Gunner", CrewRole::Gunner, turret, {-0.55, 1.72, turretZ + 0.36});
    shapes.addCrew("Commander", CrewRole::Commander, turret, {-0.55, 1.95, turretZ - 0.33});
    shapes.addCrew("Loader", CrewRole::Loader, turret, {0.58, 1.9, turretZ - 0.1});
}

} // namespace
} // namespace modern

Vehicle makeModernTank() {
    ShapeBuilder shapes(std::string(titleOf(Sample::Modern)), {.name = "Paint"},
                        makeCamouflage({84, 98, 66}, {48, 50, 48}, {106, 84, 62}));
    const PartId hull = shapes.vehicle().root();
    shapes.vehicle().specs = {.massKg = 55'000,
                              .powerKw = 1103,
                              .topSpeedKmh = 68,
                              .reverseSpeedKmh = 31,
                              .hullDegS = 36,
                              .weapons = {{.turretDegS = 40,
                                           .reloadS = 6,
                                           .dispersionMrad = 0.25,
                                           .shells = {{"120 mm APFSDS"}, {"125 mm tandem HEAT"}, {"120 mm HESH"}},
                                           .rounds = 42}},
                              .gearsKmh = {15, 31, 45, 68},
                              .torqueCurve = {{1000, 95}, {1600, 116}, {2100, 110}, {2600, 100}},
                              .stallRatio = 2.5};
    const PlateId roof = shapes.addPlate("Roof", 30);
    const PlateId heavy = shapes.addPlate("Heavy tiles", 15, "heavy reactive", PlateKind::Spaced);
    modern::addHull(shapes, roof);
    modern::addHullTiles(shapes, heavy);
    const PartId turret = modern::addTurret(shapes, roof, heavy);
    addRunningGear(shapes, {.trackCentreM = 1.39,
                            .trackWidthM = 0.63,
                            .linkPitchM = 0.18,
                            .roadWheelZ = {2.46, 1.64, 0.82, 0, -0.82, -1.64, -2.46},
                            .roadWheelRadiusM = 0.35,
                            .sprocket = {-3.3, 0.9, 0.32},
                            .idler = {3.25, 0.98, 0.28},
                            .returnRollers = {{2.0, 1.09, 0.11}, {0.4, 1.09, 0.11}, {-1.2, 1.09, 0.11}}});
    modern::addInterior(shapes, hull, turret);
    Vehicle vehicle = shapes.finish();
    vehicle.specs.weapons.push_back(coaxialMachineGun(vehicle));
    vehicle.specs.weapons.back().muzzleM = modern::trunnions + Vec3(0.26, 0, 0.75);
    return vehicle;
}

} // namespace glacis
