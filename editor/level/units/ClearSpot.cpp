#include "editor/level/units/ClearSpot.h"

#include "editor/core/Names.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Objects.h"

namespace glacis {

namespace {

bool isClearSpot(const Level& level, const Terrain& ground, const Vec2& atM) {
    constexpr double reachM = 4.5;
    constexpr double steepestDeg = 20;
    constexpr double widestPropM = 30;
    bool isClear = std::ranges::all_of(gridSides, [&](GridPoint side) {
        const std::optional<GroundPoint> point = groundAt(ground, atM + side.vec() * reachM);
        return point && point->slopeDeg() < steepestDeg && waterDepthAt(level, ground, point->positionM) <= 0;
    });
    isClear = isClear && std::ranges::none_of(
                             level.units, [&](const Unit& unit) { return glm::distance(unit.atM, atM) < reachM * 2; });
    forEachObject(
        ground, isClear ? ground.samplesAround(atM, widestPropM) : GridRect{}, [&](const LevelObject& object) {
            const ObjectKind* kind = findById(level.kinds, object.instance.kind);
            const double ownM = kind != nullptr && !kind->isTree()
                                    ? glm::length(onMap(kind->shape->boundsM.size())) / 2 * object.instance.scale
                                    : 0;
            isClear = isClear && glm::distance(object.atM(ground), atM) > reachM + ownM;
        });
    forEachStructure(ground, isClear ? ground.samplesAround(atM, reachM) : GridRect{}, [&](const Structure& structure) {
        const Bounds boundsM = structure.kind.shape->boundsM.transformed(structure.placement());
        isClear = isClear && glm::distance(glm::clamp(atM, onMap(boundsM.min), onMap(boundsM.max)), atM) > reachM;
    });
    return isClear;
}

} // namespace

Vec2 clearSpotNear(const Level& level, const Terrain& ground, const Vec2& wantedM) {
    constexpr int tries = 2000;
    const Vec2 startM = nearestOnTerrain(ground, wantedM, 5);
    // A spiral, with its points a few metres apart near the start and wider out to 400 m.
    for (int turn = 0; turn < tries; ++turn) {
        const Vec2 atM = startM + towardHeading(turn * goldenAngleDeg) * (std::sqrt(turn) * 1.5 + turn * 0.17);
        if (isClearSpot(level, ground, atM)) {
            return atM;
        }
    }
    return startM;
}

const Unit* unitToPlay(const Level& level) {
    for (const UnitRole role : {UnitRole::Player, UnitRole::Bot}) {
        if (const auto found = std::ranges::find(level.units, role, &Unit::role); found != level.units.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Level withPlayer(Level level, const Reference<Vehicle>& vehicle) {
    if (const Unit* played = unitToPlay(level)) {
        findById(level.units, played->id)->role = UnitRole::Player;
        return level;
    }
    if (level.terrain.extent().empty()) {
        return level;
    }
    const auto found = std::ranges::find(level.markers, MarkerKind::Spawn, &Marker::kind);
    const Marker spawn = found != level.markers.end() ? *found : Marker{.atM = onMap(level.terrain.boundsM().centre())};
    const Vec2 atM = clearSpotNear(level, groundOf(level), spawn.atM);
    level.units.push_back({level.newId<Unit>(), freeName(level.units, "Player"), vehicle, UnitRole::Player,
                           std::max(spawn.team, 1), atM, spawn.headingDeg});
    return level;
}

} // namespace glacis
