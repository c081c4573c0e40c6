#include "editor/import/ModelReader.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "sim/ballistics/ProtectionMap.h"
#include "tests/bench/Embree.h"
#include "tests/bench/Rows.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

#include <benchmark/benchmark.h>
#include <btBulletCollisionCommon.h>
#include <tbb/global_control.h>

namespace glacis::bench {
namespace {

/// tank-j with every hull and turret triangle at 80 mm, and the rays of its map.
struct MapCase {
    static Vehicle armouredTank() {
        Progress progress;
        Vehicle vehicle =
            importVehicle(readModels({test::corpusFolder() / "models/tank-j/scene.gltf"}, progress).value(), {})
                .value();
        const PlateId plate = addBlankPlate(vehicle, 80);
        for (const Role role : {Role::Hull, Role::Turret}) {
            markTriangles(vehicle, trianglesOfRole(vehicle, role), plate);
        }
        return vehicle;
    }

    Vehicle vehicle = armouredTank();
    Target target = test::targetOf(vehicle);
    RayGrid grid = coveringGrid(target, 30, 10, 1024);
    TriangleList marked = trianglesWhere(
        vehicle, [this](TriangleNumber number) { return static_cast<bool>(vehicle.trianglePlate[number]); });

    void countHits(benchmark::State& state, const std::function<bool(const Ray&)>& hits) const {
        double count = 0;
        for ([[maybe_unused]] auto round : state) {
            count = 0;
            for (int row = 0; row < grid.rows; ++row) {
                for (int column = 0; column < grid.columns; ++column) {
                    count += hits(grid.ray(column, row)) ? 1 : 0;
                }
            }
        }
        state.counters["hits"] = count;
    }
};

const MapCase& mapCase() {
    static const MapCase made;
    return made;
}

void wholeMap(benchmark::State& state, const char* rules) {
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    const MapCase& own = mapCase();
    const ShotParameters round = loadShotParameters({.rules = {rules}}).value();
    for ([[maybe_unused]] auto each : state) {
        const ProtectionMap map = makeProtectionMap(own.target, round, own.grid);
        state.counters["hits"] = static_cast<double>(map.hits() - map.count(Outcome::Passed));
    }
}

void embreeFirstHits(benchmark::State& state) {
    const MapCase& own = mapCase();
    const Mesh& mesh = own.vehicle.mesh();
    RTCDevice device = rtcNewDevice(nullptr);
    RTCScene scene = rtcNewScene(device);
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::ranges::copy(mesh.positions, static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
                                          geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3),
                                          mesh.positions.size())));
    std::ranges::transform(
        own.marked,
        static_cast<glm::uvec3*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                         sizeof(glm::uvec3), own.marked.size())),
        [&](TriangleNumber number) { return mesh.triangles[number]; });
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcCommitScene(scene);
    own.countHits(state, [&](const Ray& ray) { return castInEmbree(scene, ray); });
    rtcReleaseGeometry(geometry);
    rtcReleaseScene(scene);
    rtcReleaseDevice(device);
}

void bulletFirstHits(benchmark::State& state) {
    const MapCase& own = mapCase();
    const auto bullet = [](const Vec3& v) { return btVector3(v.x, v.y, v.z); };
    btTriangleMesh triangles;
    for (const TriangleNumber number : own.marked) {
        const Triangle triangle = own.vehicle.mesh().triangle(number);
        triangles.addTriangle(bullet(triangle.a), bullet(triangle.b), bullet(triangle.c));
    }
    btBvhTriangleMeshShape shape(&triangles, true);
    btCollisionObject object;
    object.setCollisionShape(&shape);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btCollisionWorld world(&dispatcher, &broadphase, &configuration);
    world.addCollisionObject(&object);
    const double lengthM = own.vehicle.mesh().bounds().radius() * 2 + 1;
    own.countHits(state, [&](const Ray& ray) {
        btCollisionWorld::ClosestRayResultCallback closest(bullet(ray.origin), bullet(ray.at(lengthM)));
        world.rayTest(closest.m_rayFromWorld, closest.m_rayToWorld, closest);
        return closest.hasHit();
    });
}

