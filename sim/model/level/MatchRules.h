#pragma once

#include "sim/core/EnumNames.h"
#include "sim/core/Field.h"
#include "sim/model/Id.h"

#include <string>

namespace glacis {

struct Unit;
using UnitId = Id<Unit>;
struct Marker;
using MarkerId = Id<Marker>;

/// 0 is no team.
constexpr Range teamRange{0, 8};
/// A bot's skill runs from 0 to 1.
constexpr double usualSkill = 0.7;

/// How a match on a level is won. Its teams are those of its units, and its capture zones are its objectives.
struct MatchRules {
    double timeLimitS = 600;
    double captureS = 60; ///< A team wins once it has had objectives to itself for this long, counting each of them.
    bool endsByElimination = true;

    static void fields(auto declare) {
        declare(&MatchRules::timeLimitS, Field{"time_limit_s", "Time limit"}.in("s", {1, 36'000}, 10, 0));
        declare(&MatchRules::captureS, Field{"capture_s", "Hold to win"}.in("s", {1, 36'000}, 5, 0));
        declare(&MatchRules::endsByElimination, Field{"elimination", "The last team left wins"});
    }
    bool operator==(const MatchRules&) const = default;
};

enum class TriggerCause : std::uint8_t { Time, Enter, Kill };
constexpr std::array<std::string_view, 3> spellings(TriggerCause) {
    return {"time", "enter", "kill"};
}

enum class TriggerAction : std::uint8_t { SendIn, Order, End };
constexpr std::array<std::string_view, 3> spellings(TriggerAction) {
    return {"send-in", "order", "end"};
}

/// Something that happens once in a match.
struct Trigger {
    Id<Trigger> id;
    std::string name;

    TriggerCause cause = TriggerCause::Time;
    double timeS = 60;
    MarkerId zone;            ///< That is entered.
    int byTeam = 0;           ///< The team that enters, or that loses units. With 0, any.
    std::uint32_t losses = 1; ///< How many units must have been killed.

    TriggerAction action = TriggerAction::SendIn;
    int team = 1;   ///< The team that gets bots, is ordered, or wins. A match that ends with 0 is a draw.
    MarkerId place; ///< Where bots are sent in, or ordered to.
    UnitId like;    ///< The unit whose vehicle and skill new bots have. With none, the team's first.
    std::uint32_t count = 2;

    static void fields(auto declare) {
        declare(&Trigger::id, Field{"id"}.required());
        declare(&Trigger::name, Field{"name"}.required());
        declare(&Trigger::cause, Field{"when"}.required());
        declare(&Trigger::timeS, Field{"time_s"}.in("s", {0, 36'000}));
        declare(&Trigger::zone, Field{"zone"});
        declare(&Trigger::byTeam, Field{"by_team"}.in("", teamRange));
        declare(&Trigger::losses, Field{"losses"}.in("", {1, limits::units}));
        declare(&Trigger::action, Field{"action"}.required());
        declare(&Trigger::team, Field{"team"}.in("", teamRange));
        declare(&Trigger::place, Field{"place"});
        declare(&Trigger::like, Field{"like"});
        declare(&Trigger::count, Field{"count"}.in("", {1, 100}));
    }
    bool operator==(const Trigger&) const = default;
};

} // namespace glacis
