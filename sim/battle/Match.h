#pragma once

#include "sim/battle/Battlefield.h"
#include "sim/battle/navigation/Pathfinder.h"
#include "sim/world/World.h"

namespace glacis {

enum class MatchEnding : std::uint8_t { Capture, Elimination, TimeLimit, Trigger };
constexpr std::array<std::string_view, 4> spellings(MatchEnding) {
    return {"capture", "elimination", "time-limit", "trigger"};
}

struct TeamScore {
    int team = 0;
    std::size_t unitsLeft = 0;
    double heldS = 0;

    bool operator==(const TeamScore&) const = default;
};

/// How a match stands.
struct Standing {
    std::vector<TeamScore> teams; ///< In the order of their numbers.
    std::optional<MatchEnding> ending;
    double endedAtS = 0;
    std::optional<int> winner;

    bool operator==(const Standing&) const = default;
};

/// A time that a bot could not get on.
struct Sticking {
    UnitNumber unit = 0;
    Vec2 atM{0};
    double timeS = 0;
};

/// Referees a world by its level's match rules and triggers, and gives its controllers their routes. Until a bot or a
/// named player takes part there is no match, and it only does the latter.
class Match final : public Referee {
public:
    using Latecomers = std::vector<std::pair<TrialUnit, SharedVehicleType>>;

    /// The latecomers are in the order in which they enter.
    Match(std::shared_ptr<const Battlefield> field, Latecomers latecomers)
        : field_(std::move(field)), latecomers_(std::move(latecomers)) {}

    void judge(World& world) override;
    /// Gives a unit the controller that its plan asks for, if any.
    void enlist(World& world, UnitNumber unit);
    /// The nearest place to a point at which a vehicle can stand clear of the others, and drive away.
    std::optional<Vec2> freePlaceNear(const World& world, const VehicleType& type, const Vec2& pointM);
    /// Ends it now, as its time limit would.
    void callTime(const World& world);

    bool isOn() const { return isOn_; }
    const Standing& standing() const { return standing_; }
    const std::vector<Sticking>& stickings() const { return stickings_; }
    /// The unit that a reinforcement was made like.
    std::optional<UnitNumber> originalOf(UnitNumber unit) const;

    // For controllers.
    const Battlefield& field() const { return *field_; }
    Pathfinder& pathfinderFor(const VehicleType& type);
    /// The marker that a trigger last ordered the team to, or null.
    const Marker* orderedTo(int team) const { return orders_.contains(team) ? orders_.at(team) : nullptr; }
    void noteStuck(const Sticking& sticking) { stickings_.push_back(sticking); }

private:
    void followHandOvers(World& world);
    void admitLatecomers(World& world);
    void applyRules(World& world);
    void countUnits(const World& world);
    void countHolding(const World& world, double seconds);
    bool isSetOff(const World& world, const Trigger& trigger) const;
    void act(World& world, const Trigger& trigger);
    void sendIn(World& world, const Trigger& trigger, const Marker& place);
    bool awaitsReinforcements(int team) const;
    void end(const World& world, MatchEnding ending, std::optional<int> winner);

    std::shared_ptr<const Battlefield> field_;
    Latecomers latecomers_;
    std::size_t entered_ = 0;
    std::map<const VehicleType*, Pathfinder*> byType_;
    std::map<const NavMesh*, Pathfinder> pathfinders_;
    bool isOn_ = false;
    Standing standing_;
    std::set<const Trigger*> spent_;
    std::map<int, const Marker*> orders_;
    std::map<UnitNumber, UnitNumber> originals_;
    std::vector<Sticking> stickings_;
};

/// Makes a world in which each unit has the controller that its plan asks for.
Result<std::unique_ptr<World>> startBattle(WorldSetup setup);
/// The same, with a battlefield of that level that has been worked out already.
Result<std::unique_ptr<World>> startBattleOn(const std::shared_ptr<const Battlefield>& field, WorldSetup setup);

/// The referee of a world that `startBattle` made.
inline Match& matchOf(const World& world) {
    return dynamic_cast<Match&>(*world.referee());
}

/// Where a unit is on its own mesh. It may have strayed a little way off it.
std::optional<NavPoint> placeOf(const World& world, const Tank& tank, const NavMesh& mesh);

} // namespace glacis
