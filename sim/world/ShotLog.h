#pragma once

#include "sim/ballistics/Sweep.h"
#include "sim/world/Tank.h"

namespace glacis {

/// One thing that a shell met.
struct ShotEvent {
    Struck what = Struck::Nothing;
    Vec3 pointM{0};
    double rangeM = 0;
    std::string kindName; ///< For a tree or a prop.

    // The rest are for a unit.
    UnitNumber victim = 0;
    Pose pose;                    ///< The victim's, as it was hit.
    std::optional<Impact> impact; ///< Holds the layers and the ricochets, in order.
    std::vector<std::string> brokenBoxes;
    bool hasWrecked = false;
};

/// What a burst did to a unit that the shell did not meet.
struct NearMiss {
    UnitNumber victim = 0;
    Aftermath aftermath; ///< In the victim's space.
};

/// A shell, from the muzzle on.
struct FiredShot {
    UnitNumber shooter = 0;
    Shell shell;
    double firedAtS = 0;
    std::vector<FlightState> path; ///< Its times count from the firing.
    std::vector<ShotEvent> events; ///< In the order in which it met them.
    double flownM = 0;
    bool isOver = false;
    std::size_t number = 0; ///< Set by the log.
    std::size_t weapon = 0;
    double penetrationShare = 1;      ///< Falls as it goes through units.
    std::optional<Vec3> burstM;       ///< In the world.
    std::vector<NearMiss> nearMisses; ///< Only those that were hurt.

    /// The event by which the shot is reported: the first unit that it met, or else the first thing. Null for none.
    const ShotEvent* hit() const {
        const auto unit = std::ranges::find(events, Struck::Unit, &ShotEvent::what);
        return unit != events.end() ? &*unit : events.empty() ? nullptr : events.data();
    }
    Struck struck() const { return events.empty() ? Struck::Nothing : hit()->what; }
    Vec3 pointM() const { return events.empty() ? path.back().positionM : hit()->pointM; }
    double rangeM() const { return events.empty() ? flownM : hit()->rangeM; }
    const Impact* impact() const { return struck() == Struck::Unit ? &*hit()->impact : nullptr; }
    Outcome outcome() const { return impact() != nullptr ? impact()->shot.outcome : Outcome::Miss; }
    Kill kill() const {
        return impact() != nullptr  ? impact()->shot.kill()
               : nearMisses.empty() ? Kill::None
                                    : nearMisses[0].aftermath.kill;
    }
    double endedAtS() const { return isOver ? firedAtS + path.back().timeS : infinity; }
};

/// A world's shots, which count from 0 in the order of firing. It forgets the oldest, unless it is told to keep all.
class ShotLog {
public:
    static constexpr std::size_t leastKept = 10'000;

    explicit ShotLog(bool keepsAll) : keepsAll_(keepsAll) {}

    /// How many have been fired.
    std::size_t count() const { return first_ + kept_.size(); }
    /// The number of the oldest that is kept.
    std::size_t first() const { return first_; }
    const std::deque<FiredShot>& kept() const { return kept_; }
    /// Throws if that shot has been forgotten.
    const FiredShot& at(std::size_t number) const { return kept_.at(number - first_); }
    FiredShot& at(std::size_t number) { return kept_.at(number - first_); }

    /// Returns its number.
    std::size_t add(FiredShot shot);
    /// Appends the values that represent all the shots in a state hash. They do not depend on how many are kept.
    void addToHash(std::vector<double>& values) const;

private:
    bool keepsAll_;
    std::deque<FiredShot> kept_;
    std::size_t first_ = 0;
    std::size_t digested_ = 0; ///< How many of the oldest are in the digest.
    std::uint64_t digest_ = 0;
};

} // namespace glacis