/// From 60° to the side, with a shell that gets in nearly everywhere and bursts.
void killMap(benchmark::State& state) {
    const Target target = test::targetOf(makeT34());
    const ShotParameters parameters = loadShotParameters({.rules = {"realistic"}}).value();
    const RayGrid grid = coveringGrid(target, 60, 10, 512);
    for ([[maybe_unused]] auto round : state) {
        const ProtectionMap map = makeProtectionMap(target, parameters, grid, {}, Kills::Found);
        state.counters["penetrations"] = static_cast<double>(map.count(Outcome::Penetration));
    }
}

/// The whole process, on a million rays from all round at the sample T-34-85. Its JSON goes to a file.
void shootMillionRays(benchmark::State& state) {
    static const test::Scratch scratch;
    if (!isFile(scratch / "rays.csv")) {
        Random random(1);
        std::string csv = "x,y,z,dx,dy,dz\n";
        for (int ray = 0; ray < 1'000'000; ++ray) {
            const Vec3 from = towardBearing(random.between(0, 360), random.between(0, 20)) * 20.0;
            const Vec3 way = Vec3(random.between(-1.5, 1.5), random.between(0.3, 2.5), random.between(-3, 3)) - from;
            fmt::format_to(std::back_inserter(csv), "{:.4f},{:.4f},{:.4f},{:.4f},{:.4f},{:.4f}\n", from.x, from.y,
                           from.z, way.x, way.y, way.z);
        }
        scratch.write("rays.csv", csv);
        test::must(saveVehicle(makeT34(), scratch / "t.gvehicle"));
    }
    for ([[maybe_unused]] auto round : state) {
        QProcess process;
        process.setWorkingDirectory((scratch / "").c_str());
        process.setStandardOutputFile((scratch / "shots.json").c_str());
        process.start(test::programPath("glacis-cli").c_str(),
                      {"shoot", "t.gvehicle", "--shell", "75 mm PzGr 39", "--rays", "rays.csv", "--json"});
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            state.SkipWithError("The command failed");
        }
    }
    state.counters["json_mb"] = static_cast<double>(stampOf(scratch / "shots.json").bytes) / (1 << 20);
    std::filesystem::remove(scratch / "shots.json");
}

} // namespace

std::vector<Row> registerMapBenchmarks() {
    benchmark::RegisterBenchmark("shoot_rays", shootMillionRays)->Iterations(1)->Repetitions(3);
    benchmark::RegisterBenchmark("map_kill", killMap)->Iterations(2);
    const Row kills = timeRow("map_kill", 1000);
    const Row rays{"shoot_rays_s", "s", 2, [](const Medians& medians) { return medians.at("shoot_rays") / 1000; }};
    if (!isFile(test::corpusFolder() / "models/tank-j/scene.gltf")) {
        fmt::print("The map's rows are left out, since the folder of real models is absent\n");
        return {rays, kills};
    }
    benchmark::RegisterBenchmark("map", wholeMap, "arcade")->Iterations(10);
    benchmark::RegisterBenchmark("map_physical", wholeMap, "physical")->Iterations(3);
    benchmark::RegisterBenchmark("embree", embreeFirstHits)->Iterations(5);
    benchmark::RegisterBenchmark("bullet", bulletFirstHits)->Iterations(1);
    std::vector<Row> rows{
        {"map_vs_embree", "×", 1, [](const Medians& medians) { return medians.at("map") / medians.at("embree"); }},
        {"map_physical_vs_embree", "×", 1.5,
         [](const Medians& medians) { return medians.at("map_physical") / medians.at("embree"); }},
        {"map_vs_bullet", "×", 15, [](const Medians& medians) { return medians.at("bullet") / medians.at("map"); },
         Better::Higher},
        rays,
        kills};
    for (const char* name : {"map", "map_physical", "embree", "bullet"}) {
        rows.push_back(timeRow(name));
    }
    return rows;
}

} // namespace glacis::bench
