#pragma once

#include "sim/ballistics/Sweep.h"
#include "sim/world/Tank.h"

namespace glacis {

/// A shell, from the muzzle on.
struct FiredShot {
    UnitNumber shooter = 0;
    Shell shell;
    double firedAtS = 0;
    std::vector<FlightState> path; ///< Its times count from the firing.
    double flownM = 0;
    bool isOver = false;
    /// A unit if it met one. Otherwise the first thing that it met, even if it went on through that.
    Struck struck = Struck::Nothing;
    Vec3 pointM{0};
    double rangeM = 0;
    UnitNumber victim = 0; ///< These two are for a unit.
    std::optional<Impact> impact;
    std::string kindName;                 ///< Of a tree or a prop that it struck.
    std::vector<std::string> brokenBoxes; ///< By this shot.
    bool hasWrecked = false;

    Outcome outcome() const { return impact ? impact->shot.outcome : Outcome::Miss; }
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
    /// Appends what stands for every shot in a state hash. That is the same however many are kept.
    void addToHash(std::vector<double>& values) const;

private:
    bool keepsAll_;
    std::deque<FiredShot> kept_;
    std::size_t first_ = 0;
    std::size_t digested_ = 0; ///< How many of the oldest are in the digest.
    std::uint64_t digest_ = 0;
};

} // namespace glacis
