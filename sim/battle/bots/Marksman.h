#pragma once

#include "sim/model/level/Sight.h"
#include "sim/world/World.h"

namespace glacis {

/// Where a unit's crew look from.
Vec3 eyeOf(const Tank& tank);
/// Whether its crew can see any of another unit.
bool canSee(const SightMap& sight, const Tank& tank, const Tank& other);

/// A bot's gunnery: it chooses each weapon's shell and the spot to aim for, and fires when the line is clear.
class Marksman {
public:
    Marksman(double skill, std::size_t weapons) : skill_(skill), choices_(weapons) {}

    /// Call whenever the bot has looked round. With no target, it stops aiming.
    void aim(World& world, UnitNumber unit, const SightMap& sight, std::optional<UnitNumber> target, Random& random);
    /// Call often.
    void fire(World& world, UnitNumber unit);

    /// The chance that the main weapon's next shot gets in.
    double chance() const { return choices_.front().chance; }
    /// Whether it has been loaded and aimed for some time, with something always in the way.
    bool isBlocked(const World& world) const { return world.timeS() - clearAtS_ > 4; }

private:
    struct Choice {
        std::optional<Reference<Shell>> shell; ///< None if no shell is worth firing.
        double chance = 0;
        double chosenAtS = -infinity;
    };

    void choose(World& world, UnitNumber unit, std::size_t weapon, const SightMap& sight, Random& random);

    double skill_;
    std::vector<Choice> choices_; ///< For each weapon.
    std::optional<UnitNumber> target_;
    double readyAtS_ = 0; ///< When it has reacted to a new target.
    double clearAtS_ = infinity;
};

} // namespace glacis
