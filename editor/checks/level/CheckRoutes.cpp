#include "editor/checks/level/LevelProblem.h"
#include "sim/model/level/Mobility.h"

#include <deque>

namespace glacis {
namespace {

/// The best climber among the level's units, or a medium tank where it has none.
Specs routeSpecs(const CheckedLevel& checked) {
    const auto pull = [&](const Unit& unit) {
        const Specs& specs = checked.garage[unit.vehicle]->specs;
        return specs.powerKw / specs.massKg;
    };
    const std::vector<Unit>& units = checked.level.units;
    return units.empty() ? Specs{} : checked.garage[std::ranges::max_element(units, {}, pull)->vehicle]->specs;
}

} // namespace

void checkRoutes(const CheckedLevel& checked, std::vector<LevelProblem>& problems) {
    const Terrain& ground = checked.ground;
    const std::vector<Marker>& markers = checked.level.markers;
    const GridRect extent = ground.extent();
    if (extent.empty() || std::ranges::count(markers, MarkerKind::Objective, &Marker::kind) == 0) {
        return;
    }
    constexpr int mostPoints = 2100;
    const int step = std::max(extent.width(), extent.depth()) / mostPoints + 1;
    const double stepM = step * ground.cellM;
    const Raster<float> effort = climbEffort(checked.level, ground, routeSpecs(checked),
                                             {dividedDown(extent.min, step), dividedDown(extent.max, step)}, step);
    const auto forEachPointOf = [&](const Marker& marker, const auto& visit) {
        const double reachM = marker.shape == ZoneShape::Point ? 0 : glm::length(marker.sizeM) / 2;
        const GridRect near{roundedDown((marker.atM - reachM) / stepM),
                            roundedDown((marker.atM + reachM) / stepM) + GridPoint{1, 1}};
        near.within(effort.rect).forEach([&](GridPoint p) {
            if (marker.contains(p.vec() * stepM) || glm::distance(p.vec() * stepM, marker.atM) < stepM * 1.5) {
                visit(p);
            }
        });
    };

    Raster<std::uint8_t> reached(effort.rect);
    std::deque<GridPoint> frontier;
    const auto reach = [&](GridPoint p) {
        if (effort.rect.contains(p) && reached[p] == 0 && effort[p] <= 1) {
            reached[p] = 1;
            frontier.push_back(p);
        }
    };
    for (const Marker& marker : markers) {
        if (marker.kind == MarkerKind::Spawn) {
            forEachPointOf(marker, reach);
        }
    }
    for (; !frontier.empty(); frontier.pop_front()) {
        std::ranges::for_each(gridSides, [&, from = frontier.front()](GridPoint side) { reach(from + side); });
    }

    const bool hasSpawn = std::ranges::count(markers, MarkerKind::Spawn, &Marker::kind) > 0;
    for (const Marker& marker : markers) {
        bool isReached = marker.kind != MarkerKind::Objective || !heightAt(ground, marker.atM);
        if (!isReached) {
            forEachPointOf(marker, [&](GridPoint p) { isReached = isReached || reached[p] != 0; });
        }
        if (isReached) {
            continue;
        }
        LevelProblem& problem = problems.emplace_back(LevelProblem{
            .fault = LevelFault::Unreachable,
            .severity = Severity::Warning,
            .message =
                fmt::format("No spawn can drive to {}: {}", marker.name,
                            hasSpawn ? "steep ground, deep water or a gap is in the way" : "the level has no spawn"),
            .atM = marker.atM,
            .marker = marker.id});
        Vec2 nearestM(infinity);
        reached.rect.forEach([&](GridPoint p) {
            nearestM =
                reached[p] != 0 && glm::distance(p.vec() * stepM, marker.atM) < glm::distance(nearestM, marker.atM)
                    ? p.vec() * stepM
                    : nearestM;
        });
        if (nearestM.x < infinity) {
            problem.fixes.push_back(fixByMoving("Move within reach", &Level::markers, marker.id, nearestM));
        }
        problem.fixes.push_back(fixByDeleting("Delete the objective", &Level::markers, marker.id));
    }
}

} // namespace glacis
