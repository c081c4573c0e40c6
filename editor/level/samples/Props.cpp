#include "editor/import/DetailLevels.h"
#include "editor/level/samples/Scenery.h"
#include "editor/vehicle/samples/ShapeBuilder.h"
#include "sim/core/Noise.h"

namespace glacis {
namespace {

/// Makes a prop whose colours vary a little from place to place, as if weathered.
ObjectKind propKind(ShapeBuilder& shapes, Anchoring anchoring, double massKg, bool stopsShells) {
    const Vehicle built = shapes.finish();
    Model model = *built.model;
    for (std::size_t i = 0; i < model.mesh.positions.size(); ++i) {
        const Vec3 at = model.mesh.positions[i];
        const double wear = 0.84 + 0.16 * smoothNoise(Vec2(at.x + at.z * 0.7, at.y + at.z * 0.4) * 2.3, 1);
        model.mesh.colours[i] = {Vec3(255 * wear), 255};
    }
    return {.name = built.name,
            .objectClass = ObjectClass::Prop,
            .anchoring = anchoring,
            .collision = anchoring == Anchoring::Fixed ? CollisionShape::Mesh : CollisionShape::Box,
            .massKg = massKg,
            .stopsShells = stopsShells,
            .shape = withDetailLevels(std::move(model))};
}

ObjectKind makeBarrel() {
    ShapeBuilder shapes("barrel", {.name = "Red paint", .colour = {0.45, 0.06, 0.03}});
    shapes.lathe({}, axisY,
                 {{0.3, 0},
                  {0.285, 0.03},
                  {0.285, 0.27},
                  {0.305, 0.3},
                  {0.285, 0.33},
                  {0.285, 0.55},
                  {0.305, 0.58},
                  {0.285, 0.61},
                  {0.285, 0.85},
                  {0.3, 0.88}},
                 12);
    return propKind(shapes, Anchoring::Loose, 60, false);
}

ObjectKind makeCrate() {
    ShapeBuilder shapes("crate", {.name = "Planks", .colour = {0.42, 0.28, 0.13}});
    shapes.block({0, 0.5, 0}, Vec3(0.95, 1, 0.95));
    shapes.use(Finish::Wood);
    for (int turnDeg = 0; turnDeg < 360; turnDeg += 90) {
        const Mat3 turn = rotationAbout(axisY, turnDeg);
        shapes.block(turn * Vec3(0.45, 0.5, 0.45), {0.11, 1, 0.11}, turn);
        shapes.block(turn * Vec3(0, 0.05, 0.48), {0.8, 0.1, 0.04}, turn);
        shapes.block(turn * Vec3(0, 0.95, 0.48), {0.8, 0.1, 0.04}, turn);
        shapes.block(turn * Vec3(0, 0.5, 0.475), {1.15, 0.1, 0.04}, turn * rotationAbout(axisZ, 45));
    }
    return propKind(shapes, Anchoring::Loose, 120, false);
}

ObjectKind makeWall() {
    ShapeBuilder shapes("wall", {.name = "Stone", .colour = {0.4, 0.37, 0.32}});
    // The wall extends below the ground, so that it can stand on a slope.
    shapes.block({0, 0.6, 0}, {5.96, 2.2, 0.44});
    for (int course = 0; course < 4; ++course) {
        for (int stone = 0; stone < 6 + course % 2; ++stone) {
            const double from = std::max(stone - 3 - course % 2 * 0.5, -3.0);
            const double to = std::min(stone - 2 - course % 2 * 0.5, 3.0);
            shapes.block({(from + to) / 2, 0.2 + course * 0.42, 0},
                         {to - from - 0.04, 0.38, 0.5 + 0.08 * hashNoise({course, stone}, 2)});
        }
    }
    shapes.block({0, 1.74, 0}, {6, 0.12, 0.66});
    return propKind(shapes, Anchoring::Fixed, 12'000, true);
}

ObjectKind makeTower() {
    constexpr double deckM = 9;
    ShapeBuilder shapes("tower", {.name = "Timber", .colour = {0.3, 0.2, 0.11}});
    shapes.block({0, deckM - 0.1, 0}, {4, 0.2, 4});
    const auto legAt = [](double heightM) { return Vec3(2.3 - heightM * 0.075, heightM, 2.3 - heightM * 0.075); };
    for (int turnDeg = 0; turnDeg < 360; turnDeg += 90) {
        const Mat3 turn = rotationAbout(axisY, turnDeg);
        const Mat3 next = rotationAbout(axisY, turnDeg + 90);
        shapes.rod(turn * legAt(-1), turn * legAt(deckM - 0.1), 0.14, 6);
        for (const double heightM : {0.4, 3.2, 6.0}) {
            shapes.rod(turn * legAt(heightM), next * legAt(heightM + 2.8), 0.06, 4);
            shapes.rod(next * legAt(heightM), turn * legAt(heightM + 2.8), 0.06, 4);
            shapes.rod(turn * legAt(heightM), next * legAt(heightM), 0.07, 4);
        }
        shapes.block(turn * Vec3(1.92, deckM + 0.5, 1.92), {0.1, 1, 0.1});
        shapes.block(turn * Vec3(0, deckM + 0.97, 1.92), {3.8, 0.07, 0.07}, turn);
    }
    return propKind(shapes, Anchoring::Fixed, 4000, true);
}

ObjectKind makeBoulder() {
    ShapeBuilder shapes("boulder", {.name = "Rock", .colour = {0.3, 0.29, 0.27}});
    std::vector<Ring> rings;
    for (const Vec2& level : {Vec2(1.1, -0.5), Vec2(1.5, 0.3), Vec2(1.3, 1), Vec2(0.6, 1.55)}) {
        Ring& ring = rings.emplace_back(oval({level.y * 0.15, level.y, 0}, level.x, level.x * 0.8, 2, 7));
        for (Vec3& point : ring) {
            point *= 1 + 0.13 * smoothNoise(Vec2(point.x + point.y, point.z) * 3.0, 4);
        }
    }
    shapes.loft(rings);
    return propKind(shapes, Anchoring::Fixed, 15'000, true);
}

ObjectKind makeTargetBoard() {
    ShapeBuilder shapes("board", {.name = "Red paint", .colour = {0.6, 0.04, 0.02}});
    for (int ring = 0; ring < 3; ++ring) {
        shapes.use(ring == 1 ? Finish::Marking : Finish::Paint);
        shapes.lathe({0, 2, 0.04}, axisZ, {{1.05 - ring * 0.38, 0}, {1.05 - ring * 0.38, 0.02 + ring * 0.02}}, 16);
    }
    shapes.use(Finish::Marking);
    shapes.block({0, 2, 0}, {2.5, 2.5, 0.08});
    shapes.use(Finish::Wood);
    for (const double side : bothSides) {
        shapes.block({side, 1.3, -0.1}, {0.12, 3.4, 0.12});
    }
    return propKind(shapes, Anchoring::Topples, 80, false);
}

} // namespace

std::vector<ObjectKind> makeProps() {
    return {makeBarrel(), makeCrate(), makeWall(), makeTower(), makeBoulder(), makeTargetBoard()};
}

} // namespace glacis
