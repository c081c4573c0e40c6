#include "sim/api/Handles.h"

#include "sim/api/Calls.h"
#include "sim/ballistics/Explanation.h"

#include <mutex>

namespace glacis::api {

namespace {

static_assert(GlacisOutcomePenetration == static_cast<int>(Outcome::Penetration) &&
              GlacisKillCatastrophic == static_cast<int>(Kill::Catastrophic) &&
              GlacisLayerModule == static_cast<int>(LayerKind::Module) &&
              GlacisLayerRicochet == static_cast<int>(LayerResult::Ricochet));

struct HandleTable {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, AnyHeld> held;
    std::uint64_t lastId = 0;
};

/// Never destroyed, since a program may still destroy its handles while it exits.
HandleTable& handleTable() {
    static auto* const table = new HandleTable;
    return *table;
}

} // namespace

std::uint64_t keep(AnyHeld held) {
    HandleTable& table = handleTable();
    const std::scoped_lock lock(table.mutex);
    return table.held.emplace(++table.lastId, std::move(held)).first->first;
}

AnyHeld lookUp(std::uint64_t id) {
    HandleTable& table = handleTable();
    const std::scoped_lock lock(table.mutex);
    const auto found = table.held.find(id);
    return found != table.held.end() ? found->second : AnyHeld();
}

GlacisShell handleFor(const Shell& shell) {
    return handleFor(std::make_shared<HeldShell>(HeldShell{{shell.name, {}, std::make_shared<const Shell>(shell)}}));
}

GlacisShot handleFor(ShotResult result) {
    const auto held = std::make_shared<HeldShot>(HeldShot{std::move(result)});
    const ShotResult& shot = held->result;
    held->verdict = verdictOf(shot);
    for (const Layer& layer : shot.layers) {
        held->layers.push_back({layer.name.c_str(), static_cast<GlacisLayerKind>(layer.kind),
                                static_cast<GlacisLayerResult>(layer.result), outward(layer.point),
                                outward(layer.normal), layer.angleDeg, layer.nominalMm,
                                layer.resistance.effectiveMm.value_or(-1), layer.penetrationMm});
    }
    std::optional<Vec3> burstM;
    if (shot.aftermath) {
        for (const Fragment& fragment : shot.aftermath->fragments) {
            held->fragments.push_back({outward(fragment.from), outward(fragment.to)});
        }
        for (const Harm& harm : shot.aftermath->harms) {
            held->damaged.push_back(harm.name.c_str());
        }
        burstM = shot.aftermath->burst;
    }
    held->info = {held->verdict.c_str(),
                  static_cast<GlacisOutcome>(shot.outcome),
                  static_cast<GlacisKill>(shot.kill()),
                  shot.chance,
                  shot.damage,
                  held->layers.data(),
                  held->fragments.data(),
                  held->damaged.data(),
                  countOf(held->layers),
                  countOf(held->fragments),
                  countOf(held->damaged),
                  shot.leak,
                  burstM.has_value(),
                  outward(burstM.value_or(Vec3(0)))};
    return handleFor(held);
}

} // namespace glacis::api

using namespace glacis::api;

void glacisDestroy(std::uint64_t id) {
    // This copy lets the thing be freed after the lock is released.
    const AnyHeld last = lookUp(id);
    const std::scoped_lock lock(handleTable().mutex);
    handleTable().held.erase(id);
}
