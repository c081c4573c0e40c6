#include "sim/battle/bots/Bot.h"

#include "sim/battle/bots/Cover.h"
#include "sim/battle/bots/Driver.h"
#include "sim/battle/bots/Goals.h"
#include "sim/battle/bots/Marksman.h"

namespace glacis {

namespace {

class Bot final : public Controller {
public:
    Bot(Match& match, const World& world, UnitNumber unit)
        : match_(match), sight_(match.field().sight()), skill_(world.tanks()[unit].plan.botSkill.value_or(usualSkill)),
          random_((std::uint64_t{world.seed().value_or(0)} << 32U) + unit * 0x9E37'79B9U + 1),
          phase_(random_.next() % stepsBetweenLooks), marksman_(skill_, world.tanks()[unit].gunners.size()),
          busyUntilS_(world.timeS() + random_.between(0, 3)) {}

    void command(World& world, UnitNumber unit) override {
        const std::uint64_t beat = world.steps() + phase_;
        if (beat % Driver::stepsBetween != 0 || hasStopped_) {
            return;
        }
        const Tank& tank = world.tanks()[unit];
        if (tank.state.wreckedAtS || match_.standing().ending) {
            hasStopped_ = true;
            noteIfStuck(world, unit, tank.floodedS > 0);
            marksman_.aim(world, unit, sight_, std::nullopt, random_);
            world.obey(unit, {.throttle = 0, .steer = 0});
            return;
        }
        if (beat % stepsBetweenLooks == 0) {
            lookRound(world, unit);
            marksman_.aim(world, unit, sight_, target_, random_);
            decide(world, unit);
        }
        if (beat % (Driver::stepsBetween * 3) == 0) {
            marksman_.fire(world, unit);
        }
        const bool isDriving = task_ != Task::Stand && !driver_.hasArrived() && canMove(tank);
        world.obey(unit,
                   isDriving ? driver_.steer(world, unit, match_.pathfinderFor(*tank.type), 1) : faceThreat(tank));
    }

    /// It knows where a shell came from, and no more.
    void noteHit(World& world, UnitNumber unit, UnitNumber shooter) override {
        if (const Tank& other = world.tanks()[shooter]; isEnemy(world.tanks()[unit], other)) {
            attacker_ = shooter;
            threatM_ = target_ ? threatM_ : eyeOf(other);
            hitAtS_ = world.timeS();
        }
    }

private:
    enum class Task : std::uint8_t { Stand, Advance, TakeCover };
    static constexpr std::uint64_t stepsBetweenLooks = 60;

    static bool isEnemy(const Tank& tank, const Tank& other) {
        return other.plan.team != 0 && other.plan.team != tank.plan.team && !other.state.wreckedAtS;
    }
    static bool canMove(const Tank& tank) {
        return tank.drives() && tank.damage.canDrive() && tank.damage.tracksRun[0] && tank.damage.tracksRun[1];
    }

    /// It takes on the nearest that it can see, and is slow to let go of one, or of one that has hit it.
    void lookRound(const World& world, UnitNumber unit) {
        const Tank& tank = world.tanks()[unit];
        std::vector<std::pair<double, UnitNumber>> enemies;
        for (UnitNumber number = 0; number < world.tanks().size(); ++number) {
            if (const Tank& other = world.tanks()[number]; isEnemy(tank, other)) {
                const double pull = number == target_     ? (marksman_.isBlocked(world) ? 3 : 0.5)
                                    : number == attacker_ ? 0.7
                                                          : 1;
                enemies.emplace_back(glm::distance(tank.centreM(), other.centreM()) * pull, number);
            }
        }
        std::ranges::sort(enemies);
        const auto seen = std::ranges::find_if(
            enemies, [&](const auto& each) { return canSee(sight_, tank, world.tanks()[each.second]); });
        target_ = seen != enemies.end() ? std::optional(seen->second) : std::nullopt;
        if (target_) {
            threatM_ = eyeOf(world.tanks()[*target_]);
            goals_.noteEnemy(onMap(*threatM_));
        }
    }

    void noteIfStuck(const World& world, UnitNumber unit, bool isStuck) {
        if (isStuck && !wasStuck_) {
            match_.noteStuck({unit, onMap(world.tanks()[unit].state.hull.translation), world.timeS()});
        }
        wasStuck_ = isStuck;
    }

    void decide(const World& world, UnitNumber unit) {
        constexpr double stuckAfterS = 45;
        const Tank& tank = world.tanks()[unit];
        Pathfinder& paths = match_.pathfinderFor(*tank.type);
        if (!canMove(tank)) {
            return;
        }
        const std::optional<NavPoint> here = placeOf(world, tank, paths.mesh());
        noteIfStuck(world, unit, !here || driver_.heldUpS() > stuckAfterS || tank.floodedS > 0);
        if (!here) {
            return;
        }
        const double nowS = world.timeS();
        if (task_ == Task::TakeCover && (driver_.hasArrived() || driver_.isLost())) {
            stand(nowS, hides_ ? Range{4, 10} : Range{12, 30});
        } else if (task_ == Task::Advance && target_ && nowS > busyUntilS_ && !driver_.isInNarrows()) {
            meetEnemy(world, unit, *here);
        } else if (task_ == Task::Advance) {
            goOn(world, unit, *here);
        } else if (task_ == Task::Stand) {
            keepStanding(world, unit, *here);
        }
    }

    void stand(double nowS, Range forS) {
        task_ = Task::Stand;
        busyUntilS_ = nowS + random_.between(forS.min, forS.max);
    }

    bool takeCover(const World& world, UnitNumber unit, const NavPoint& here, CoverKind kind) {
        const std::optional<Vec2> placeM = findCover(world, unit, *threatM_, kind, random_);
        if (placeM) {
            Pathfinder& paths = match_.pathfinderFor(*world.tanks()[unit].type);
            driver_.follow(paths.route(here, paths.nearestReachable(here, *placeM)));
            task_ = Task::TakeCover;
            hides_ = kind == CoverKind::Hidden;
        }
        return placeM.has_value();
    }

    /// It stops to fight, hull down if it can. If its shells would not get in, it drives on to close the range.
    void meetEnemy(const World& world, UnitNumber unit, const NavPoint& here) {
        const bool isFar = glm::distance(here.atM, onMap(*threatM_)) > 80;
        isFighting_ = true;
        if (marksman_.chance() < 0.1 && isFar) {
            busyUntilS_ = world.timeS() + 3;
            goOn(world, unit, here);
        } else if (!isFar || goals_.isHolding(world.tanks()[unit]) || random_.between(0, 1) > skill_ ||
                   !takeCover(world, unit, here, CoverKind::HullDown)) {
            stand(world.timeS(), {10, 25});
        }
    }

    void keepStanding(const World& world, UnitNumber unit, const NavPoint& here) {
        const Tank& tank = world.tanks()[unit];
        const double nowS = world.timeS();
        const bool isHolding = goals_.isHolding(tank);
        const bool isHurt = tank.state.hitPoints < tank.specs.hitPointsInUse() / 2;
        unseenS_ = target_ ? 0 : unseenS_ + stepsBetweenLooks * stepS;
        // Once it has been hit, it gets out of sight if it is hurt or cannot answer.
        if (std::exchange(hitAtS_, -infinity) > nowS - 1 && threatM_ && (isHurt || !target_) && !isHolding &&
            random_.between(0, 1) < skill_ && takeCover(world, unit, here, CoverKind::Hidden)) {
            return;
        }
        if (target_ && marksman_.isBlocked(world) && !isHolding && nowS > shiftedAtS_ + 10) {
            shiftedAtS_ = nowS;
            busyUntilS_ = takeCover(world, unit, here, CoverKind::Open) ? busyUntilS_ : nowS;
        } else if (nowS > busyUntilS_ || (isFighting_ && !hides_ && !isHolding && unseenS_ > 3) ||
                   goals_.isOutOfDate(world, tank)) {
            // It drives for a while whatever it sees, so that no two sit and stare for ever.
            busyUntilS_ = nowS + (isFighting_ && target_ ? random_.between(5, 10) : 0);
            std::tie(task_, isFighting_, hides_) = std::tuple(Task::Advance, false, false);
            goal_ = isHolding ? std::nullopt : goal_;
            planRoute(world, unit, here);
        }
    }

    void goOn(const World& world, UnitNumber unit, const NavPoint& here) {
        const Tank& tank = world.tanks()[unit];
        const bool isAtGoal = driver_.hasArrived() || (goal_ && !goals_.isHolding(tank) && goal_->isPassed(here));
        if (goals_.isHolding(tank) && (isAtGoal || driver_.snags() > 0)) {
            goal_.reset();
            stand(world.timeS(), {25, 60});
        } else if (isAtGoal || goals_.isOutOfDate(world, tank)) {
            goal_ = goal_ && goal_->then ? std::optional(Goal{*goal_->then}) : std::nullopt;
            planRoute(world, unit, here);
        } else if (driver_.isLost()) {
            if (goal_ && driver_.snags() > 1) {
                const Vec2 endM = goal_->then.value_or(goal_->atM);
                goal_ = {Goals::detour(world, unit, here, endM, random_).atM, endM};
            }
            planRoute(world, unit, here);
        }
    }

    void planRoute(const World& world, UnitNumber unit, const NavPoint& here) {
        Pathfinder& paths = match_.pathfinderFor(*world.tanks()[unit].type);
        if (!goal_ || goals_.isOutOfDate(world, world.tanks()[unit])) {
            goal_ = {goals_.next(world, unit, here, random_).atM};
            goal_->isToBeReached = glm::distance(goal_->atM, here.atM) < 40;
        }
        driver_.follow(paths.route(here, paths.nearestReachable(here, goal_->atM)));
    }

    /// It turns its front armour to the threat, at a slant if it is skilled and has a turret.
    Order faceThreat(const Tank& tank) const {
        if (!threatM_) {
            return {.throttle = 0, .steer = 0};
        }
        const bool hasTurret =
            tank.type->mounts[0].turret && !tank.damage.has(Breakdown::NoTraverse) && !tank.gunners[0].isPastLimits;
        const Vec3 wayM = *threatM_ + (target_ ? tank.gunners[0].offsetM : Vec3(0)) -
                          (hasTurret ? tank.centreM() : tank.state.mainWeapon().bore.origin);
        const double offDeg =
            wrappedDeg(headingOf(onMap(wayM)) - (hasTurret ? tank.state.headingDeg()
                                                           : headingOf(onMap(tank.state.mainWeapon().bore.direction))));
        const double leftDeg = hasTurret ? offDeg - std::copysign(skill_ * 20, offDeg) : offDeg;
        return {.throttle = 0,
                .steer = hasTurret && std::abs(leftDeg) < 6
                             ? 0
                             : std::clamp(leftDeg / 15, -1.0, 1.0) * (hasTurret ? 0.5 : 1)};
    }

    struct Goal {
        Vec2 atM{0};
        std::optional<Vec2> then; ///< Where it was going, if this is a detour.
        bool isToBeReached = false;

        /// It need not stop at a far point that is only on its way.
        bool isPassed(const NavPoint& here) const { return !isToBeReached && glm::distance(here.atM, atM) < 12; }
    };

    Match& match_;
    const SightMap& sight_;
    double skill_;
    Random random_;
    std::uint64_t phase_; ///< So that the bots do not all think in the same step.
    Marksman marksman_;
    Driver driver_;
    Goals goals_;
    Task task_ = Task::Stand;
    double busyUntilS_; ///< Until when it stands, or drives on whatever it sees.
    std::optional<Goal> goal_;
    std::optional<UnitNumber> target_;
    std::optional<UnitNumber> attacker_;
    std::optional<Vec3> threatM_; ///< Where it last knew an enemy to be.
    double hitAtS_ = -infinity;
    double shiftedAtS_ = -infinity;
    double unseenS_ = 0;
    bool isFighting_ = false;
    bool hides_ = false;
    bool wasStuck_ = false;
    bool hasStopped_ = false;
};

} // namespace

std::unique_ptr<Controller> makeBot(Match& match, const World& world, UnitNumber unit) {
    return std::make_unique<Bot>(match, world, unit);
}

} // namespace glacis
