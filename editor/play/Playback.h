#pragma once

#include "sim/battle/Match.h"
#include "sim/world/Animation.h"
#include "sim/world/World.h"

namespace glacis {

/// The world at one moment. Shells and effects are not in it, since they follow from the time.
struct WorldFrame {
    double timeS = 0;
    std::vector<UnitFrame> units;
    std::shared_ptr<const std::vector<Mat4>> propBodies; ///< Of the first so many that have moved.
    Standing standing;
};

/// A world with its clock, and a record of its recent past that can be played again.
class Playback {
public:
    explicit Playback(std::shared_ptr<World> world);

    bool isPaused = false;
    double speed = 1;
    bool stepsWorld = true; ///< If not, whatever does must call `recordStep`.

    World& world() const { return *world_; }
    /// The time of the frame that is shown, which is behind the world's while the user looks back.
    double timeS() const { return frame_.timeS; }
    const WorldFrame& frame() const { return frame_; }
    /// Whether what is shown is the present, where orders can be given.
    bool isLive() const { return timeS() >= world_->timeS() - stepS * 1.001; }
    double earliestS() const { return record_.front().timeS; }
    /// The events since the earliest recorded frame, in order of time.
    const std::deque<WorldEvent>& events() const { return events_; }

    /// Past the present, the world is stepped up to it.
    void goTo(double timeS);
    void recordStep();

private:
    WorldFrame capture() const;

    std::shared_ptr<World> world_;
    std::deque<WorldFrame> record_;
    std::deque<WorldEvent> events_;
    WorldFrame frame_;
};

/// Where a shell was at a time of the world, while it flew.
std::optional<FlightState> shellAt(const FiredShot& shot, double timeS);

} // namespace glacis
