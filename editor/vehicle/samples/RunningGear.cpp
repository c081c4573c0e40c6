#include "editor/vehicle/samples/RunningGear.h"

#include "editor/core/Names.h"

#include <cmath>

namespace glacis {
namespace {

constexpr double linkThicknessM = 0.035;
constexpr double grouserHeightM = 0.025;

/// Points (z, y) on a taut band round the wheels: for each direction, the furthest that any wheel reaches.
std::vector<Vec2> bandRound(const std::vector<WheelPlace>& wheels) {
    std::vector<Vec2> band;
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        const Vec2 outward(std::cos(glm::radians(degrees + 0.5)), std::sin(glm::radians(degrees + 0.5)));
        const auto rim = [&](const WheelPlace& wheel) {
            return Vec2(wheel.z, wheel.y) + outward * (wheel.radiusM + linkThicknessM / 2);
        };
        band.push_back(
            rim(std::ranges::max(wheels, {}, [&](const WheelPlace& wheel) { return glm::dot(rim(wheel), outward); })));
    }
    return band;
}

std::vector<Vec2> evenlyAlong(const std::vector<Vec2>& band, double pitchM) {
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < band.size(); ++i) {
        distances.push_back(distances.back() + glm::distance(band[i - 1], band[i]));
    }
    const auto count = static_cast<int>(std::lround(distances.back() / pitchM));
    std::vector<Vec2> points;
    for (int link = 0; link < count; ++link) {
        const double at = distances.back() * link / count;
        const auto i = static_cast<std::size_t>(std::ranges::upper_bound(distances, at) - distances.begin());
        points.push_back(glm::mix(band[i - 1], band[i], (at - distances[i - 1]) / (distances[i] - distances[i - 1])));
    }
    return points;
}

void addTrack(ShapeBuilder& shapes, const RunningGear& gear, const std::vector<WheelPlace>& wheels, double side,
              const std::string& name) {
    const double x = side * gear.trackCentreM;
    const PartId hull = shapes.vehicle().root();
    shapes.addPart(name, Role::Track, hull, {x, 0, 0});
    shapes.use(Finish::Steel);
    const Ring pins = profileAt(x, evenlyAlong(bandRound(wheels), gear.linkPitchM));
    Bounds bounds;
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const Vec3 next = pins[(i + 1) % pins.size()];
        const Vec3 along = glm::normalize(next - pins[i]);
        const Vec3 inward = glm::cross(along, axisX);
        const Mat3 rotation(axisX, inward, along);
        const Vec3 centre = (pins[i] + next) / 2.0;
        shapes.block(centre, {gear.trackWidthM, linkThicknessM, gear.linkPitchM * 0.86}, rotation);
        shapes.block(centre - inward * ((linkThicknessM + grouserHeightM) / 2),
                     {gear.trackWidthM * 0.94, grouserHeightM, gear.linkPitchM * 0.3}, rotation);
        bounds.add(pins[i]);
    }
    const double rimM = linkThicknessM + 2 * grouserHeightM;
    const auto toCentimetres = [](const Vec3& v) { return glm::round(v * 100.0) / 100.0; };
    putThing(shapes.vehicle(), shapes.vehicle().boxes,
             {.name = name,
              .part = hull,
              .centreM = toCentimetres(bounds.centre()),
              .sizeM = toCentimetres(bounds.size() + Vec3(gear.trackWidthM, rimM, rimM))});
}

void addWheel(ShapeBuilder& shapes, const RunningGear& gear, const WheelPlace& wheel, double side, Finish rim) {
    const Vec3 hub(side * gear.trackCentreM, wheel.y, wheel.z);
    const double r = wheel.radiusM;
    const double half = gear.trackWidthM * 0.42;
    const int segments = r > 0.3 ? 24 : 14;
    shapes.use(rim);
    shapes.lathe(hub, axisX * side, {{r, -half}, {r, half}, {r * 0.86, half}, {r * 0.86, half - r * 0.3}}, segments);
    shapes.use(Finish::Paint);
    shapes.lathe(hub + axisX * (side * half), axisX * side,
                 {{r * 0.86, 0.004},
                  {r * 0.8, 0.004},
                  {r * 0.76, -r * 0.18},
                  {r * 0.3, -r * 0.05},
                  {r * 0.26, r * 0.1},
                  {r * 0.12, r * 0.15}},
                 segments);
    shapes.use(Finish::Steel);
    for (int spoke = 0; r > 0.25 && spoke < 6; ++spoke) {
        const Vec3 hole =
            hub + rotationAbout(axisX, spoke * 60 + wheel.z * 40) * Vec3(side * (half - r * 0.14), r * 0.54, 0);
        shapes.rod(hole, hole + axisX * (side * r * 0.06), r * 0.1);
    }
}

void addSprocketTeeth(ShapeBuilder& shapes, const RunningGear& gear, double side) {
    const WheelPlace& wheel = gear.sprocket;
    shapes.use(Finish::Steel);
    for (int tooth = 0; tooth < 18; ++tooth) {
        const Mat3 turn = rotationAbout(axisX, tooth * 20);
        shapes.block(Vec3(side * (gear.trackCentreM + gear.trackWidthM * 0.42), wheel.y, wheel.z) +
                         turn * axisY * wheel.radiusM,
                     {0.03, 0.1, 0.05}, turn);
    }
}

} // namespace

void addRunningGear(ShapeBuilder& shapes, const RunningGear& gear) {
    const double hubY = linkThicknessM + grouserHeightM + gear.roadWheelRadiusM;
    for (const double side : bothSides) {
        const std::string sideName = side > 0 ? "Left" : "Right";
        std::vector<WheelPlace> wheels;
        const auto addWheelPart = [&](const std::string& name, const WheelPlace& wheel, Finish rim) {
            shapes.addPart(fmt::format("{} {}", sideName, name), Role::Wheel, shapes.vehicle().root(),
                           {side * gear.trackCentreM, wheel.y, wheel.z});
            addWheel(shapes, gear, wheel, side, rim);
            wheels.push_back(wheel);
        };
        for (const double z : gear.roadWheelZ) {
            addWheelPart(fmt::format("road wheel {}", wheels.size() + 1), {z, hubY, gear.roadWheelRadiusM},
                         Finish::Rubber);
            putThing(shapes.vehicle(), shapes.vehicle().suspension,
                     {.positionM = {side * gear.trackCentreM, hubY, z}, .radiusM = gear.roadWheelRadiusM});
        }
        addWheelPart("idler", gear.idler, Finish::Steel);
        addWheelPart("sprocket", gear.sprocket, Finish::Steel);
        addSprocketTeeth(shapes, gear, side);
        shapes.use(shapes.vehicle().root());
        for (const WheelPlace& roller : gear.returnRollers) {
            addWheel(shapes, gear, roller, side, Finish::Steel);
            wheels.push_back(roller);
        }
        addTrack(shapes, gear, wheels, side, sideName + " track");
    }
}

} // namespace glacis
