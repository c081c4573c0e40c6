#include "editor/vehicle/samples/Camouflage.h"
#include "editor/vehicle/samples/RunningGear.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/model/Rig.h"

#include <cmath>

namespace glacis {
namespace panzer {
namespace {

constexpr double fenderY = 1.22;
constexpr double roofY = 1.68;
constexpr double turretZ = 0.15;

double tanDeg(double angleDeg) {
    return std::tan(glm::radians(angleDeg));
}

void addHull(ShapeBuilder& shapes, PlateId roof) {
    const PlateId driver = shapes.addPlate("Driver's plate", 80);
    const PlateId glacis = shapes.addPlate("Glacis", 20);
    const PlateId nose = shapes.addPlate("Nose", 80);
    const PlateId lowerNose = shapes.addPlate("Lower nose", 30);
    const PlateId side = shapes.addPlate("Hull side", 30);
    const PlateId rear = shapes.addPlate("Hull rear", 20);
    const PlateId floor = shapes.addPlate("Floor", 10);
    shapes.use(Finish::Paint, [=](const Vec3& centre, const Vec3& normal) {
        if (std::abs(normal.x) > 0.9) {
            return side;
        }
        if (std::abs(normal.y) > 0.99) {
            return normal.y > 0 ? roof : floor;
        }
        if (normal.z < 0) {
            return rear;
        }
        if (std::abs(normal.y) > 0.5) {
            return normal.y > 0 ? glacis : lowerNose;
        }
        return centre.y > fenderY ? driver : nose;
    });

    const Vec2 noseFoot(2.72, 0.72);
    const Vec2 noseTop(noseFoot.x + 0.38 * tanDeg(14), 1.1);
    const Vec2 glacisTop(noseTop.x - 0.28 * tanDeg(72), 1.38);
    const Vec2 roofFront(glacisTop.x - (roofY - glacisTop.y) * tanDeg(10), roofY);
    const Vec2 overFront(glacisTop.x + (glacisTop.y - fenderY) * tanDeg(10), fenderY);
    const Vec2 overRear(-2.8, fenderY);
    const std::vector<Vec2> tub{{-2.5, 0.4}, {2.2, 0.4},    noseFoot, noseTop,    glacisTop,
                                roofFront,   {-2.8, roofY}, overRear, {-2.8, 0.7}};
    const std::vector<Vec2> overTracks{overRear,  overFront,     overFront, overFront, glacisTop,
                                       roofFront, {-2.8, roofY}, overRear,  overRear};
    shapes.loft({profileAt(-1.18, overTracks), profileAt(-0.92, overTracks), profileAt(-0.92, tub),
                 profileAt(0.92, tub), profileAt(0.92, overTracks), profileAt(1.18, overTracks)});
}

void addHullFittings(ShapeBuilder& shapes) {
    const Mat3 onGlacis = rotationAbout(axisX, 18);
    for (const double side : bothSides) {
        shapes.use(Finish::Paint);
        shapes.block({side * 1.19, fenderY - 0.012, -0.05}, {0.54, 0.02, 5.2});
        shapes.block({side * 1.19, fenderY - 0.09, 2.745}, {0.54, 0.02, 0.44}, rotationAbout(axisX, 22));
        shapes.block({side * 1.19, fenderY - 0.13, -2.8}, {0.54, 0.02, 0.39}, rotationAbout(axisX, -38));
        shapes.block({side * 0.62, roofY + 0.015, 1.53}, {0.52, 0.04, 0.5});
        shapes.block({side * 0.56, 1.25, 2.38}, {0.46, 0.04, 0.46}, onGlacis);
        shapes.block({side * 0.56, 1.29, 2.33}, {0.2, 0.07, 0.16}, onGlacis);
        shapes.block({side * 0.55, roofY + 0.012, -2.05}, {0.86, 0.03, 1.1});
        for (const double z : {1.5, 0.5, -0.5, -1.5}) {
            shapes.block({side * 0.98, 0.46, z}, {0.14, 0.16, 0.56});
        }
        shapes.use(Finish::Steel);
        for (int slat = 0; slat < 6; ++slat) {
            shapes.block({side * 0.55, roofY + 0.035, -2.45 + slat * 0.09}, {0.62, 0.02, 0.045});
        }
        shapes.block({side * 0.8, 0.8, 2.8}, {0.06, 0.14, 0.16});
    }
    shapes.use(Finish::Paint);
    shapes.block({0.56, 1.53, 1.95}, {0.44, 0.17, 0.1}, rotationAbout(axisX, -10));
    shapes.lathe({-0.56, 1.52, 1.9}, axisZ, {{0.15, 0}, {0.14, 0.08}, {0.09, 0.14}, {0.04, 0.16}}, 14);
    shapes.lathe({1.12, 1.33, 2.35}, axisZ, {{0.03, 0}, {0.075, 0.05}, {0.075, 0.12}}, 12);
    shapes.use(Finish::Rubber);
    shapes.block({0.56, 1.53, 2.0}, {0.3, 0.03, 0.02});
    shapes.use(Finish::Steel);
    shapes.rod({-0.56, 1.52, 2.0}, {-0.56, 1.52, 2.4}, 0.018);
    shapes.rod({-0.55, 1.05, -2.9}, {0.65, 1.05, -2.9}, 0.11, 12);
    shapes.rod({1.1, roofY, -2.65}, {1.1, roofY + 0.95, -2.7}, 0.007, 5);
    for (int link = -4; link <= 4; ++link) {
        shapes.block({link * 0.14, 0.91, 2.785}, {0.12, 0.33, 0.035}, rotationAbout(axisX, 14));
    }
    shapes.use(Finish::Wood);
    shapes.block({-1.3, fenderY + 0.06, 2.1}, {0.2, 0.12, 0.34});
}

void addHullSkirts(ShapeBuilder& shapes, PlateId skirt) {
    constexpr double x = 1.64;
    for (const double side : bothSides) {
        shapes.use(Finish::Paint, skirt);
        for (int panel = 0; panel < 5; ++panel) {
            // The panels overlap like scales, and the end ones are cut away.
            const double front = 2.2 - panel * 0.96;
            const double back = front - 0.95;
            const std::vector<Vec2> outline{{back, panel == 4 ? 1.0 : 0.8},
                                            {front, panel == 0 ? 1.0 : 0.8},
                                            {front, panel == 0 ? 1.35 : 1.76},
                                            {back, panel == 4 ? 1.55 : 1.76}};
            const double inner = x + panel % 2 * 0.02;
            shapes.loft({profileAt(side * inner, outline), profileAt(side * (inner + 0.005), outline)});
        }
        shapes.use(Finish::Paint);
        shapes.rod({side * (x - 0.03), 1.6, 1.6}, {side * (x - 0.03), 1.6, -2.3}, 0.022);
        for (const double z : {1.4, 0.3, -0.9, -2.1}) {
            shapes.rod({side * 1.18, 1.6, z}, {side * (x - 0.03), 1.6, z}, 0.018);
        }
    }
}

/// Moves each side of a convex outline inward by its own distance. Points are (x, z), clockwise from above.
std::vector<Vec2> insetOutline(const std::vector<Vec2>& outline, const std::vector<double>& distances) {
    const auto inward = [&](std::size_t i) {
        const Vec2 along = glm::normalize(outline[(i + 1) % outline.size()] - outline[i]);
        return Vec2(along.y, -along.x);
    };
    std::vector<Vec2> inset;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const std::size_t before = (i + outline.size() - 1) % outline.size();
        inset.push_back(outline[i] + glm::inverse(glm::transpose(glm::dmat2(inward(before), inward(i)))) *
                                         Vec2(distances[before], distances[i]));
    }
    return inset;
}

Ring levelRing(const std::vector<Vec2>& outline, double y) {
    Ring ring;
    for (const Vec2& point : outline) {
        ring.emplace_back(point.x, y, point.y + turretZ);
    }
    return ring;
}

void addTurretSkirt(ShapeBuilder& shapes, PlateId skirt) {
    const std::vector<Vec2> outline{{0.86, 0.88},  {1.2, 0.42},  {1.2, -0.62}, {1.08, -1.08},
                                    {0.78, -1.45}, {0.4, -1.62}, {0, -1.66}};
    for (const double side : bothSides) {
        shapes.use(Finish::Paint, skirt);
        std::vector<Ring> sections;
        for (const Vec2& point : outline) {
            const auto at = [&](double scale, double y) {
                return Vec3(side * point.x * scale, y, point.y * scale + turretZ);
            };
            sections.push_back({at(1, 1.8), at(1.005, 1.8), at(1.005, 2.32), at(1, 2.32)});
        }
        shapes.loft(sections);
        shapes.use(Finish::Paint);
        for (const double z : {0.4, -0.4}) {
            shapes.rod({side * 0.66, 2.3, z}, {side * 1.2, 2.26, z}, 0.016);
        }
        shapes.number("423", {side * 1.208, 2.07, 0.05}, axisZ * -side, axisY, 0.24);
    }
}

PartId addTurret(ShapeBuilder& shapes, PlateId roof, PlateId skirt) {
    const PartId turret = shapes.addPart("Turret", Role::Turret, shapes.vehicle().root(), {0, roofY, turretZ});
    const PlateId front = shapes.addPlate("Turret front", 50);
    const PlateId side = shapes.addPlate("Turret side", 30);
    constexpr double footY = 1.73;
    constexpr double heightM = 0.61;
    shapes.use(Finish::Paint, [=](const Vec3&, const Vec3& normal) {
        if (std::abs(normal.y) > 0.99) {
            return roof;
        }
        return normal.z > 0.95 ? front : side;
    });
    const std::vector<Vec2> foot{{-0.68, 1.0},  {0.68, 1.0},    {1.0, 0.2},     {0.94, -0.55},
                                 {0.52, -1.08}, {-0.52, -1.08}, {-0.94, -0.55}, {-1.0, 0.2}};
    std::vector<double> insets;
    for (const double slopeDeg : {10, 26, 26, 26, 15, 26, 26, 26}) {
        insets.push_back(heightM * tanDeg(slopeDeg));
    }
    shapes.loft({levelRing(foot, footY), levelRing(insetOutline(foot, insets), footY + heightM)});
    shapes.use(Finish::Paint, side);
    shapes.lathe({0, roofY - 0.01, turretZ}, axisY, {{0.86, 0}, {0.86, 0.07}}, 24);

    const PlateId cupola = shapes.addPlate("Cupola", 80);
    shapes.use(Finish::Paint,
               [=](const Vec3&, const Vec3& normal) { return std::abs(normal.y) > 0.9 ? roof : cupola; });
    const Vec3 cupolaFoot(0, footY + heightM - 0.02, turretZ - 0.55);
    shapes.lathe(cupolaFoot, axisY,
                 {{0.36, 0}, {0.36, 0.08}, {0.39, 0.1}, {0.39, 0.24}, {0.33, 0.32}, {0.27, 0.32}, {0.25, 0.36}});
    shapes.use(Finish::Rubber);
    for (int slit = 0; slit < 5; ++slit) {
        const Mat3 turn = rotationAbout(axisY, slit * 72);
        shapes.block(cupolaFoot + turn * Vec3(0, 0.17, 0.385), {0.18, 0.035, 0.02}, turn);
    }
    shapes.use(Finish::Paint);
    shapes.lathe({-0.1, footY + heightM, turretZ + 0.35}, axisY, {{0.14, 0}, {0.14, 0.03}, {0.1, 0.05}}, 14);
    shapes.block({0, 2.05, turretZ - 1.25}, {1.0, 0.42, 0.44});
    addTurretSkirt(shapes, skirt);

    const Vec3 trunnions(0, 2.02, turretZ + 0.85);
    shapes.addPart("Gun", Role::Gun, turret, trunnions);
    shapes.vehicle().parts.back().joint = {JointKind::Pitch, -8, 20};
    shapes.use(Finish::Paint, shapes.addPlate("Mantlet", 50));
    shapes.rod(trunnions - axisX * 0.34, trunnions + axisX * 0.34, 0.24, 18);
    shapes.block(trunnions + Vec3(0, 0.01, 0.42), {0.36, 0.3, 0.46});
    shapes.use(Finish::Paint);
    shapes.lathe(trunnions, axisZ,
                 {{0.1, 0.6},
                  {0.09, 0.95},
                  {0.072, 0.96},
                  {0.055, 2.72},
                  {0.07, 2.73},
                  {0.07, 2.79},
                  {0.1, 2.84},
                  {0.1, 2.89},
                  {0.06, 2.9},
                  {0.06, 2.94},
                  {0.105, 2.97},
                  {0.1, 3.04},
                  {0.075, 3.06}},
                 16);
    shapes.use(Finish::Rubber);
    shapes.rod(trunnions + axisZ * 3.0, trunnions + axisZ * 3.062, 0.04, 12);
    shapes.rod(trunnions + Vec3(-0.26, 0, 0.2), trunnions + Vec3(-0.26, 0, 0.52), 0.02);
    return turret;
}

void addInterior(ShapeBuilder& shapes, PartId hull, PartId turret) {
    shapes.addModule("Engine", ModuleType::Engine, hull, {-0.2, 1.0, -1.8}, {1.1, 0.9, 1.3});
    shapes.addModule("Transmission", ModuleType::Transmission, hull, {0, 0.85, 1.85}, {0.55, 0.55, 1.1});
    shapes.addModule("Ammunition", ModuleType::Ammunition, hull, {-0.74, 1.1, -0.55}, {0.3, 0.8, 0.8});
    shapes.addModule("Side ammunition", ModuleType::Ammunition, hull, {1.03, 1.45, 0.4}, {0.24, 0.38, 1.3});
    shapes.addModule("Fuel", ModuleType::Fuel, hull, {0, 0.54, 0}, {1.6, 0.22, 1.7});
    shapes.addModule("Breech", ModuleType::Breech, mainGun(shapes.vehicle())->id, {0, 2.0, 0.55}, {0.3, 0.3, 0.75});
    shapes.addCrew("Driver", CrewRole::Driver, hull, {0.55, 1.08, 1.5});
    shapes.addCrew("Radio operator", {}, hull, {-0.55, 1.08, 1.5});
    shapes.addCrew("Gunner", CrewRole::Gunner, turret, {0.38, 1.65, 0.38});
    shapes.addCrew("Commander", CrewRole::Commander, turret, {0, 1.82, -0.33});
    shapes.addCrew("Loader", CrewRole::Loader, turret, {-0.4, 1.65, 0.25});
}

} // namespace
} // namespace panzer

