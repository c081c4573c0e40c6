#include "sim/battle/bots/Driver.h"

#include "sim/battle/Match.h"

namespace glacis {

namespace {

constexpr double driverTickS = Driver::stepsBetween * stepS;

Vec2 middleOf(const Tank& tank) {
    return onMap(tank.state.hull.point(tank.type->chassisM.centre()));
}

} // namespace

void Driver::follow(Route route) {
    route_ = std::move(route);
    next_ = 0;
    isLost_ = false;
}

Driver::Course Driver::courseAlongRoute(const Tank& tank, double pace) {
    constexpr double narrowsMps = 4;
    constexpr double brakingMps2 = 2.5;
    const Vec2 atM = middleOf(tank);
    const double speedMps = glm::length(tank.state.velocityMps);
    const auto lookAheadM = [&] { return route_[next_].isTight ? 3.5 : std::clamp(4 + speedMps * 0.8, 5.0, 12.0); };
    while (next_ + 1 < route_.size() && glm::distance(atM, route_[next_].atM) < lookAheadM()) {
        ++next_;
    }
    Course course{route_[next_].atM, tank.specs.topSpeedKmh / 3.6 * pace};
    isLost_ = isLost_ || glm::distance(atM, course.towardM) > 35;
    // It must be able to slow down in time for each point ahead.
    for (std::size_t i = next_; i < std::min(next_ + 10, route_.size()); ++i) {
        const Vec2 onward = route_[std::min(i + 2, route_.size() - 1)].atM - route_[i].atM;
        const double bendDeg =
            i + 1 < route_.size() ? std::abs(wrappedDeg(headingOf(onward) - tank.state.headingDeg())) : 0;
        const double thereMps = i + 1 == route_.size()              ? 1
                                : route_[i].isTight || bendDeg > 45 ? narrowsMps
                                : bendDeg > 22                      ? 7
                                                                    : infinity;
        const double leftM = std::max(glm::distance(atM, route_[i].atM) - 5, 0.0);
        course.speedMps = std::min(course.speedMps, std::sqrt(thereMps * thereMps + 2 * brakingMps2 * leftM));
    }
    if (next_ + 1 == route_.size() && glm::distance(atM, course.towardM) < (stillS_ > 1.5 ? 8 : 2.5)) {
        ++next_;
        // Short drives that end well do not add up to being held up.
        anchorM_ = glm::distance(atM, route_.front().atM) > 4 ? Vec2(infinity) : anchorM_;
    }
    return course;
}

/// It follows a unit that is going its way, and goes round any other. Two that meet both keep to the right.
void Driver::giveWay(const World& world, UnitNumber unit, const Pathfinder& paths, Course& course) {
    const Tank& tank = world.tanks()[unit];
    const Vec2 atM = middleOf(tank);
    const Vec2 way = glm::normalize(course.towardM - atM + 1e-9);
    const Vec2 right(-way.y, way.x);
    const double reachM = tank.type->chassisM.size().z + 6 + glm::length(tank.state.velocityMps) * 1.5;
    const auto clearanceM = [&](const Tank& other) {
        const Vec2 halfM = onMap(other.type->chassisM.size()) / 2.0;
        return tank.type->chassisM.size().x / 2 + 0.8 +
               std::abs(glm::dot(onMap(other.state.hull.rotation[0]), right)) * halfM.x +
               std::abs(glm::dot(onMap(other.state.hull.rotation[2]), right)) * halfM.y;
    };
    std::pair<double, UnitNumber> nearest(reachM, unit);
    world.forEachNear(Bounds{tank.centreM(), tank.centreM()}.grown(reachM), [&](UnitNumber other) {
        const Vec2 offM = middleOf(world.tanks()[other]) - atM;
        if (other != unit && glm::dot(offM, way) > 0 &&
            std::abs(glm::dot(offM, right)) < clearanceM(world.tanks()[other])) {
            nearest = std::min(nearest, {glm::dot(offM, way), other});
        }
    });
    if (nearest.second == unit) {
        return;
    }
    const Tank& other = world.tanks()[nearest.second];
    const Vec2 otherM = middleOf(other);
    const double gapM = nearest.first - (tank.type->chassisM.size().z + other.type->chassisM.size().z) / 2;
    if (const double onwardMps = glm::dot(onMap(other.state.velocityMps), way); onwardMps > 1) {
        course.speedMps = std::min(course.speedMps, std::max(onwardMps + (gapM - 7) * 0.6, 0.0));
        return;
    }
    while (next_ < route_.size() && glm::distance(route_[next_].atM, otherM) < other.type->chassisM.size().z + 1 &&
           gapM < 6) {
        ++next_;
    }
    const std::optional<NavPoint> from = placeOf(world, tank, paths.mesh());
    const double firstSide = glm::dot(otherM - atM, right) > 1 ? -1 : 1;
    for (const auto& [side, roomM] :
         {std::pair(firstSide, 1.5), {-firstSide, 1.5}, {firstSide, 0.3}, {-firstSide, 0.3}}) {
        const Vec2 besideM = otherM + right * (side * (clearanceM(other) + 1));
        if (from && paths.leadsToRoom(*from, besideM, roomM) && paths.isClear(*from, besideM + way * 4.0)) {
            course = {besideM - way * std::clamp(nearest.first - 5, 0.0, 3.0),
                      std::min(course.speedMps, 3 + std::max(gapM, 0.0) * 0.6)};
            return;
        }
    }
    // With no room to pass, it waits for one that can move, and tries to shove one that cannot.
    course.speedMps =
        std::min(course.speedMps,
                 other.drives() && other.damage.canDrive() ? std::max(gapM - 3, 0.0) : 2 + std::max(gapM, 0.0) * 0.5);
}

void Driver::watchProgress(const Tank& tank, bool isWaiting) {
    constexpr double wellOnM = 15;
    const Vec2 atM = middleOf(tank);
    if (!(glm::distance(atM, anchorM_) < wellOnM)) {
        std::tie(anchorM_, heldUpS_, snags_) = std::tuple(atM, 0, 0);
    }
    if (!(glm::distance(atM, lastM_) < 1) || std::abs(wrappedDeg(tank.state.headingDeg() - lastHeadingDeg_)) > 15) {
        std::tie(lastM_, lastHeadingDeg_, stillS_) = std::tuple(atM, tank.state.headingDeg(), 0);
    }
    heldUpS_ += driverTickS;
    stillS_ += backingS_ > 0 ? 0 : driverTickS;
    if (stillS_ > (isWaiting ? 5 : 2.5)) {
        stillS_ = 0;
        ++snags_;
        backingS_ = std::min(1.5 + snags_ * 0.7, 5.0);
        backingSteer_ = std::array{0.0, 0.0, 0.6, -0.6}[static_cast<std::size_t>(snags_ % 4)];
    }
}

Order Driver::steer(const World& world, UnitNumber unit, const Pathfinder& paths, double pace) {
    const Tank& tank = world.tanks()[unit];
    if (hasArrived()) {
        return {.throttle = 0, .steer = 0};
    }
    if (backingS_ > 0) {
        watchProgress(tank, false);
        backingS_ -= driverTickS;
        // It does not back into a river or over an edge.
        const std::optional<NavPoint> from = placeOf(world, tank, paths.mesh());
        const Vec2 behindM = middleOf(tank) - onMap(tank.state.hull.rotation[2]) * 2.5;
        const bool isSafe =
            !from || paths.mesh().nearest(behindM, glm::distance(from->atM, middleOf(tank)) + 0.5).has_value();
        const auto depthAt = [&](const Vec2& atM) {
            return waterDepthAt(world.level(), world.ground(), groundPointAt(world.ground(), atM));
        };
        const bool getsDeeper = depthAt(glm::mix(middleOf(tank), behindM, 3.0)) >
                                std::max(tank.specs.wadingDepthM / 2, depthAt(middleOf(tank)) + 0.3);
        backingS_ = isSafe && !getsDeeper ? backingS_ : 0;
        isLost_ = backingS_ <= 0;
        return {.throttle = isLost_ ? 0 : -1, .steer = backingSteer_};
    }
    Course course = courseAlongRoute(tank, pace);
    giveWay(world, unit, paths, course);
    watchProgress(tank, course.speedMps < 0.5);
    const double offDeg = wrappedDeg(headingOf(course.towardM - middleOf(tank)) - tank.state.headingDeg());
    // In narrows it lines up before it goes on.
    const double straightness = std::max(1 - std::abs(offDeg) / (isInNarrows() ? 35 : 60), 0.0);
    return {.throttle = std::min(course.speedMps * straightness / std::max(tank.specs.topSpeedKmh / 3.6, 0.1), 1.0),
            .steer = std::clamp(offDeg / 20, -1.0, 1.0)};
}

} // namespace glacis
