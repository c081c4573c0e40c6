#include "editor/play/Playback.h"

namespace glacis {

Playback::Playback(std::shared_ptr<World> world) : world_(std::move(world)) {
    frame_ = record_.emplace_back(capture());
}

WorldFrame Playback::capture() const {
    WorldFrame frame{world_->timeS()};
    std::ranges::transform(world_->tanks(), std::back_inserter(frame.units), frameOf);
    frame.standing = matchOf(*world_).standing();
    const auto placements = std::make_shared<std::vector<Mat4>>();
    std::ranges::transform(world_->movedProps(), std::back_inserter(*placements), &PropBody::placement);
    const bool isSame = !record_.empty() && *record_.back().propBodies == *placements;
    frame.propBodies = isSame ? record_.back().propBodies : placements;
    return frame;
}

void Playback::recordStep() {
    constexpr std::uint64_t stepsPerFrame = 4;
    constexpr std::size_t mostFrames = 9000;
    constexpr std::size_t mostPoses = 400'000;
    events_.insert(events_.end(), world_->events().begin(), world_->events().end());
    if (world_->steps() % stepsPerFrame == 0) {
        record_.push_back(capture());
    }
    if (record_.size() > std::min(mostFrames, mostPoses / (frame_.units.size() + frame_.propBodies->size() + 1)) + 1) {
        record_.pop_front();
        events_.erase(events_.begin(), std::ranges::lower_bound(events_, earliestS(), {}, &WorldEvent::timeS));
    }
}

void Playback::goTo(double timeS) {
    timeS = std::clamp(timeS, earliestS(), stepsWorld ? infinity : world_->timeS());
    while (world_->timeS() < timeS - 1e-9) {
        world_->step();
        recordStep();
    }
    // What is drawn lies between two steps, or between two frames of the record.
    const auto later = std::ranges::lower_bound(record_, timeS, {}, &WorldFrame::timeS);
    frame_ = later != record_.end() && timeS < world_->timeS() - stepS ? *later : capture();
    for (UnitFrame& unit : frame_.units) {
        const Vec3 backM = unit.state.velocityMps * (frame_.timeS - timeS);
        unit.state.hull.translation -= backM;
        std::ranges::for_each(unit.state.weapons, [&](WeaponState& weapon) { weapon.bore.origin -= backM; });
    }
    frame_.timeS = timeS;
}

std::optional<FlightState> shellAt(const FiredShot& shot, double timeS) {
    const double flownS = timeS - shot.firedAtS;
    const auto next = std::ranges::lower_bound(shot.path, flownS, {}, &FlightState::timeS);
    if (next == shot.path.begin() || next == shot.path.end()) {
        return std::nullopt;
    }
    const FlightState& last = next[-1];
    return FlightState{flownS,
                       glm::mix(last.positionM, next->positionM, (flownS - last.timeS) / (next->timeS - last.timeS)),
                       next->velocityMps};
}

} // namespace glacis
