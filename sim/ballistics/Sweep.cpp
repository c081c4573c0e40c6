#include "sim/ballistics/Sweep.h"

namespace glacis {

std::optional<Impact> sweepShell(const Target& target, const Movement& movement, Round round, const FlightState& from,
                                 const FlightState& to, Random* random) {
    const Vec3 startM = movement.before.inverse().point(from.positionM);
    const Vec3 chordM = movement.after.inverse().point(to.positionM) - startM;
    const std::optional<Ray> ray = rayAlong(startM, chordM);
    if (!ray || to.timeS <= from.timeS) {
        return std::nullopt;
    }
    // Where the first layer lies does not depend on the speed or on luck, so looking for it draws nothing.
    CourseTracer tracer(target, round);
    Course course;
    tracer.aim(*ray);
    tracer.trace({}, Extent::Decision, course);
    // A little over, so that a plate just where one step ends and the next begins is not lost between them.
    const double share =
        course.layers.empty() ? infinity : glm::distance(startM, course.layers.front().point) / glm::length(chordM);
    if (share > 1 + 1e-6) {
        return std::nullopt;
    }
    const double seconds = to.timeS - from.timeS;
    round.rangeM += glm::distance(from.positionM, to.positionM) * share;
    round.speedMps = std::max(0.0, glm::length(chordM) / seconds + (to.speedMps() - from.speedMps()) * (share - 0.5));
    ShotResult shot = resolveShot(target, round, *ray, random);
    return Impact{*ray, std::move(round), std::move(shot)};
}

} // namespace glacis
