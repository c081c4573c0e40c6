#include "editor/level/LevelSelection.h"

#include "editor/level/units/UnitEdits.h"

#include <map>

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

/// An outline grows about its centre, and a line grows wider.
template <Drawable Thing>
void growShape(Thing& shape, double growth) {
    if (growth == 1) {
        return;
    }
    if (const Vec2 centreM = centreOf(shape.pointsM); shape.isClosed()) {
        std::ranges::for_each(shape.pointsM, [&](Vec2& point) { point = glm::mix(centreM, point, growth); });
    }
    if constexpr (std::is_same_v<Thing, Building>) {
        shape.heightM = std::clamp(shape.heightM * growth, Thing::heightRangeM.min, Thing::heightRangeM.max);
    } else if constexpr (requires { shape.widthM; }) {
        shape.widthM = std::clamp(shape.widthM * growth, Thing::widthRangeM.min, Thing::widthRangeM.max);
    }
}

/// Makes a copy of a shape the user's own, and gives the level the surface or the prefab that it names.
template <typename Thing>
void adoptShape(Level& level, const Level& source, Thing& shape) {
    if constexpr (Drawable<Thing>) {
        shape.isFromMap = false;
    } else if (const Prefab* prefab = findById(source.prefabs, shape.prefab)) {
        const auto own = std::ranges::find(level.prefabs, prefab->file, &Prefab::file);
        shape.prefab = own != level.prefabs.end() ? own->id : addNamed(level, level.prefabs, *prefab, "Prefab");
    }
    if constexpr (requires { shape.surface; }) {
        const SurfaceType& type = source.surfaces.type(shape.surface);
        const Result<Surface> own = level.surfaces.named(type.name);
        shape.surface = own ? *own : level.surfaces.add(type).value_or(Surface::Dirt);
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
                        .shapes = unionOf(shapes, more.shapes),
                        .chunks = unionOf(chunks, more.chunks)};
    both.setObjects(unionOf(copyOfObjects(*this), copyOfObjects(more)));
    *this = std::move(both);
}

void LevelSelection::remove(const LevelSelection& some) {
    LevelSelection rest{.units = differenceOf(units, some.units),
                        .markers = differenceOf(markers, some.markers),
                        .shapes = differenceOf(shapes, some.shapes),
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
    forEachShapeAmong(level, selection.shapes, [&](const auto& shape) { forEachPointOf(shape, addPoint); });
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
    forEachShapeAmong(level, std::exchange(selection.shapes, {}),
                      [&](const auto& shape) { selection.shapes.push_back(shapeIdOf(shape)); });
    std::ranges::sort(selection.shapes);
    selection.surface = selection.surface <= level.surfaces.all().back() ? selection.surface : std::nullopt;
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
    forEachShapeAmong(level, selection.shapes, [&]<typename Thing>(Thing& shape) {
        if constexpr (Drawable<Thing>) {
            growShape(shape, change.growth);
            std::ranges::for_each(shape.pointsM, move);
        } else {
            moveThing(shape);
        }
    });
    return selection;
}

Result<LevelSelection> copyInto(Level& level, const Level& source, const LevelSelection& selection,
                                const Vec2& shiftM) {
    std::map<KindId, KindId> kinds;
    const auto ownKind = [&](KindId id) {
        const ObjectKind* kind = findById(source.kinds, id);
        const auto [own, isNew] = kinds.try_emplace(id, id);
        return own->second = isNew && kind != nullptr && std::ranges::count(level.kinds, *kind) == 0
                                 ? addKind(level, *kind)
                                 : own->second;
    };
    ObjectList originals = copyOfObjects(selection);
    std::ranges::copy(ridersOf(source, originals), std::back_inserter(originals));
    ObjectList objects;
    for (LevelObject& object : originals) {
        object.instance.kind = ownKind(object.instance.kind);
        if (const std::optional<LevelObject> copy =
                objectAt(level.terrain, object.instance, object.atM(source.terrain) + shiftM)) {
            objects.push_back(*copy);
        }
    }
    GLACIS_CHECK(checkObjectCount(level.terrain, objects.size()));
    addObjects(level.terrain, objects);

    LevelSelection copies;
    for (const UnitId id : selection.units) {
        GLACIS_TRY(copies.units.emplace_back(), addUnit(level, *findById(source.units, id)));
    }
    forEachNamed(source.markers, selection.markers,
                 [&](const Marker& marker) { copies.markers.push_back(addMarker(level, marker)); });
    Result<ShapeId> added;
    forEachShapeAmong(source, selection.shapes, [&]<typename Thing>(Thing shape) {
        if constexpr (std::is_same_v<Thing, Building>) {
            shape.model = ownKind(shape.model);
        }
        adoptShape(level, source, shape);
        added = added ? addShape(level, std::move(shape)) : added;
        copies.shapes.push_back(added.value_or(ShapeId{}));
    });
    GLACIS_CHECK(added);
    GLACIS_TRY(copies, rearrange(level, copies, {.shiftM = atHeight(shiftM, 0)}));
    copies.setObjects(std::move(objects));
    return copies;
}

void removeSelected(Level& level, const LevelSelection& selection) {
    if (std::vector<Vec2>* path = selectedPath(level, selection);
        path != nullptr && selection.point && selection.point < path->size()) {
        path->erase(path->begin() + static_cast<std::ptrdiff_t>(*selection.point));
        if (path->empty() && selection.onlyShape()) {
            removeSelected(level, {.shapes = selection.shapes});
        }
        return;
    }
    removeObjects(level, copyOfObjects(selection));
    std::ranges::for_each(selection.units, [&](UnitId id) { eraseById(level.units, id); });
    std::ranges::for_each(selection.markers, [&](MarkerId id) { eraseById(level.markers, id); });
    forEachShapeList(level, [&](auto& list) {
        std::erase_if(
            list, [&](const auto& shape) { return std::ranges::binary_search(selection.shapes, shapeIdOf(shape)); });
    });
    eraseById(level.stamps, selection.stamp);
    removeChunks(level, selection.chunks);
}

} // namespace glacis
