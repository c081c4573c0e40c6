#include "editor/level/samples/SampleLevels.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/net/Host.h"
#include "sim/net/Peer.h"
#include "tests/bench/Rows.h"

#include <benchmark/benchmark.h>

#include <future>

namespace glacis::bench {

namespace {

double mostKbitS = 0;

/// Eight players on this machine, among 100 bots. Each moves its aim and both its levers all the time.
void playTogether(benchmark::State& state) {
    constexpr double durationS = 15;
    Level level = makeSampleLevel(SampleLevel::Valley);
    level.units.clear();
    for (const Marker& spawn : level.markers) {
        for (int place = 0; spawn.kind == MarkerKind::Spawn && place < 54; ++place) {
            addUnit(level, {.vehicle = {"t-34-85"},
                            .role = UnitRole::Bot,
                            .team = spawn.team,
                            .atM = spawn.atM + GridPoint{place % 9 - 4, place / 9 - 3}.vec() * 11.0,
                            .headingDeg = spawn.headingDeg})
                .value();
        }
    }
    const std::unique_ptr<Host> host = Host::make(packLevel(level, loadVehicleOrSample).value(),
                                                  {.port = 0, .playersToStart = mostPlayers, .durationS = durationS})
                                           .value();
    Progress progress;
    auto hosting = std::async(std::launch::async, [&] { return host->run(progress, [](const std::string&) {}); });
    std::vector<std::unique_ptr<Peer>> peers;
    for (std::uint16_t unit = 0; unit < mostPlayers; ++unit) {
        peers.push_back(
            Peer::join(fmt::format("127.0.0.1:{}", host->options().port), host->options().code, progress).value());
        peers.back()->takeSeat({"Player", unit, {}}, progress);
    }
    const Link::Traffic before = peers.front()->traffic();
    for ([[maybe_unused]] auto round : state) {
        for (double beat = 0; !std::ranges::all_of(peers, &Peer::isOver); beat += 0.01) {
            for (const std::unique_ptr<Peer>& peer : peers) {
                peer->give({.throttle = std::sin(beat), .steer = std::cos(beat), .aim = Vec3(beat, 0, 0)});
                while (peer->stepsReady() > 0) {
                    peer->step();
                }
                peer->exchange();
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }
    if (!hosting.get() || std::ranges::any_of(peers, [](const auto& peer) { return peer->failure().has_value(); })) {
        state.SkipWithError("The match did not run to its end");
    }
    const Link::Traffic after = peers.front()->traffic();
    state.counters["up_kbit_s"] = static_cast<double>(after.sentBytes - before.sentBytes) * 8 / 1000 / durationS;
    state.counters["down_kbit_s"] =
        static_cast<double>(after.receivedBytes - before.receivedBytes) * 8 / 1000 / durationS;
    mostKbitS = std::max(state.counters["up_kbit_s"].value, state.counters["down_kbit_s"].value);
}

} // namespace

std::vector<Row> registerNetBenchmarks() {
    benchmark::RegisterBenchmark("net", playTogether)->Iterations(1)->Repetitions(1);
    return {{"net_kbit_s", "kbit/s", 64, [](const Medians& medians) { return medians.at("net") > 0 ? mostKbitS : 0; }}};
}

} // namespace glacis::bench
