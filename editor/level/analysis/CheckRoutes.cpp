#include "editor/level/LevelProblem.h"
#include "editor/level/analysis/DrivableArea.h"

namespace glacis {
namespace {

/// The best climber among the level's units, or a medium tank where it has none.
UnitVehicle routeVehicle(const CheckedLevel& checked) {
    const auto pull = [&](const Unit& unit) {
        const Specs& specs = checked.vehicleCache[unit.vehicle]->specs;
        return specs.powerKw / specs.massKg;
    };
    const std::vector<Unit>& units = checked.level.units;
    return units.empty() ? UnitVehicle{} : *checked.vehicleCache[std::ranges::max_element(units, {}, pull)->vehicle];
}

} // namespace

void checkRoutes(const CheckedLevel& checked, std::vector<LevelProblem>& problems) {
    const Terrain& ground = checked.ground;
    const std::vector<Marker>& markers = checked.level.markers;
    if (ground.extent().empty() || std::ranges::count(markers, MarkerKind::Objective, &Marker::kind) == 0) {
        return;
    }
    const UnitVehicle vehicle = routeVehicle(checked);
    DrivableArea area(checked.level, ground, vehicle.specs, vehicle.footprintM.x);
    const double stepM = area.stepM();
    const auto forEachPointOf = [&](const Marker& marker, const auto& visit) {
        // A tank that draws up to an objective has reached it, though a tower may stand on the spot.
        constexpr double drawnUpM = 5;
        const double slackM = std::max(area.groundStepM() * 1.5, marker.kind == MarkerKind::Objective ? drawnUpM : 0);
        const double reachM = std::max(marker.shape == ZoneShape::Point ? 0 : glm::length(marker.sizeM) / 2, slackM);
        const GridRect near{roundedDown((marker.atM - reachM) / stepM),
                            roundedDown((marker.atM + reachM) / stepM) + GridPoint{1, 1}};
        near.within(area.points()).forEach([&](GridPoint p) {
            if (marker.contains(p.vec() * stepM) || glm::distance(p.vec() * stepM, marker.atM) < slackM) {
                visit(p);
            }
        });
    };
    for (const Marker& marker : markers) {
        if (marker.kind == MarkerKind::Spawn) {
            forEachPointOf(marker, [&](GridPoint p) { area.spreadFrom(p); });
        }
    }

    const bool hasSpawn = std::ranges::count(markers, MarkerKind::Spawn, &Marker::kind) > 0;
    for (const Marker& marker : markers) {
        bool isReached = marker.kind != MarkerKind::Objective || !heightAt(ground, marker.atM);
        if (!isReached) {
            forEachPointOf(marker, [&](GridPoint p) { isReached = isReached || area.isReached(p); });
        }
        if (isReached) {
            continue;
        }
        LevelProblem& problem = problems.emplace_back(LevelProblem{
            .fault = LevelFault::Unreachable,
            .severity = Severity::Warning,
            .message = fmt::format("No spawn can drive to {}: {}", marker.name,
                                   hasSpawn ? "steep ground, deep water, a gap, a building or a prop is in the way"
                                            : "the level has no spawn"),
            .atM = marker.atM,
            .marker = marker.id});
        Vec2 nearestM(infinity);
        area.points().forEach([&](GridPoint p) {
            nearestM =
                area.isReached(p) && glm::distance(p.vec() * stepM, marker.atM) < glm::distance(nearestM, marker.atM)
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
