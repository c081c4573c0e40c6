#include "sim/battle/series/Layout.h"

#include "sim/battle/bots/Marksman.h"
#include "sim/battle/navigation/Reach.h"

#include <numeric>

namespace glacis {

namespace {

using Teams = std::map<int, std::vector<const Tank*>>;

Teams teamsOf(const World& world) {
    Teams teams;
    for (const Tank& tank : world.tanks()) {
        if (tank.plan.team != 0) {
            teams[tank.plan.team].push_back(&tank);
        }
    }
    return teams;
}

/// Where a unit is, and where it would reach the marker, if it can.
std::optional<std::pair<NavPoint, NavPoint>> endsOfDrive(const World& world, const Tank& tank, const Marker& marker) {
    const NavMesh& mesh = matchOf(world).pathfinderFor(*tank.type).mesh();
    const std::optional<NavPoint> from = tank.drives() ? placeOf(world, tank, mesh) : std::nullopt;
    const std::optional<NavPoint> to = from ? reachOf(mesh, marker, from->sameRegion()) : std::nullopt;
    return to ? std::optional(std::pair(*from, *to)) : std::nullopt;
}

/// The length of each unit's quickest way there, for those that have one.
std::vector<double> drivesM(const World& world, const std::vector<const Tank*>& tanks, const Marker& marker) {
    std::vector<double> lengthsM;
    for (const Tank* tank : tanks) {
        if (const auto ends = endsOfDrive(world, *tank, marker)) {
            lengthsM.push_back(
                lengthOfRouteM(matchOf(world).pathfinderFor(*tank->type).route(ends->first, ends->second)));
        }
    }
    return lengthsM;
}

void describeDrives(const World& world, const Teams& teams, const Marker& marker, std::vector<std::string>& findings) {
    std::vector<std::pair<double, int>> meansM;
    for (const auto& [team, tanks] : teams) {
        const std::vector<double> lengthsM = drivesM(world, tanks, marker);
        meansM.emplace_back(
            std::accumulate(lengthsM.begin(), lengthsM.end(), 0.0) / static_cast<double>(lengthsM.size()), team);
        if (lengthsM.size() < tanks.size()) {
            findings.push_back(fmt::format("{} of team {} cannot drive to {}.",
                                           counted(tanks.size() - lengthsM.size(), "unit"), team, marker.name));
        }
    }
    const auto [shortest, longest] = std::ranges::minmax(meansM);
    if (marker.team == 0 && longest.first > shortest.first * 1.12 + 10) {
        findings.push_back(fmt::format("Team {} has the shorter drive to {}: {:.0f} m, against {:.0f} m for team {}.",
                                       shortest.second, marker.name, shortest.first, longest.first, longest.second));
    }
}

} // namespace

Result<> checkFightable(const World& world) {
    const Teams teams = teamsOf(world);
    if (teams.size() < 2) {
        return fail("a battle needs two teams, and {}. Add units to another team",
                    teams.empty() ? "no unit is in one"
                                  : fmt::format("it has only one: team {}", teams.begin()->first));
    }
    for (const Marker& marker : world.level().markers) {
        for (const auto& [team, tanks] : teams) {
            const auto getsThere = [&](const Tank* tank) { return endsOfDrive(world, *tank, marker).has_value(); };
            if (marker.kind == MarkerKind::Objective && std::ranges::none_of(tanks, getsThere)) {
                return fail("the objective \"{}\" cannot be reached by team {}: {}", marker.name, team,
                            std::ranges::none_of(tanks, &Tank::drives) ? "none of its vehicles can drive"
                            : heightAt(world.ground(), marker.atM)
                                ? "steep ground, deep water, a building or a prop is in the way"
                                : "it is off the terrain");
            }
        }
    }
    for (const Trigger& trigger : world.level().triggers) {
        if (isIncomplete(world.level(), trigger)) {
            return fail("the trigger \"{}\" needs a marker, and has none", trigger.name);
        }
    }
    return {};
}

std::vector<std::string> describeLayout(const World& world) {
    const Teams teams = teamsOf(world);
    const SightMap& sight = matchOf(world).field().sight();
    std::vector<std::string> findings;
    for (const auto& [team, tanks] : teams) {
        for (const auto& [other, enemies] : teams) {
            if (other != team && tanks.size() > enemies.size()) {
                findings.push_back(fmt::format("Team {} has {}, and team {} has {}.", team,
                                               counted(tanks.size(), "unit"), other, enemies.size()));
            }
            const auto isExposed = [&, &all = enemies](const Tank* tank) {
                return std::ranges::any_of(all, [&](const Tank* enemy) { return canSee(sight, *enemy, *tank); });
            };
            if (const auto exposed = other != team ? std::ranges::count_if(tanks, isExposed) : 0; exposed > 0) {
                findings.push_back(
                    fmt::format("Team {}'s spawn can be shot from team {}'s: {} of its {} start in sight.", team, other,
                                exposed, counted(tanks.size(), "unit")));
            }
        }
    }
    for (const Marker& marker : world.level().markers) {
        if (marker.kind == MarkerKind::Objective) {
            describeDrives(world, teams, marker, findings);
        }
    }
    return findings;
}

} // namespace glacis
