#include "sim/world/Damage.h"

#include "sim/model/Rig.h"

namespace glacis {

Damage Damage::noneOn(const Vehicle& vehicle) {
    Damage damage;
    for (const CrewRole role : allOf<CrewRole>()) {
        const Box* holder = holderOf(vehicle, role);
        damage.seats[static_cast<std::size_t>(role)].holder = holder != nullptr ? holder->id : BoxId{};
    }
    return damage;
}

bool Damage::reloadsSlowly() const {
    const BoxId loader = seat(CrewRole::Loader).holder;
    return has(Breakdown::SlowReload) || (loader && std::ranges::count(seats, loader, &Seat::holder) > 1);
}

std::pair<std::size_t, std::size_t> Damage::countCrew(const Vehicle& vehicle, const Rules& rules) const {
    std::pair<std::size_t, std::size_t> counts;
    for (const Box& box : vehicle.boxes) {
        if (rules.whenBroken.of(box) == Breakdown::SeatLost &&
            findById(vehicle.parts, box.part)->role != Role::Ignored) {
            ++counts.first;
            counts.second += condition.isBroken(box) ? 0 : 1;
        }
    }
    return counts;
}

Kill Damage::kill(const Vehicle& vehicle, const Rules& rules) const {
    if (has(Breakdown::Wreck) || std::apply(isKnockedOut, countCrew(vehicle, rules))) {
        return Kill::Catastrophic;
    }
    return !canFire(0) ? Kill::Firepower : !canDrive() || has(Breakdown::SideStops) ? Kill::Mobility : Kill::None;
}

/// Each seat goes to whoever can best be spared: one with no job, then the commander, the loader and the gunner. That
/// member keeps the old job too.
void Damage::handOverSeats(const Vehicle& vehicle, BoxId lost, double readyAtS) {
    constexpr std::array importance{1, 4, 2, 8}; // In the order of `CrewRole`.
    const auto burdenOf = [&](const Box& box) {
        int burden = box.module == ModuleType::Crew && !condition.isBroken(box) ? 0 : 100;
        for (std::size_t role = 0; role < seats.size(); ++role) {
            burden += seats[role].holder == box.id ? importance[role] : 0;
        }
        return burden;
    };
    for (std::size_t role = 0; role < seats.size(); ++role) {
        if (seats[role].holder == lost) {
            seats[role] = {std::ranges::min_element(vehicle.boxes, {}, burdenOf)->id, readyAtS};
            vacant.set(role);
        }
    }
}

bool Damage::take(const Vehicle& vehicle, const Rules& rules, const Box& box, double damage, double timeS) {
    const bool wasBroken = condition.isBroken(box);
    condition.taken[box.id] += damage;
    if (wasBroken || !condition.isBroken(box)) {
        return false;
    }
    const BehindArmourRules times = rules.behindArmour.value_or(BehindArmourRules{});
    const Breakdown breakdown = rules.whenBroken.of(box);
    breakdowns.set(static_cast<std::size_t>(breakdown));
    if (breakdown == Breakdown::SideStops) {
        tracksRun[box.centreM.x > 0 ? 1 : 0] = false;
    } else if (breakdown == Breakdown::SeatLost) {
        handOverSeats(vehicle, box.id, timeS + times.seatChangeS);
    } else if (const std::optional<std::size_t> weapon = weaponOn(vehicle, box.part);
               weapon && breakdown == Breakdown::NoFire) {
        brokenWeapons.set(*weapon);
    }
    if (burnsWhenBroken(box, rules)) {
        fires.push_back({box.id, timeS, timeS + times.fireS});
    }
    return true;
}

void Damage::passTime(const Vehicle& vehicle, const Rules& rules, double timeS, double seconds) {
    const BehindArmourRules numbers = rules.behindArmour.value_or(BehindArmourRules{});
    const auto boundsOf = [](const Box& box) { return box.ownBounds().transformed(box.placement().matrix()); };
    for (std::size_t role = 0; role < seats.size(); ++role) {
        vacant[role] = vacant[role] && timeS < seats[role].takenAtS;
    }
    std::erase_if(fires, [&](const Fire& fire) { return fire.endS < timeS; });
    // Two fires burn no hotter than one. A copy, since they may start more.
    const std::vector<Fire> burning = fires;
    for (const Box& box : vehicle.boxes) {
        if (box.kind == BoxKind::Module && std::ranges::any_of(burning, [&](const Fire& fire) {
                return boundsOf(*findById(vehicle.boxes, fire.box)).gapTo(boundsOf(box)) <= numbers.fireReachM;
            })) {
            take(vehicle, rules, box, numbers.fireDamagePerS * seconds, timeS);
        }
    }
}

} // namespace glacis
