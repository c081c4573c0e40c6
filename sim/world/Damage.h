#pragma once

#include "sim/ballistics/Condition.h"

#include <bitset>

namespace glacis {

/// What a fight has done to a unit, and what follows from that.
struct Damage {
    /// A job that one of the crew does. Where the vehicle has no one in that role, it is always done.
    struct Seat {
        BoxId holder;
        double takenAtS = 0; ///< When a new holder is ready.
    };
    struct Fire {
        BoxId box;
        double startS = 0;
        double endS = 0;
    };

    // What each step reads comes first.
    std::array<bool, 2> tracksRun{true, true};
    std::bitset<enumCount<Breakdown>> breakdowns;
    std::bitset<enumCount<CrewRole>> vacant;
    std::bitset<Specs::mostWeapons> brokenWeapons;
    Condition condition;
    std::array<Seat, enumCount<CrewRole>> seats;
    std::vector<Fire> fires; ///< Those that still burn.
    std::optional<double> turretThrownAtS;

    static Damage noneOn(const Vehicle& vehicle);

    bool has(Breakdown breakdown) const { return breakdowns[static_cast<std::size_t>(breakdown)]; }
    bool lacks(CrewRole role) const { return vacant[static_cast<std::size_t>(role)]; }
    const Seat& seat(CrewRole role) const { return seats[static_cast<std::size_t>(role)]; }
    bool canDrive() const { return !has(Breakdown::BothStop) && !lacks(CrewRole::Driver); }
    bool canFire(std::size_t weapon) const { return !brokenWeapons[weapon] && !lacks(CrewRole::Gunner); }
    /// A loader who has another job too takes twice as long.
    bool reloadsSlowly() const;
    /// Whether a seat or a fire is waiting on the clock.
    bool isUnsettled() const { return vacant.any() || !fires.empty(); }
    /// How many of the crew there were, and how many are left.
    std::pair<std::size_t, std::size_t> countCrew(const Vehicle& vehicle, const Rules& rules) const;
    Kill kill(const Vehicle& vehicle, const Rules& rules) const;

    /// Returns whether that broke the box.
    bool take(const Vehicle& vehicle, const Rules& rules, const Box& box, double damage, double timeS);
    /// Fills the seats whose time has come, and lets each fire burn the modules round it for that long.
    void passTime(const Vehicle& vehicle, const Rules& rules, double timeS, double seconds);

private:
    void handOverSeats(const Vehicle& vehicle, BoxId lost, double readyAtS);
};

} // namespace glacis
