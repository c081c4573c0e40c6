#include "editor/level/LevelProblem.h"
#include "editor/level/objects/ObjectEdits.h"
#include "sim/model/level/Grading.h"

namespace glacis {
namespace {

constexpr double backInsetM = 6;

template <typename Thing>
LevelProblem strayThing(const Terrain& ground, std::vector<Thing> Level::* things, const Thing& thing) {
    LevelProblem problem{LevelFault::OffTerrain, Severity::Error, thing.name + " is off the terrain", thing.atM};
    if (ground.chunks.size() > 0) {
        problem.fixes.push_back(
            fixByMoving("Move onto the terrain", things, thing.id, nearestOnTerrain(ground, thing.atM, backInsetM)));
    }
    problem.fixes.push_back(fixByDeleting("Delete it", things, thing.id));
    return problem;
}

template <typename Thing>
void checkPointsOnTerrain(const CheckedLevel& checked, std::vector<Thing> Level::* things,
                          std::vector<Vec2> Thing::* points, std::string_view noun,
                          std::vector<LevelProblem>& problems) {
    for (const Thing& thing : checked.level.*things) {
        const auto stray =
            std::ranges::find_if(thing.*points, [&](const Vec2& point) { return !heightAt(checked.ground, point); });
        if (stray == (thing.*points).end() || checked.ground.chunks.size() == 0) {
            continue;
        }
        const auto bringBack = [=, id = thing.id](Level& level) {
            if (Thing* edited = findById(level.*things, id); edited != nullptr && level.terrain.chunks.size() > 0) {
                for (Vec2& point : edited->*points) {
                    point = heightAt(level.terrain, point) ? point : nearestOnTerrain(level.terrain, point, backInsetM);
                }
            }
            return Result<>();
        };
        problems.push_back({.fault = LevelFault::OffTerrain,
                            .severity = Severity::Warning,
                            .message = fmt::format("{} has a {} off the terrain", thing.name, noun),
                            .atM = *stray,
                            .fixes = {{"Move onto the terrain", bringBack}}});
    }
}

} // namespace

void checkOffTerrain(const CheckedLevel& checked, std::vector<LevelProblem>& problems) {
    const Terrain& ground = checked.ground;
    for (const Unit& unit : checked.level.units) {
        if (!heightAt(ground, unit.atM)) {
            problems.emplace_back(strayThing(ground, &Level::units, unit)).unit = unit.id;
        }
    }
    for (const Marker& marker : checked.level.markers) {
        if (!heightAt(ground, marker.atM) && marker.kind != MarkerKind::Bounds) {
            problems.emplace_back(strayThing(ground, &Level::markers, marker)).marker = marker.id;
        }
    }
    for (const PlacedPrefab& placed : checked.level.placedPrefabs) {
        const Prefab* prefab = findById(checked.level.prefabs, placed.prefab);
        const std::vector<Vec2> pointsM =
            prefab != nullptr ? pointsOf(contentAt(*prefab->content, placed)) : std::vector<Vec2>();
        if (std::ranges::any_of(pointsM, [&](const Vec2& point) { return !heightAt(ground, point); })) {
            problems.push_back({.fault = LevelFault::OffTerrain,
                                .severity = Severity::Warning,
                                .message = fmt::format("Part of {} is off the terrain", placed.name),
                                .atM = placed.atM,
                                .fixes = {fixByDeleting("Delete it", &Level::placedPrefabs, placed.id)}});
        }
    }
    checkPointsOnTerrain(checked, &Level::units, &Unit::waypointsM, "waypoint", problems);
    checkPointsOnTerrain(checked, &Level::roads, &Road::pointsM, "point", problems);
    checkPointsOnTerrain(checked, &Level::buildings, &Building::pointsM, "corner", problems);

    // A tree or a prop belongs to a chunk, so it can be off the terrain only where that overhangs the used rectangle.
    ObjectList strays;
    if (ground.used) {
        forEachObject(ground, [&](const LevelObject& object) {
            if (!heightAt(ground, object.atM(ground))) {
                strays.push_back(object);
            }
        });
    }
    if (!strays.empty()) {
        problems.push_back(
            {.fault = LevelFault::OffTerrain,
             .severity = Severity::Warning,
             .message = fmt::format("The level has {} off the terrain", counted(strays.size(), "object")),
             .atM = strays.front().atM(ground),
             .fixes = {{"Delete them", [strays](Level& level) {
                            removeObjects(level, strays);
                            return Result<>();
                        }}}});
    }
}

} // namespace glacis
