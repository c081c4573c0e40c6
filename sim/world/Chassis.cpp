#include "sim/world/Chassis.h"

namespace glacis {

inline std::optional<Footing> Chassis::footingOf(const Vec3& restM, const Vec3& up, const Surroundings& around,
                                                 std::size_t spring) {
    std::optional<Footing> footing;
    if (const std::optional<GroundPoint> ground = around.reader.groundAt(around.ground, onMap(restM));
        ground && glm::dot(up, ground->normal) > 0.3) {
        if (lastMix_ != ground->mix) {
            lastMix_ = ground->mix;
            lastTraction_ = around.surfaces.of(ground->mix);
        }
        footing = {(ground->positionM.y - restM.y) * ground->normal.y / glm::dot(up, ground->normal), ground->normal,
                   Vec3(0), lastTraction_};
    }
    if (around.onProps) {
        if (const std::optional<Footing> prop = around.onProps(spring, restM);
            prop && (!footing || prop->riseM > footing->riseM)) {
            footing = prop;
        }
    }
    return footing;
}

std::vector<Spring> fewerSprings(std::span<const Spring> springs, std::size_t most) {
    if (springs.size() <= most) {
        return {springs.begin(), springs.end()};
    }
    std::vector<Spring> fewer;
    for (const bool isLeft : {false, true}) {
        Spring mean{.sagM = 0, .travelM = 0, .dampingRatio = 0, .isLeft = isLeft};
        double stiffness = 0;
        double squareM2 = 0;
        for (const Spring& spring : springs) {
            const double own = spring.isLeft == isLeft ? spring.share / spring.sagM : 0;
            stiffness += own;
            mean.share += own * spring.sagM;
            mean.restM += own * spring.restM;
            mean.travelM += own * spring.travelM;
            mean.dampingRatio += own * spring.dampingRatio;
            squareM2 += own * spring.restM.z * spring.restM.z;
        }
        const double count = static_cast<double>(most) / 2;
        for (int i = 0; stiffness > 0 && i < count; ++i) {
            const Vec3 middleM = mean.restM / stiffness;
            const double pitchM =
                std::sqrt(std::max(squareM2 / stiffness - middleM.z * middleM.z, 0.0) * 12 / (count * count - 1));
            fewer.push_back({middleM + axisZ * (pitchM * (i - (count - 1) / 2)), mean.share / count,
                             mean.share / stiffness, mean.travelM / stiffness, mean.dampingRatio / stiffness, isLeft});
        }
    }
    return fewer;
}

/// A contact's two directions of grip, in the hull's own space.
struct Chassis::Row {
    Contact* contact = nullptr;
    std::size_t side = 0;
    Vec3 normal{0};
    std::array<Vec3, 2> ways{};
    std::array<Vec3, 2> arms{};
    Vec2 footingMps{0};
    double mostMps = 0;
    double gain = 0;
};

void Chassis::matchContacts(std::size_t count) {
    if (count != contacts_.size()) {
        Vec2 gripMps(0);
        std::ranges::for_each(contacts_, [&](const Contact& contact) { gripMps += contact.gripMps; });
        contacts_.assign(count, {.gripMps = gripMps / static_cast<double>(std::max<std::size_t>(count, 1))});
    }
}

Chassis::Drive Chassis::drive(double speedMps, double yawRadS, double halfGaugeM, const Specs& specs,
                              const Controls& controls) {
    constexpr double corneringMps2 = 3.5;
    const bool runs = specs.powerKw > 0;
    const double goalMps =
        runs ? controls.throttle * (controls.throttle > 0 ? specs.topSpeedKmh : specs.reverseSpeedKmh) / 3.6 : 0;
    const double shortMps = goalMps - speedMps;
    const double brakeMps2 = standardGravityMps2 * (std::abs(speedMps) < 1 ? 0.95 : 0.55);
    const bool brakes =
        goalMps == 0 || (shortMps * speedMps < 0 && (std::abs(speedMps) > 0.5 || shortMps * goalMps < 0));
    const double mostMps = (brakes ? brakeMps2 : gearAt(specs, speedMps).pull * standardGravityMps2) * stepS;
    Drive result{.wantedMps = std::clamp(shortMps, -mostMps, mostMps)};

    const double rateRadS = glm::radians(specs.hullDegS);
    const double goalRadS =
        runs ? -controls.steer * std::min(rateRadS, corneringMps2 / (std::abs(speedMps) + 1e-9)) : 0;
    turnRadS_ += std::clamp(goalRadS - turnRadS_, -rateRadS * 3 * stepS, rateRadS * 3 * stepS);
    trimRadS_ =
        std::clamp(trimRadS_ + (turnRadS_ - yawRadS) * 5 * stepS, -3 * std::abs(turnRadS_), 3 * std::abs(turnRadS_));

    const bool isThere = result.wantedMps == shortMps && turnRadS_ == 0;
    const double meanMps = isThere ? goalMps
                                   : std::clamp(speedMps + result.wantedMps + slipMps_,
                                                std::min(speedMps, goalMps) - 0.5, std::max(speedMps, goalMps) + 0.5);
    slipMps_ = meanMps - speedMps - result.wantedMps;
    for (std::size_t side = 0; side < 2; ++side) {
        result.beltsMps[side] =
            controls.tracksRun[side] ? meanMps + (turnRadS_ + trimRadS_) * (side == 0 ? halfGaugeM : -halfGaugeM) : 0;
        runM_[side] += result.beltsMps[side] * stepS;
    }
    return result;
}

void Chassis::step(Motion& motion, std::span<const Spring> springs, const Vec3& gyrationM2, const Specs& specs,
                   const Controls& controls, const Surroundings& around) {
    thread_local std::vector<Row> ownRows;
    std::vector<Row>& rows = ownRows;
    rows.clear();
    matchContacts(springs.size());
    const Mat3& axes = motion.pose.rotation;
    const Vec3 perInertia = 1.0 / gyrationM2;
    const Vec3 startMps = motion.velocityMps * axes;
    const Vec3 startRadS = motion.spinRadS * axes;
    Vec3 velocity = startMps - axisY * axes * (standardGravityMps2 * stepS);
    Vec3 spin = startRadS;
    // These are found in a loop of their own, where the processor overlaps their square roots and divisions.
    thread_local std::vector<std::optional<Footing>> ownFootings;
    std::vector<std::optional<Footing>>& footings = ownFootings;
    footings.resize(std::max(footings.size(), springs.size()));
    for (std::size_t i = 0; i < springs.size(); ++i) {
        footings[i] = footingOf(motion.pose.point(springs[i].restM), axes[1], around, i);
    }
    double halfGaugeM = 0;
    for (std::size_t i = 0; i < springs.size(); ++i) {
        const Spring& spring = springs[i];
        Contact& contact = contacts_[i];
        halfGaugeM += std::abs(spring.restM.x) * spring.share;
        const std::optional<Footing>& footing = footings[i];
        if (!footing || footing->riseM <= -spring.sagM) {
            contact = {};
            continue;
        }
        const Vec3 normal = footing->normal * axes;
        const Vec3 armM = spring.restM + axisY * std::min(footing->riseM, spring.travelM);
        const Vec3 footingMps = footing->velocityMps * axes;
        const Vec3 pointMps = startMps + glm::cross(startRadS, armM) - footingMps;
        const double pressedM = spring.sagM + footing->riseM;
        const double stiffness = standardGravityMps2 / spring.sagM;
        const double loadMps2 = stiffness * (pressedM + 5 * std::max(pressedM - spring.travelM, 0.0)) -
                                2 * spring.dampingRatio * std::sqrt(stiffness) * glm::dot(pointMps, normal);
        contact.riseM = footing->riseM;
        contact.loadMps = std::clamp(loadMps2, 0.0, 6 * standardGravityMps2) * spring.share * stepS;
        const Vec3 along = glm::normalize(axisZ - normal * normal.z);
        const Vec3 across = glm::cross(normal, along);
        const Vec3 impulse = (normal - along * (footing->traction.rollingResistance *
                                                std::clamp(glm::dot(pointMps, along) * 10, -1.0, 1.0))) *
                             contact.loadMps;
        velocity += impulse;
        spin += glm::cross(armM, impulse) * perInertia;
        Row& row = rows.emplace_back(Row{&contact,
                                         spring.isLeft ? 1U : 0U,
                                         normal,
                                         {along, across},
                                         {glm::cross(armM, along), glm::cross(armM, across)},
                                         {glm::dot(footingMps, along), glm::dot(footingMps, across)},
                                         footing->traction.grip * contact.loadMps});
        // One gain for both directions, or the grip would not point against the slip.
        row.gain = 1 / (1 + std::max(glm::dot(row.arms[0], row.arms[0] * perInertia),
                                     glm::dot(row.arms[1], row.arms[1] * perInertia)));
    }

    // The speed along the ground, and not along a hull that may be pitched against it.
    const Vec3 ahead = rows.empty() ? axisZ : glm::normalize(rows.front().ways[0] + rows.back().ways[0]);
    const double beforeMps = glm::dot(velocity, ahead);
    const Drive driven = drive(beforeMps, startRadS.y, halfGaugeM, specs, controls);
    const auto push = [&](const Row& row, const Vec2& impulse) {
        velocity += row.ways[0] * impulse.x + row.ways[1] * impulse.y;
        spin += (row.arms[0] * impulse.x + row.arms[1] * impulse.y) * perInertia;
    };
    std::ranges::for_each(rows, [&](const Row& row) { push(row, row.contact->gripMps); });
    for (int sweep = 0; sweep < 4; ++sweep) {
        for (const Row& row : rows) {
            const Vec2 slipMps =
                Vec2(glm::dot(velocity, row.ways[0]) + glm::dot(spin, row.arms[0]) - driven.beltsMps[row.side],
                     glm::dot(velocity, row.ways[1]) + glm::dot(spin, row.arms[1])) -
                row.footingMps;
            Vec2 grip = row.contact->gripMps - slipMps * row.gain;
            if (const double square = glm::dot(grip, grip); square > row.mostMps * row.mostMps) {
                grip *= row.mostMps / std::sqrt(square);
            }
            push(row, grip - std::exchange(row.contact->gripMps, grip));
        }
    }
    for (const Row& row : rows) {
        row.contact->pushMps = axes * (row.normal * row.contact->loadMps + row.ways[0] * row.contact->gripMps.x +
                                       row.ways[1] * row.contact->gripMps.y);
    }
    slipMps_ += (driven.wantedMps - (glm::dot(velocity, ahead) - beforeMps)) * 0.8;
    motion.velocityMps = axes * velocity;
    motion.spinRadS = axes * spin;
}

} // namespace glacis