Vehicle makePanzerIv() {
    ShapeBuilder shapes(std::string(titleOf(Sample::PanzerIv)), {.name = "Paint"},
                        makeCamouflage({176, 155, 100}, {96, 108, 66}, {122, 80, 56}));
    const PartId hull = shapes.vehicle().root();
    shapes.vehicle().specs = {
        .massKg = 25'000,
        .powerKw = 221,
        .topSpeedKmh = 38,
        .reverseSpeedKmh = 8,
        .weapons = {{.turretDegS = 14.4, .reloadS = 6, .shells = {{"75 mm PzGr 39"}, {"75 mm APCR"}}}}};
    const PlateId roof = shapes.addPlate("Roof", 10);
    panzer::addHull(shapes, roof);
    panzer::addHullFittings(shapes);
    const PlateId skirt = shapes.addPlate("Skirts", 5, "rha", PlateKind::Spaced);
    panzer::addHullSkirts(shapes, skirt);
    const PartId turret = panzer::addTurret(shapes, roof, skirt);
    addRunningGear(
        shapes, {.trackCentreM = 1.23,
                 .trackWidthM = 0.4,
                 .linkPitchM = 0.13,
                 .roadWheelZ = {1.75, 1.25, 0.75, 0.25, -0.25, -0.75, -1.25, -1.75},
                 .roadWheelRadiusM = 0.235,
                 .sprocket = {2.45, 0.72, 0.36},
                 .idler = {-2.48, 0.66, 0.32},
                 .returnRollers = {{1.45, 0.96, 0.12}, {0.45, 0.95, 0.12}, {-0.55, 0.93, 0.12}, {-1.55, 0.9, 0.12}}});
    panzer::addInterior(shapes, hull, turret);
    return shapes.finish();
}

} // namespace glacis
