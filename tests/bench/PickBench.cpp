#include "sim/core/Random.h"
#include "sim/model/level/Terrain.h"
#include "sim/world/UnitIndex.h"
#include "tests/bench/Embree.h"
#include "tests/bench/Rows.h"

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

namespace glacis::bench {
namespace {

constexpr Bounds unitBox{{-1.5, 0, -3}, {1.5, 2.5, 3}};

/// 100,000 units that drive at 10 m/s, and 100 rays from 30 m up, each toward a unit about 300 m off.
struct Crowd {
    std::vector<Transform> poses;
    std::vector<Ray> rays;
    const Ray* ray = nullptr; ///< The one that Embree is casting, and what it has met.
    std::vector<UnitIndex::Hit> hits;

    Crowd() {
        Random random(1);
        for (std::size_t unit = 0; unit < 100'000; ++unit) {
            poses.push_back({rotationToHeading(random.between(0, 360)),
                             {random.between(0, 8000), random.between(0, 20), random.between(0, 8000)}});
            const Vec3 awayM = towardBearing(random.between(0, 360), 0) * 300.0 + axisY * 30.0;
            if (unit % 1000 == 0) {
                rays.push_back(*rayAlong(poses.back().translation + axisY + awayM, -awayM));
            }
        }
    }
    /// One frame of a sixtieth of a second.
    void drive() {
        std::ranges::for_each(poses, [](Transform& pose) { pose.translation += pose.rotation[2] * (10.0 / 60); });
    }
    void addIfHit(std::size_t unit) {
        if (const std::optional<Passage> passage = passageThrough(unitBox, poses[unit].inverse().ray(*ray));
            passage && passage->leaveM >= 0) {
            hits.push_back({unit, std::max(passage->enterM, 0.0)});
        }
    }
};

/// Each round moves every unit, brings the index up to date, and finds every box on each ray.
void pickInRounds(benchmark::State& state, Crowd& crowd, const std::function<void()>& update,
                  const std::function<std::vector<UnitIndex::Hit>(const Ray&)>& pick) {
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    // Neither side is timed while it first builds its tree.
    update();
    update();
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        crowd.drive();
        state.ResumeTiming();
        update();
        std::ranges::for_each(crowd.rays, [&](const Ray& ray) { benchmark::DoNotOptimize(pick(ray)); });
    }
    for (const Ray& ray : crowd.rays) {
        const std::size_t found = pick(ray).size();
        crowd.ray = &ray;
        crowd.hits.clear();
        for (std::size_t unit = 0; unit < crowd.poses.size(); ++unit) {
            crowd.addIfHit(unit);
        }
        if (found != crowd.hits.size()) {
            state.SkipWithError("It disagrees with a test of each box");
        }
    }
}

void pickWithOurIndex(benchmark::State& state) {
    Crowd crowd;
    UnitIndex index;
    std::ranges::for_each(crowd.poses,
                          [&](const Transform& pose) { index.add(pose.translation, glm::length(unitBox.max)); });
    const auto update = [&] {
        for (std::size_t unit = 0; unit < crowd.poses.size(); ++unit) {
            if (const Vec3& atM = crowd.poses[unit].translation; !index.holds(unit, atM)) {
                index.move(unit, atM);
            }
        }
    };
    pickInRounds(state, crowd, update, [&](const Ray& ray) {
        return index.onRay(ray, infinity, 0, [&](std::size_t unit) { return std::pair(crowd.poses[unit], unitBox); });
    });
}

/// As user geometry, which Embree refits. That is its quickest way for things that move a little.
void pickWithEmbree(benchmark::State& state) {
    Crowd crowd;
    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_DYNAMIC);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_LOW);
    RTCGeometry boxes = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryBuildQuality(boxes, RTC_BUILD_QUALITY_REFIT);
    rtcSetGeometryUserPrimitiveCount(boxes, static_cast<unsigned>(crowd.poses.size()));
    rtcSetGeometryUserData(boxes, &crowd);
    rtcSetGeometryBoundsFunction(
        boxes,
        [](const RTCBoundsFunctionArguments* asked) {
            static const auto radius = static_cast<float>(unitBox.radius());
            const glm::vec3 at =
                static_cast<const Crowd*>(asked->geometryUserPtr)->poses[asked->primID].point(unitBox.centre());
            *asked->bounds_o = {at.x - radius, at.y - radius, at.z - radius, 0,
                                at.x + radius, at.y + radius, at.z + radius, 0};
        },
        nullptr);
    rtcSetGeometryIntersectFunction(boxes, [](const RTCIntersectFunctionNArguments* asked) {
        static_cast<Crowd*>(asked->geometryUserPtr)->addIfHit(asked->primID);
    });
    rtcAttachGeometry(scene, boxes);
    const auto update = [&] {
        rtcCommitGeometry(boxes);
        rtcCommitScene(scene);
    };
    pickInRounds(state, crowd, update, [&](const Ray& ray) {
        crowd.ray = &ray;
        crowd.hits.clear();
        castInEmbree(scene, ray);
        std::ranges::sort(crowd.hits, {}, &UnitIndex::Hit::distanceM);
        return crowd.hits;
    });
    rtcReleaseGeometry(boxes);
    rtcReleaseScene(scene);
    rtcReleaseDevice(device);
}

} // namespace

std::vector<Row> registerPickBenchmarks() {
    benchmark::RegisterBenchmark("pick", pickWithOurIndex)->Iterations(60);
    benchmark::RegisterBenchmark("pick_embree", pickWithEmbree)->Iterations(60);
    return {timeRow("pick"), timeRow("pick_embree"), {"pick_vs_embree", "×", 1, [](const Medians& medians) {
                                                          return medians.at("pick") / medians.at("pick_embree");
                                                      }}};
}

} // namespace glacis::bench
