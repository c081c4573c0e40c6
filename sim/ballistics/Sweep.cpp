#include "sim/ballistics/Sweep.h"

namespace glacis {

std::optional<Impact> sweepShell(const Target& target, const Movement& movement, ShotParameters parameters,
                                 const FlightState& from, const FlightState& to, Random* random) {
    const Vec3 startM = movement.before.inverse().point(from.positionM);
    const Vec3 chordM = movement.after.inverse().point(to.positionM) - startM;
    const std::optional<Ray> ray = rayAlong(startM, chordM);
    if (!ray || to.timeS <= from.timeS) {
        return std::nullopt;
    }
    // Where the first layer lies does not depend on the speed or on luck, so looking for it draws nothing.
    ShotLineTracer tracer(target, parameters);
    ShotLine shotLine;
    tracer.aim(*ray);
    tracer.trace({}, Extent::Decision, shotLine);
    // A little over, so that a plate just where one step ends and the next begins is not lost between them.
    const double share =
        shotLine.layers.empty() ? infinity : glm::distance(startM, shotLine.layers.front().point) / glm::length(chordM);
    if (share > 1 + 1e-6) {
        return std::nullopt;
    }
    const double seconds = to.timeS - from.timeS;
    parameters.rangeM += glm::distance(from.positionM, to.positionM) * share;
    parameters.speedMps =
        std::max(0.0, glm::length(chordM) / seconds + (to.speedMps() - from.speedMps()) * (share - 0.5));
    ShotResult shot = resolveShot(target, parameters, *ray, random);
    return Impact{*ray, std::move(parameters), std::move(shot)};
}

} // namespace glacis
