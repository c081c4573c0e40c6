#include "editor/edits/level/ChunkEdits.h"
#include "editor/edits/level/Scatter.h"
#include "editor/samples/Scenery.h"
#include "sim/format/Catalogue.h"
#include "sim/world/BulletMaths.h"
#include "tests/bench/Rows.h"
#include "tests/support/Worlds.h"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <benchmark/benchmark.h>
#include <btBulletDynamicsCommon.h>
#include <tbb/global_control.h>

namespace glacis::bench {
namespace {

constexpr int drivenTanks = 100;
constexpr double drivenS = 10;
constexpr double battleS = 20;

const Level& drivingHills() {
    static const Level level = newLevel({16, 16}, 64, 1, {Relief::Hills, 1, 25, 250}).value();
    return level;
}

Vec2 startOf(int unit) {
    return GridPoint{unit % 10, unit / 10}.vec() * 70.0 + 200.0;
}

/// Both sides must have really driven, and stayed on their tracks.
void checkDriven(benchmark::State& state, const std::function<Transform(int)>& poseOf) {
    int driven = 0;
    for (int unit = 0; unit < drivenTanks; ++unit) {
        driven += glm::distance(onMap(poseOf(unit).translation), startOf(unit)) > 15 && poseOf(unit).rotation[1].y > 0.8
                      ? 1
                      : 0;
    }
    if (driven < drivenTanks * 9 / 10) {
        state.SkipWithError("Too few drove");
    }
}

void driveOurs(benchmark::State& state) {
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    test::Cast units;
    for (int unit = 0; unit < drivenTanks; ++unit) {
        units.push_back({{.atM = startOf(unit), .headingDeg = unit * 37.0, .orders = {{0, 0.7, 0.1}}},
                         test::typeOf(Sample::PanzerIv)});
    }
    const std::unique_ptr<World> world = test::worldOf(drivingHills(), units);
    for ([[maybe_unused]] auto round : state) {
        test::runFor(*world, drivenS);
    }
    checkDriven(state, [&](int unit) { return world->tanks()[static_cast<std::size_t>(unit)].state.hull; });
}

/// The same hulls, springs and ground.
void driveRaycastVehicles(benchmark::State& state) {
    const VehicleType& type = *test::typeOf(Sample::PanzerIv);
    const double massKg = type.vehicle.specs.massKg;
    const Terrain& terrain = drivingHills().terrain;
    const HeightRaster heights = readHeights(terrain, terrain.extent());
    const Bounds bounds = terrain.boundsM();
    btHeightfieldTerrainShape field(heights.rect.width(), heights.rect.depth(), heights.values.data(), bounds.min.y,
                                    bounds.max.y, 1, false);
    field.buildAccelerator();
    btRigidBody ground(0, nullptr, &field);
    ground.setWorldTransform(toBullet(Transform{Mat3(1), bounds.centre()}));
    btConvexHullShape hull;
    std::ranges::for_each(type.hullPointsM, [&](const Vec3& point) { hull.addPoint(toBullet(point)); });
    std::deque<btRigidBody> bodies;
    std::deque<btRaycastVehicle> vehicles;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    btDefaultVehicleRaycaster caster(&world);
    world.addRigidBody(&ground);
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness =
        standardGravityMps2 / (type.springs[0][0].sagM * static_cast<double>(type.springs[0].size()));
    tuning.m_suspensionDamping = tuning.m_suspensionCompression = std::sqrt(tuning.m_suspensionStiffness) / 4;
    tuning.m_maxSuspensionForce = massKg * standardGravityMps2;
    tuning.m_frictionSlip = 0.7;
    for (int unit = 0; unit < drivenTanks; ++unit) {
        btRigidBody& body = bodies.emplace_back(massKg, nullptr, &hull, toBullet(type.gyrationM2 * massKg));
        body.setCenterOfMassTransform(
            toBullet(*standOn(terrain, startOf(unit), unit * 37.0, onMap(type.chassisM.size())) *
                     Transform{Mat3(1), type.centreOfMassM}));
        body.setActivationState(DISABLE_DEACTIVATION);
        world.addRigidBody(&body);
        btRaycastVehicle& vehicle = vehicles.emplace_back(tuning, &body, &caster);
        vehicle.setCoordinateSystem(0, 1, 2);
        for (const Spring& spring : type.springs[0]) {
            vehicle.addWheel(toBullet(spring.restM + axisY * 0.6), {0, -1, 0}, {-1, 0, 0}, 0.3 + spring.sagM, 0.3,
                             tuning, false);
        }
        world.addAction(&vehicle);
    }
    for ([[maybe_unused]] auto round : state) {
        for (int step = 0; step < drivenS * stepsPerS; ++step) {
            for (btRaycastVehicle& vehicle : vehicles) {
                const double forceN =
                    massKg * std::clamp(7 - vehicle.getCurrentSpeedKmHour() / 3.6, -3.0, 3.0) / vehicle.getNumWheels();
                for (int wheel = 0; wheel < vehicle.getNumWheels(); ++wheel) {
                    vehicle.applyEngineForce(forceN, wheel);
                }
            }
            world.stepSimulation(stepS, 0);
        }
    }
    checkDriven(state,
                [&](int unit) { return fromBullet(bodies[static_cast<std::size_t>(unit)].getWorldTransform()); });
}

/// Ranks of two teams drive at each other through a forest, and each unit keeps firing at the one opposite.
void fightBattle(benchmark::State& state) {
    static const Level level = [] {
        Level forest = newLevel({48, 48}, 64, 1, {Relief::Hills, 1, 20, 400}).value();
        addBuiltInKinds(forest);
        scatter(forest, forest.terrain, {},
                {.kinds = {test::kindNamed(forest, "pine"), test::kindNamed(forest, "birch")}, .count = 100'000}, 1)
            .value();
        return forest;
    }();
    WorldSetup setup{level, Catalogue<Rules>::load({"arcade"}).value(), {}, 1, "500"};
    for (int unit = 0; unit < 1000; ++unit) {
        const Vec2 atM = GridPoint{unit / 2 % 50, unit / 100}.vec() * Vec2(55, 270) +
                         Vec2(150 + unit % 2 * 20, 150 + unit % 2 * 200);
        TrialUnit plan{.name = std::to_string(unit),
                       .atM = atM,
                       .headingDeg = unit % 2 == 0 ? 180.0 : 0,
                       .team = 1 + unit % 2,
                       .orders = {{.throttle = 0.5, .aim = std::to_string(unit ^ 1)}}};
        for (int shot = 0; shot < 3; ++shot) {
            plan.orders.push_back({.timeS = 1 + unit % 70 * 0.1 + shot * 7, .fire = test::pzGr39});
        }
        setup.units.emplace_back(std::move(plan), test::typeOf(unit % 2 == 0 ? Sample::PanzerIv : Sample::T34));
    }
    const std::unique_ptr<World> world = World::make(std::move(setup)).value();
    for ([[maybe_unused]] auto round : state) {
        test::runFor(*world, battleS);
    }
    state.counters["shots"] = static_cast<double>(world->shots().size());
    state.counters["trees_down"] = static_cast<double>(world->treesDown());
    state.counters["wrecks"] = static_cast<double>(
        std::ranges::count_if(world->tanks(), [](const Tank& tank) { return tank.state.wreckedAtS.has_value(); }));
}

/// Of 100 rays from 30 m up, each toward a unit about 300 m off.
void pickUnits(benchmark::State& state, bool scans) {
    constexpr Bounds box{{-1.5, 0, -3}, {1.5, 2.5, 3}};
    Random random(1);
    std::vector<Transform> intoBoxes;
    std::vector<Ray> rays;
    UnitIndex index;
    for (std::size_t unit = 0; unit < 100'000; ++unit) {
        const Transform pose{rotationToHeading(random.between(0, 360)),
                             {random.between(0, 8000), random.between(0, 20), random.between(0, 8000)}};
        index.put(unit, pose, box);
        intoBoxes.push_back(pose.inverse());
        const Vec3 awayM = towardBearing(random.between(0, 360), 0) * 300.0 + axisY * 30.0;
        if (unit % 1000 == 0) {
            rays.push_back(*rayAlong(pose.translation + axisY + awayM, -awayM));
        }
    }
    const auto scan = [&](const Ray& ray) {
        std::vector<UnitIndex::Hit> hits;
        for (std::size_t unit = 0; unit < intoBoxes.size(); ++unit) {
            if (const std::optional<Passage> passage = passageThrough(box, intoBoxes[unit].ray(ray));
                passage && passage->leaveM >= 0) {
                hits.push_back({unit, std::max(passage->enterM, 0.0)});
            }
        }
        std::ranges::sort(hits, {}, &UnitIndex::Hit::distanceM);
        return hits;
    };
    for ([[maybe_unused]] auto round : state) {
        std::ranges::for_each(
            rays, [&](const Ray& ray) { benchmark::DoNotOptimize(scans ? scan(ray) : index.onRay(ray, infinity)); });
    }
    if (scan(rays[0]).empty() || scan(rays[0]) != index.onRay(rays[0], infinity)) {
        state.SkipWithError("The two disagree");
    }
}

} // namespace

std::vector<Row> registerWorldBenchmarks() {
    benchmark::RegisterBenchmark("sim", driveOurs)->Iterations(1);
    benchmark::RegisterBenchmark("sim_bullet", driveRaycastVehicles)->Iterations(1);
    benchmark::RegisterBenchmark("battle", fightBattle)->Iterations(1)->Repetitions(3);
    benchmark::RegisterBenchmark("pick", pickUnits, false)->Iterations(20);
    benchmark::RegisterBenchmark("pick_scan", pickUnits, true)->Iterations(1);
    return {timeRow("sim"),
            timeRow("sim_bullet"),
            {"sim_vs_bullet", "×", 3,
             [](const Medians& medians) { return medians.at("sim_bullet") / medians.at("sim"); }, Better::Higher},
            {"battle_realtime", "×", 1, [](const Medians& medians) { return battleS * 1000 / medians.at("battle"); },
             Better::Higher},
            timeRow("pick"),
            timeRow("pick_scan"),
            {"pick_vs_scan", "×", 100,
             [](const Medians& medians) { return medians.at("pick_scan") / medians.at("pick"); }, Better::Higher}};
}

} // namespace glacis::bench
