#pragma once

#include "sim/battle/navigation/Pathfinder.h"
#include "sim/world/World.h"

namespace glacis {

/// Drives a unit along a route. It slows for bends and narrows, goes round other units, and backs out when it snags.
class Driver {
public:
    static constexpr std::uint64_t stepsBetween = 6;

    void follow(Route route);
    bool hasArrived() const { return next_ >= route_.size(); }
    /// Whether it needs a new route, having backed out or been pushed far off this one.
    bool isLost() const { return isLost_; }
    /// How many times it has backed out since it last got well on.
    int snags() const { return snags_; }
    /// For how long it has tried to drive without getting more than a few lengths on.
    double heldUpS() const { return heldUpS_; }
    bool isInNarrows() const { return !hasArrived() && route_[next_].isTight; }

    /// Call every `stepsBetween` steps while it should drive. `pace` is the most throttle that it uses.
    Order steer(const World& world, UnitNumber unit, const Pathfinder& paths, double pace);

private:
    struct Course {
        Vec2 towardM{0};
        double speedMps = 0;
    };

    Course courseAlongRoute(const Tank& tank, double pace);
    void giveWay(const World& world, UnitNumber unit, const Pathfinder& paths, Course& course);
    void watchProgress(const Tank& tank, bool isWaiting);

    Route route_;
    std::size_t next_ = 0;
    bool isLost_ = false;
    int snags_ = 0;
    double backingS_ = 0; ///< For how much longer.
    double backingSteer_ = 0;
    Vec2 lastM_{infinity}; ///< Where it last moved or turned by a noticeable amount.
    double lastHeadingDeg_ = 0;
    double stillS_ = 0;
    Vec2 anchorM_{infinity}; ///< Where it has been held up.
    double heldUpS_ = 0;
};

} // namespace glacis
