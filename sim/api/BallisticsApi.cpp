#include "sim/api/Calls.h"
#include "sim/api/Handles.h"
#include "sim/ballistics/Aim.h"
#include "sim/ballistics/Solver.h"

namespace glacis::api {
namespace {

/// Fails if the wind, a point or the velocity is out of range.
Result<Flight> flightFor(const GlacisFlight* flight, std::initializer_list<GlacisVec3> pointsM,
                         const GlacisVec3& velocityMps = {}) {
    constexpr double fastestMps = 1e5;
    GLACIS_CHECK(checkNotNull({flight}));
    GLACIS_TRY(const auto shell, heldBy<HeldShell>(flight->shell));
    GLACIS_TRY(const auto rules, heldBy<HeldRules>(flight->rules));
    if (!std::ranges::all_of(pointsM, isInSpace, inward) ||
        !Range{0, fastestMps}.contains(glm::length(inward(velocityMps))) ||
        !Wind::speedRangeMps.contains(glm::length(inward(flight->windMps)))) {
        return fail("A position, a speed or the wind is out of range");
    }
    return Flight(*shell->reference.embedded, rules->rules, inward(flight->windMps));
}

GlacisFlightState published(const FlightState& state) {
    return {state.timeS, outward(state.positionM), outward(state.velocityMps)};
}

template <typename Enum>
const char* spellingOf(std::int64_t value) {
    return guarded([=] {
        return checkedIndex(value, enumCount<Enum>, "value").map([](std::size_t index) {
            return spellings(Enum{})[index].data();
        });
    });
}

} // namespace

} // namespace glacis::api

using namespace glacis;
using namespace glacis::api;

const char* glacisOutcomeName(GlacisOutcome outcome) {
    return spellingOf<Outcome>(outcome);
}

const char* glacisKillName(GlacisKill kill) {
    return spellingOf<Kill>(kill);
}

GlacisShot glacisVehicleShoot(GlacisVehicle vehicle, GlacisShell shell, GlacisRules rules, const GlacisProbe* probe) {
    return guarded([=]() -> Result<GlacisShot> {
        GLACIS_CHECK(checkNotNull({probe}));
        GLACIS_TRY(const auto held, heldBy<HeldVehicle>(vehicle));
        GLACIS_TRY(const auto fired, heldBy<HeldShell>(shell));
        GLACIS_TRY(const auto judge, heldBy<HeldRules>(rules));
        const std::optional<Ray> ray = rayAlong(inward(probe->fromM), inward(probe->direction));
        if (!ray || !isInSpace(ray->origin) || !limits::rangeM.contains(probe->rangeM) ||
            !limits::angleDeg.contains(probe->turretDeg) || !limits::angleDeg.contains(probe->gunDeg)) {
            return fail("The probe has no direction, or a number that is out of range");
        }
        const ShotParameters parameters{*fired->reference.embedded, judge->rules, probe->rangeM};
        Random random(probe->seed);
        const auto fireAt = [&](const Target& target) {
            return handleFor(resolveShot(target, parameters, *ray, probe->hasSeed ? &random : nullptr));
        };
        const Pose pose = poseOf(held->type->vehicle, {probe->turretDeg, probe->gunDeg});
        return pose == Pose{} ? fireAt(*held->type->atRest) : fireAt(held->type->atRest->inPose(pose));
    });
}

const GlacisShotInfo* glacisShotInfo(GlacisShot shot) {
    return guarded([=] { return heldBy<HeldShot>(shot).map([](const auto& held) { return &held->info; }); });
}

bool glacisFlightLaunch(const GlacisFlight* flight, GlacisVec3 muzzleM, GlacisVec3 direction,
                        GlacisFlightState* state) {
    return guarded([=]() -> Result<> {
        GLACIS_CHECK(checkNotNull({state}));
        const std::optional<Ray> bore = rayAlong(inward(muzzleM), inward(direction));
        if (!bore) {
            return fail("The bore has no direction");
        }
        GLACIS_TRY(const Flight own, flightFor(flight, {muzzleM}));
        *state = published(own.launch(*bore));
        return {};
    });
}

bool glacisFlightAdvance(const GlacisFlight* flight, double seconds, GlacisFlightState* state) {
    return guarded([=]() -> Result<> {
        GLACIS_CHECK(checkNotNull({state}));
        if (!Range{0, 3600}.contains(seconds)) {
            return fail("A shell flies on for 0 to 3,600 s");
        }
        GLACIS_TRY(const Flight own, flightFor(flight, {state->positionM}, state->velocityMps));
        *state = published(own.after({state->timeS, inward(state->positionM), inward(state->velocityMps)}, seconds));
        return {};
    });
}

bool glacisFlightAim(const GlacisFlight* flight, GlacisVec3 muzzleM, GlacisVec3 targetM, GlacisVec3 targetMps,
                     GlacisVec3* direction) {
    return guarded([=]() -> Result<> {
        GLACIS_CHECK(checkNotNull({direction}));
        GLACIS_TRY(const Flight own, flightFor(flight, {muzzleM, targetM}, targetMps));
        const tl::expected<Aim, OutOfReach> aimed = aimAt(own, inward(muzzleM), inward(targetM), inward(targetMps));
        if (!aimed) {
            return fail("The target is out of reach: this shell flies {:.0f} m", aimed.error().longestM);
        }
        *direction = outward(aimed->direction);
        return {};
    });
}
