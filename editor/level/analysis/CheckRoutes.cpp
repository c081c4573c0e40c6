#include "editor/level/LevelProblem.h"
#include "sim/battle/navigation/Reach.h"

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
    const NavMesh mesh(checked.level, ground, vehicle.mover());
    std::set<int> started;
    const auto addStart = [&](const Marker& start) {
        // A zone may lie across several regions.
        while (const std::optional<NavPoint> found =
                   reachOf(mesh, start, [&](int region) { return !started.contains(region); })) {
            started.insert(found->region);
        }
    };
    const bool hasSpawn = std::ranges::count(markers, MarkerKind::Spawn, &Marker::kind) > 0;
    for (const Marker& marker : markers) {
        if (marker.kind == MarkerKind::Spawn) {
            addStart(marker);
        }
    }
    for (const Unit& unit : hasSpawn ? std::span<const Unit>() : checked.level.units) {
        if (unit.role == UnitRole::Bot) {
            addStart({.shape = ZoneShape::Point, .atM = unit.atM});
        }
    }
    const auto isStarted = [&](int region) { return started.contains(region); };
    for (const Marker& marker : markers) {
        if (marker.kind != MarkerKind::Objective || !heightAt(ground, marker.atM) || reachOf(mesh, marker, isStarted)) {
            continue;
        }
        LevelProblem& problem = problems.emplace_back(LevelProblem{
            .fault = LevelFault::Unreachable,
            .severity = Severity::Warning,
            .message = fmt::format("No spawn can drive to {}: {}", marker.name,
                                   hasSpawn || !started.empty()
                                       ? "steep ground, deep water, a gap, a building or a prop is in the way"
                                       : "the level has no spawn"),
            .atM = marker.atM,
            .marker = marker.id});
        if (const std::optional<NavPoint> nearest =
                mesh.nearest(marker.atM, ground.boundsM().radius() * 2, isStarted)) {
            problem.fixes.push_back(fixByMoving("Move within reach", &Level::markers, marker.id, nearest->atM));
        }
        problem.fixes.push_back(fixByDeleting("Delete the objective", &Level::markers, marker.id));
    }
}

} // namespace glacis
