#include "sim/api/Handles.h"
#include "sim/ballistics/Aim.h"
#include "sim/ballistics/Explanation.h"
#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "sim/model/Rig.h"

namespace glacis::sim {
namespace {

static_assert(static_cast<int>(Outcome::Penetration) == static_cast<int>(glacis::Outcome::Penetration) &&
              static_cast<int>(LayerKind::Module) == static_cast<int>(glacis::LayerKind::Module) &&
              static_cast<int>(LayerResult::Ricochet) == static_cast<int>(glacis::LayerResult::Ricochet));

glacis::Result<Shell> shellFor(const Reference<glacis::Shell>& reference) {
    GLACIS_TRY(const glacis::Shell shell, Catalogue<glacis::Shell>::load(reference));
    return Access::make<Shell>(Reference<glacis::Shell>{shell.name, {}, std::make_shared<const glacis::Shell>(shell)});
}

glacis::Result<Vehicle> vehicleFor(const Path& file) {
    GLACIS_TRY(glacis::Vehicle vehicle, loadVehicle(file));
    GLACIS_TRY(const SharedVehicleType type, withContext(file.string(), makeVehicleType(std::move(vehicle))));
    GLACIS_TRY(Target target, Target::make({type->vehicle, type->index, Pose{}}));
    return Access::make<Vehicle>(type, std::move(target));
}

/// Fails if the wind, a point or the velocity is out of range.
glacis::Result<glacis::Flight> flightFor(const Flight& flight, std::initializer_list<Vec3> pointsM,
                                         const Vec3& velocityMps = {}) {
    constexpr double fastestMps = 1e5;
    if (!std::ranges::all_of(pointsM, isInSpace, inward) ||
        !Range{0, fastestMps}.contains(glm::length(inward(velocityMps))) ||
        !glacis::Wind::speedRangeMps.contains(glm::length(inward(flight.windMps)))) {
        return fail("A position, a speed or the wind is out of range");
    }
    return glacis::Flight(*Access::of(flight.shell).reference.embedded, Access::of(flight.rules).rules,
                          inward(flight.windMps));
}

FlightState published(const glacis::FlightState& state) {
    return {state.timeS, outward(state.positionM), outward(state.velocityMps)};
}

} // namespace

Shot outward(const ShotResult& result) {
    Shot shot{static_cast<Outcome>(result.outcome), result.leak, result.chance, result.damage, {}, verdictOf(result)};
    for (const glacis::Layer& layer : result.layers) {
        shot.layers.push_back({layer.name, static_cast<LayerKind>(layer.kind), outward(layer.point),
                               outward(layer.normal), layer.angleDeg, layer.nominalMm, layer.resistance.effectiveMm,
                               layer.penetrationMm, static_cast<LayerResult>(layer.result)});
    }
    if (const std::optional<Aftermath>& after = result.aftermath) {
        for (const glacis::Fragment& fragment : after->fragments) {
            shot.fragments.push_back({outward(fragment.from), outward(fragment.to)});
        }
        shot.burstM = after->burst ? std::optional(outward(*after->burst)) : std::nullopt;
        std::ranges::transform(after->harms, std::back_inserter(shot.damaged), &Harm::name);
        shot.kill = static_cast<Kill>(after->kill);
    }
    return shot;
}

std::string spelling(Kill kill) {
    return std::string(nameOf(static_cast<glacis::Kill>(kill)));
}

std::string spelling(Outcome outcome) {
    return std::string(nameOf(static_cast<glacis::Outcome>(outcome)));
}

Result<Shell> Shell::load(const std::string& nameOrPath) {
    return outward(Catalogue<glacis::Shell>::find(nameOrPath).and_then(shellFor));
}

const std::string& Shell::name() const {
    return data_->reference.embedded->name;
}

Result<Rules> Rules::load(const std::string& nameOrPath) {
    using RuleSets = Catalogue<glacis::Rules>;
    return outward(RuleSets::find(nameOrPath).and_then(RuleSets::load).map([](const glacis::Rules& rules) {
        return Access::make<Rules>(rules);
    }));
}

const std::string& Rules::name() const {
    return data_->rules.name;
}

Result<Vehicle> Vehicle::load(const std::filesystem::path& file) {
    return outward(vehicleFor(file));
}

const std::string& Vehicle::name() const {
    return data_->type->vehicle.name;
}

std::vector<std::string> Vehicle::weapons() const {
    std::vector<std::string> names;
    std::ranges::transform(data_->type->vehicle.specs.weapons, std::back_inserter(names), &Weapon::name);
    return names;
}

Result<std::vector<Shell>> Vehicle::shells() const {
    return shells(weapons().front());
}

Result<std::vector<Shell>> Vehicle::shells(const std::string& weapon) const {
    return outward([&]() -> glacis::Result<std::vector<Shell>> {
        const Weapon* found = findByName(data_->type->vehicle.specs.weapons, weapon);
        if (found == nullptr) {
            return fail("{} has no weapon named \"{}\"", name(), weapon);
        }
        std::vector<Shell> carried;
        for (const Reference<glacis::Shell>& reference : found->shells) {
            GLACIS_TRY(Shell shell, shellFor(reference));
            carried.push_back(std::move(shell));
        }
        return carried;
    }());
}

Result<Shot> Vehicle::shoot(const Shell& shell, const Rules& rules, const Probe& probe) const {
    const std::optional<Ray> ray = rayAlong(inward(probe.fromM), inward(probe.direction));
    if (!ray || !isInSpace(ray->origin) || !limits::rangeM.contains(probe.rangeM) ||
        !limits::angleDeg.contains(probe.turretDeg) || !limits::angleDeg.contains(probe.gunDeg)) {
        return Result<Shot>::failure("The probe has no direction, or a number that is out of range");
    }
    const ShotParameters parameters{*Access::of(shell).reference.embedded, Access::of(rules).rules, probe.rangeM};
    Random random(probe.seed.value_or(0));
    const auto fireAt = [&](const Target& target) {
        return outward(resolveShot(target, parameters, *ray, probe.seed ? &random : nullptr));
    };
    const Pose pose = poseOf(data_->type->vehicle, {probe.turretDeg, probe.gunDeg});
    return pose == Pose{} ? fireAt(data_->atRest) : fireAt(data_->atRest.inPose(pose));
}

Result<FlightState> Flight::launch(const Vec3& muzzleM, const Vec3& direction) const {
    const std::optional<Ray> bore = rayAlong(inward(muzzleM), inward(direction));
    return bore ? outward(flightFor(*this, {muzzleM}).map([&](const glacis::Flight& flight) {
        return published(flight.launch(*bore));
    }))
                : Result<FlightState>::failure("The bore has no direction");
}

Result<FlightState> Flight::after(const FlightState& state, double seconds) const {
    if (!Range{0, 3600}.contains(seconds)) {
        return Result<FlightState>::failure("A shell flies on for 0 to 3,600 s");
    }
    return outward(flightFor(*this, {state.positionM}, state.velocityMps).map([&](const glacis::Flight& flight) {
        return published(flight.after({state.timeS, inward(state.positionM), inward(state.velocityMps)}, seconds));
    }));
}

Result<Vec3> Flight::aim(const Vec3& muzzleM, const Vec3& targetM, const Vec3& targetMps) const {
    return outward(flightFor(*this, {muzzleM, targetM}, targetMps)
                       .and_then([&](const glacis::Flight& flight) -> glacis::Result<Vec3> {
                           const tl::expected<Aim, OutOfReach> aimed =
                               aimAt(flight, inward(muzzleM), inward(targetM), inward(targetMps));
                           if (!aimed) {
                               return fail("The target is out of reach: this shell flies {:.0f} m",
                                           aimed.error().longestM);
                           }
                           return outward(aimed->direction);
                       }));
}

} // namespace glacis::sim
