#include "editor/level/ui/LevelForms.h"
#include "editor/level/ui/LevelOptions.h"

namespace glacis {

namespace {

template <typename Thing>
void addThingChoice(LevelForm& form, const QString& label, std::vector<Thing> Level::* things,
                    const LevelBinding<Id<Thing>>& binding, const QString& none) {
    form.addChoice<Id<Thing>>(
        label,
        [=](const Level& level) {
            typename Choice<Id<Thing>>::Entries entries{{{}, none}};
            std::ranges::for_each(level.*things,
                                  [&](const Thing& thing) { entries.emplace_back(thing.id, qt(thing.name)); });
            return entries;
        },
        binding);
}

void addTriggerRows(LevelForm& form, const Trigger& shown) {
    const LevelBinding<Trigger> own = bindThing("trigger", &Level::triggers, shown.id);
    const auto part = [&](auto member) { return memberOf(own, member, "Change a trigger"); };
    const auto addTeamChoice = [&](const QString& label, int Trigger::* member, const QString& none) {
        Choice<int>::Entries entries = teamEntries();
        entries.front().second = none;
        entries.erase(entries.begin(), entries.begin() + (none.isEmpty() ? 1 : 0));
        form.addChoice<int>(label, [entries](const Level&) { return entries; }, part(member));
    };
    const auto addCount = [&](const QString& label, std::uint32_t Trigger::* member, Range range) {
        const LevelBinding<std::uint32_t> count = part(member);
        form.addNumbers(label, {"", range, 1, 0}, {{count.stepName, count.get, [count](Level& level, double value) {
                                                        return count.set(level, static_cast<std::uint32_t>(value));
                                                    }}});
    };
    form.addHeading("Trigger");
    form.addText("Trigger", memberOf(own, &Trigger::name, "Rename trigger"));
    form.addChoice<TriggerCause>(
        "When",
        [](const Level&) {
            return Choice<TriggerCause>::Entries{{TriggerCause::Time, "At a time"},
                                                 {TriggerCause::Enter, "A zone is entered"},
                                                 {TriggerCause::Kill, "Units are killed"}};
        },
        part(&Trigger::cause));
    if (shown.cause == TriggerCause::Time) {
        form.addNumbers("After", {"s", {0, 36'000}, 5, 0}, {part(&Trigger::timeS)});
    } else if (shown.cause == TriggerCause::Enter) {
        addThingChoice(form, "Zone", &Level::markers, part(&Trigger::zone), "Choose a marker");
        addTeamChoice("By", &Trigger::byTeam, "Any team");
    } else {
        addCount("Losses", &Trigger::losses, {1, limits::units});
        addTeamChoice("Of", &Trigger::byTeam, "Any team");
    }
    form.addChoice<TriggerAction>(
        "Then",
        [](const Level&) {
            return Choice<TriggerAction>::Entries{{TriggerAction::SendIn, "Send in bots"},
                                                  {TriggerAction::Order, "Order a team"},
                                                  {TriggerAction::End, "End the match"}};
        },
        part(&Trigger::action));
    if (shown.action == TriggerAction::End) {
        addTeamChoice("Winner", &Trigger::team, "A draw");
    } else {
        addTeamChoice("For", &Trigger::team, {});
        addThingChoice(form, "To", &Level::markers, part(&Trigger::place), "Choose a marker");
    }
    if (shown.action == TriggerAction::SendIn) {
        addCount("Bots", &Trigger::count, {1, 100});
        addThingChoice(form, "Like", &Level::units, part(&Trigger::like), "The team's first unit");
    }
    form.addButtons({{"Delete the trigger", [id = shown.id](LevelSession& session) {
                          return session.document.edit("Delete a trigger", [id](Level& level) {
                              eraseById(level.triggers, id);
                              return Result<>();
                          });
                      }}});
}

Result<> addReinforcements(Level& level) {
    const auto spawn = std::ranges::find(level.markers, MarkerKind::Spawn, &Marker::kind);
    addNamed(level, level.triggers,
             spawn != level.markers.end() ? Trigger{.team = std::max(spawn->team, 1), .place = spawn->id} : Trigger{},
             "Trigger");
    return {};
}

std::string describeTeams(const LevelSession& session) {
    std::map<int, int> sizes;
    std::ranges::for_each(session.level().units, [&](const Unit& unit) { ++sizes[unit.team]; });
    sizes.erase(0);
    std::vector<int> counts;
    std::ranges::transform(sizes, std::back_inserter(counts), [](const auto& entry) { return entry.second; });
    return counts.size() < 2 ? "It needs two" : fmt::to_string(fmt::join(counts, " against "));
}

} // namespace

bool MatchPanel::rowsChanged(const LevelSession& session) {
    decltype(shown_) now;
    for (const Trigger& trigger : session.level().triggers) {
        now.emplace_back(trigger.id, trigger.cause, trigger.action);
    }
    return std::exchange(shown_, now) != now;
}

void MatchPanel::fill(LevelForm& form, LevelWorkspace& levels) {
    form.addNote("A level with a bot is played as a match. Each objective marker is a zone to capture.");
    form.addReadout("Teams", describeTeams);
    form.addFields(bindSetting("match", &Level::match));
    for (const Trigger& trigger : levels.session()->level().triggers) {
        addTriggerRows(form, trigger);
    }
    form.addButtons({{"Add a trigger", [](LevelSession& session) {
                          return session.document.edit("Add a trigger", addReinforcements);
                      }}});
}

} // namespace glacis
