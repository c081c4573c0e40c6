#include "editor/level/LevelSelection.h"

#include "editor/level/roads/RoadEdits.h"
#include "editor/level/units/UnitEdits.h"

namespace glacis {
namespace {

template <typename List>
List unionOf(List a, List b) {
    a.insert(a.end(), b.begin(), b.end());
    std::ranges::sort(a, std::less{});
    a.erase(std::unique(a.begin(), a.end()), a.end());
    return a;
}

template <typename List>
List differenceOf(List a, List b) {
    std::ranges::sort(b, std::less{});
    std::erase_if(a, [&](const auto& item) { return std::ranges::binary_search(b, item, std::less{}); });
    return a;
}

ObjectList copyOfObjects(const LevelSelection& selection) {
    return selection.objects ? *selection.objects : ObjectList();
}

template <typename Things, typename Ids, typename Visit>
void forEachNamed(Things& things, const Ids& ids, Visit visit) {
    for (const auto id : ids) {
        if (auto* thing = findById(things, id)) {
            visit(*thing);
        }
    }
}

} // namespace

void LevelSelection::setObjects(ObjectList list) {
    std::ranges::sort(list, std::less{});
    objects = list.empty() ? nullptr : std::make_shared<const ObjectList>(std::move(list));
}

void LevelSelection::add(const LevelSelection& more) {
    LevelSelection both{.units = unionOf(units, more.units),
                        .markers = unionOf(markers, more.markers),
                        .road = more.road ? more.road : road,
                        .chunks = unionOf(chunks, more.chunks)};
    both.setObjects(unionOf(copyOfObjects(*this), copyOfObjects(more)));
    *this = std::move(both);
}

void LevelSelection::remove(const LevelSelection& some) {
    LevelSelection rest{.units = differenceOf(units, some.units),
                        .markers = differenceOf(markers, some.markers),
                        .road = road == some.road ? RoadId{} : road,
                        .chunks = differenceOf(chunks, some.chunks)};
    rest.setObjects(differenceOf(copyOfObjects(*this), copyOfObjects(some)));
    *this = std::move(rest);
}

bool LevelSelection::contains(const LevelSelection& some) const {
    LevelSelection rest = some;
    rest.remove(*this);
    return rest == LevelSelection{};
}

Bounds boundsOf(const Level& level, const Terrain& ground, const LevelSelection& selection) {
    Bounds bounds;
    const auto addPoint = [&](const Vec2& point) { bounds.add(groundPointAt(ground, point)); };
    for (const LevelObject& object : selection.objectList()) {
        bounds.add(positionOf(ground, object));
    }
    forEachNamed(level.units, selection.units, [&](const Unit& unit) { addPoint(unit.atM); });
    forEachNamed(level.markers, selection.markers, [&](const Marker& marker) { addPoint(marker.atM); });
    forEachNamed(level.roads, std::array{selection.road},
                 [&](const Road& road) { std::ranges::for_each(road.pointsM, addPoint); });
    for (const GridPoint place : selection.chunks) {
        if (const Chunk* chunk = ground.chunks.at(place).get()) {
            bounds.add({atHeight(place.vec() * ground.chunkM(), chunk->heightRangeM.min),
                        atHeight((place.vec() + 1.0) * ground.chunkM(), chunk->heightRangeM.max)});
        }
    }
    return bounds;
}

LevelSelection stillIn(const Level& level, LevelSelection selection) {
    const auto isGone = [&](const LevelObject& object) { return !holdsObject(level.terrain, object); };
    if (std::ranges::any_of(selection.objectList(), isGone)) {
        ObjectList left = *selection.objects;
        std::erase_if(left, isGone);
        selection.setObjects(std::move(left));
    }
    std::erase_if(selection.units, [&](UnitId id) { return findById(level.units, id) == nullptr; });
    std::erase_if(selection.markers, [&](MarkerId id) { return findById(level.markers, id) == nullptr; });
    std::erase_if(selection.chunks, [&](GridPoint place) { return !level.terrain.chunks.at(place); });
    selection.road = findById(level.roads, selection.road) != nullptr ? selection.road : RoadId{};
    selection.kind = findById(level.kinds, selection.kind) != nullptr ? selection.kind : KindId{};
    selection.stamp = findById(level.stamps, selection.stamp) != nullptr ? selection.stamp : StampId{};
    const std::vector<Vec2>* path = selectedPath(level, selection);
    selection.point = path != nullptr && selection.point < path->size() ? selection.point : std::nullopt;
    return selection;
}

Result<LevelSelection> rearrange(Level& level, LevelSelection selection, const Rearrangement& change) {
    if (selection.objects) {
        GLACIS_TRY(ObjectList moved, rearrangeObjects(level, *selection.objects, change));
        selection.setObjects(std::move(moved));
    }
    const auto move = [&](Vec2& point) {
        point = glm::clamp(tidiedOnMap(change.moved(point)), limits::coordinateM.min, limits::coordinateM.max);
    };
    const auto moveThing = [&](auto& thing) {
        move(thing.atM);
        thing.headingDeg = asCompass(thing.headingDeg + change.turnDeg);
    };
    forEachNamed(level.units, selection.units, moveThing);
    forEachNamed(level.markers, selection.markers, [&](Marker& marker) {
        moveThing(marker);
        marker.sizeM =
            glm::clamp(tidiedOnMap(marker.sizeM * change.growth), Marker::sizeRangeM.min, Marker::sizeRangeM.max);
    });
    forEachNamed(level.roads, std::array{selection.road}, [&](Road& road) {
        std::ranges::for_each(road.pointsM, move);
        road.widthM = std::clamp(road.widthM * change.growth, Road::widthRangeM.min, Road::widthRangeM.max);
    });
    return selection;
}

Result<LevelSelection> duplicate(Level& level, const LevelSelection& selection, const Vec2& shiftM) {
    const Level before = level;
    LevelSelection copies;
    ObjectList originals = copyOfObjects(selection);
    std::ranges::copy(ridersOf(level, originals), std::back_inserter(originals));
    ObjectList objects;
    for (const LevelObject& object : originals) {
        if (const std::optional<LevelObject> copy =
                objectAt(level.terrain, object.instance, object.atM(level.terrain) + shiftM)) {
            objects.push_back(*copy);
        }
    }
    GLACIS_CHECK(checkObjectCount(level.terrain, objects.size()));
    addObjects(level.terrain, objects);
    for (const UnitId id : selection.units) {
        GLACIS_TRY(copies.units.emplace_back(), addUnit(level, *findById(before.units, id)));
    }
    forEachNamed(before.markers, selection.markers,
                 [&](const Marker& marker) { copies.markers.push_back(addMarker(level, marker)); });
    forEachNamed(before.roads, std::array{selection.road},
                 [&](const Road& road) { copies.road = addRoad(level, road); });
    GLACIS_TRY(copies, rearrange(level, copies, {.shiftM = atHeight(shiftM, 0)}));
    copies.setObjects(std::move(objects));
    return copies;
}

void removeSelected(Level& level, const LevelSelection& selection) {
    if (std::vector<Vec2>* path = selectedPath(level, selection);
        path != nullptr && selection.point && selection.point < path->size()) {
        path->erase(path->begin() + static_cast<std::ptrdiff_t>(*selection.point));
        std::erase_if(level.roads, [](const Road& road) { return road.pointsM.empty(); });
        return;
    }
    removeObjects(level, copyOfObjects(selection));
    std::ranges::for_each(selection.units, [&](UnitId id) { eraseById(level.units, id); });
    std::ranges::for_each(selection.markers, [&](MarkerId id) { eraseById(level.markers, id); });
    eraseById(level.roads, selection.road);
    eraseById(level.stamps, selection.stamp);
    removeChunks(level, selection.chunks);
}

} // namespace glacis
