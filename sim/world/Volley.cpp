#include "sim/world/Volley.h"

#include "sim/ballistics/Aim.h"

namespace glacis {

Result<VolleyTally> fireVolley(const Volley& volley, std::size_t shots, std::uint64_t seed) {
    const VehicleType& type = *volley.target;
    const Transform& hull = volley.targetState.hull;
    const Target target = type.atRest->inPose(volley.targetState.pose);
    const Flight flight(volley.shell, volley.rules);
    const Vec3 goalM = hull.point(type.hullCentreM);
    const tl::expected<Aim, OutOfReach> aim = aimAt(flight, volley.muzzleM, goalM);
    if (!aim) {
        return fail("The target is out of reach: this shell flies {:.0f} m", aim.error().longestM);
    }
    const double leadInS = std::min(type.reachM * 1.5 / aim->arrival.speedMps(), aim->arrival.timeS);
    Random random(seed);
    VolleyTally tally{};
    for (std::size_t shot = 0; shot < shots; ++shot) {
        const FlightState near = flight.after(
            flight.launch({volley.muzzleM, dispersed(aim->direction, volley.dispersionMrad / 1000, random)}),
            aim->arrival.timeS - leadInS);
        const std::optional<Impact> impact = sweepShell(
            target, {hull, hull}, {volley.shell, volley.rules, glm::distance(volley.muzzleM, near.positionM)}, near,
            flight.after(near, leadInS * 2), &random);
        ++tally[static_cast<std::size_t>(impact ? impact->shot.outcome : Outcome::Miss)];
    }
    return tally;
}

} // namespace glacis
