#include "editor/level/objects/Scatter.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/play/SampleAssets.h"
#include "sim/battle/series/Series.h"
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

/// As ours does, it tests a hull against the ground only while one of its corners has lately been near it.
void meetOrSkipGround(btBroadphasePair& pair, btCollisionDispatcher& dispatcher, const btDispatcherInfo& info) {
    const auto* first = static_cast<const btCollisionObject*>(pair.m_pProxy0->m_clientObject);
    const auto* second = static_cast<const btCollisionObject*>(pair.m_pProxy1->m_clientObject);
    if (first->isStaticObject() == second->isStaticObject() ||
        (first->isStaticObject() ? second : first)->getUserIndex() > 0) {
        btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    } else if (pair.m_algorithm != nullptr) {
        pair.m_algorithm->~btCollisionAlgorithm();
        dispatcher.freeCollisionAlgorithm(std::exchange(pair.m_algorithm, nullptr));
    }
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
    dispatcher.setNearCallback(meetOrSkipGround);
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
                btRigidBody& body = *vehicle.getRigidBody();
                const Vec3 cornerM =
                    fromBullet(body.getWorldTransform()).point(type.hullPointsM[static_cast<std::size_t>(step) % 8]);
                body.setUserIndex(cornerM.y < heightAt(terrain, onMap(cornerM)).value_or(-infinity) + 0.1
                                      ? 16
                                      : std::max(body.getUserIndex() - 1, 0));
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

/// With trees as dense as 100,000 on 3 km square.
const Level& forestOf(int sideChunks) {
    static std::map<int, Level> made;
    if (!made.contains(sideChunks)) {
        Level forest = newLevel({sideChunks, sideChunks}, 64, 1, {Relief::Hills, 1, 20, 400}).value();
        addBuiltInKinds(forest);
        const auto count = static_cast<std::size_t>(100'000.0 * sideChunks * sideChunks / (48 * 48));
        scatter(forest, forest.terrain, {},
                {.kinds = {test::kindNamed(forest, "pine"), test::kindNamed(forest, "birch")}, .count = count}, 1)
            .value();
        made.emplace(sideChunks, std::move(forest));
    }
    return made.at(sideChunks);
}

struct Battle {
    int units = 1000;
    int pairsInARank = 50;
    int sideChunks = 48;
    std::string focus; ///< With none, every unit has full detail.
};

/// Ranks of two teams drive at each other through a forest, and each unit keeps firing at the one opposite.
void fightBattle(benchmark::State& state, const Battle& battle) {
    WorldSetup setup{forestOf(battle.sideChunks), Catalogue<Rules>::load({"arcade"}).value(), {}, 1, battle.focus};
    for (int unit = 0; unit < battle.units; ++unit) {
        const Vec2 atM =
            GridPoint{unit / 2 % battle.pairsInARank, unit / 2 / battle.pairsInARank}.vec() * Vec2(55, 270) +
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
    const std::unique_ptr<World> world = startBattle(std::move(setup)).value();
    for ([[maybe_unused]] auto round : state) {
        test::runFor(*world, battleS);
    }
    state.counters["shots"] = static_cast<double>(world->shots().count());
    for (std::size_t detail = 0; detail < VehicleType::mostRays.size(); ++detail) {
        state.counters[fmt::format("at_detail_{}", detail)] =
            static_cast<double>(std::ranges::count(world->tanks(), detail, &Tank::detail));
    }
    state.counters["trees_down"] = static_cast<double>(world->treesDown());
    state.counters["wrecks"] = static_cast<double>(
        std::ranges::count_if(world->tanks(), [](const Tank& tank) { return tank.state.wreckedAtS.has_value(); }));
}

constexpr double botsFightS = 240;

/// Fifteen a side start in the valley's two spawns. The navigation meshes are built beforehand.
void fightBots(benchmark::State& state) {
    Level level = makeSampleLevel(SampleLevel::Valley);
    level.units.clear();
    level.match = {.captureS = botsFightS, .endsByElimination = false};
    for (const Marker& spawn : level.markers) {
        for (int place = 0; spawn.kind == MarkerKind::Spawn && place < 15; ++place) {
            addUnit(level, {.vehicle = {place % 2 == 0 ? "t-34-85" : "panzer-iv-h"},
                            .role = UnitRole::Bot,
                            .team = spawn.team,
                            .atM = spawn.atM + GridPoint{place % 5 - 2, place / 5 - 1}.vec() * 12.0,
                            .headingDeg = spawn.headingDeg})
                .value();
        }
    }
    TrialAssets assets = assetsWithSamples();
    assets.put(Reference<Level>{"valley"}, level);
    const Series series = Series::make({"valley"}, assets, botsFightS).value();
    const tbb::global_control oneCore(tbb::global_control::max_allowed_parallelism, 1);
    for ([[maybe_unused]] auto round : state) {
        const BattleResults results = series.fight(1, Progress()).value();
        state.counters["simulated_s"] = results.battles.front().durationS;
        std::int64_t lost = 0;
        std::ranges::for_each(results.vehicles, [&](const auto& entry) { lost += entry.second.lost; });
        state.counters["wrecks"] = static_cast<double>(lost);
    }
}

} // namespace

std::vector<Row> registerWorldBenchmarks() {
    benchmark::RegisterBenchmark("sim", driveOurs)->Iterations(1);
    benchmark::RegisterBenchmark("sim_bullet", driveRaycastVehicles)->Iterations(1);
    benchmark::RegisterBenchmark("battle", fightBattle, Battle{})->Iterations(1)->Repetitions(3);
    benchmark::RegisterBenchmark("battle_10k", fightBattle, Battle{10'000, 160, 144, "5040"})
        ->Iterations(1)
        ->Repetitions(1);
    benchmark::RegisterBenchmark("bots", fightBots)->Iterations(1)->Repetitions(3);
    return {timeRow("sim"),
            {"bots_realtime", "×", 40, [](const Medians& medians) { return botsFightS * 1000 / medians.at("bots"); },
             Better::Higher},
            timeRow("sim_bullet"),
            {"sim_vs_bullet", "×", 8,
             [](const Medians& medians) { return medians.at("sim_bullet") / medians.at("sim"); }, Better::Higher},
            {"battle_realtime", "×", 2, [](const Medians& medians) { return battleS * 1000 / medians.at("battle"); },
             Better::Higher},
            {"battle_10k_realtime", "×", 0.5,
             [](const Medians& medians) { return battleS * 1000 / medians.at("battle_10k"); }, Better::Higher}};
}

} // namespace glacis::bench
