#include "editor/level/objects/ObjectEdits.h"

#include "editor/core/Names.h"

#include <set>

namespace glacis {
namespace {

/// Calls `change` for each chunk, with the chunk's objects and the listed objects that belong to it, both sorted.
template <typename Change>
void changeObjectsByChunk(Terrain& terrain, ObjectList objects, Change change) {
    std::ranges::sort(objects, std::less{});
    for (auto first = objects.begin(); first != objects.end();) {
        const GridPoint place = first->chunk;
        std::vector<PropInstance> named;
        for (; first != objects.end() && first->chunk == place; ++first) {
            named.push_back(first->instance);
        }
        if (const SharedChunk& old = terrain.chunks.at(place); old && !old->lost) {
            std::vector<PropInstance> list;
            change(old->objects(), named, std::back_inserter(list), std::less{});
            Chunk chunk = *old;
            chunk.setObjects(std::move(list));
            terrain.chunks.set(place, std::move(chunk));
        }
    }
}

bool standsOnAnother(const LevelObject& object) {
    return object.instance.footXM != 0 || object.instance.footZM != 0;
}

bool shareAFoot(const Terrain& terrain, const LevelObject& a, const LevelObject& b) {
    return glm::distance(a.footM(terrain), b.footM(terrain)) < 0.01;
}

Result<LevelObject> dropFrom(Level& level, const PropInstance& instance, const Vec3& pointM) {
    const Ray down{pointM + axisY * 0.3, -axisY};
    const std::vector<ObjectHit> under = objectsOnRay(level, level.terrain, down, PropInstance::liftRangeM.max,
                                                      [](const ObjectKind& kind) { return !kind.isTree(); });
    return under.empty() ? placeObject(level, instance, pointM)
                         : placeObject(level, instance, down.at(under[0].distanceM), under[0].object);
}

bool looksSame(const Model& a, const Model& b) {
    const auto imageOf = [](const Texture& texture) { return std::string_view(*texture.image); };
    return a.mesh.positions == b.mesh.positions && a.mesh.triangles == b.mesh.triangles && a.mesh.uvs == b.mesh.uvs &&
           a.mesh.colours == b.mesh.colours &&
           std::ranges::equal(a.appearances, b.appearances, {}, &Appearance::colour, &Appearance::colour) &&
           std::ranges::equal(a.textures, b.textures, {}, imageOf, imageOf);
}

} // namespace

ObjectList ridersOf(const Level& level, const ObjectList& objects) {
    const std::set<LevelObject> given(objects.begin(), objects.end());
    std::set<LevelObject> riders;
    for (const LevelObject& object : objects) {
        const ObjectKind* kind = findById(level.kinds, object.instance.kind);
        if (kind == nullptr || kind->isTree()) {
            continue;
        }
        const double reachM = glm::length(onMap(kind->shape->boundsM.size())) * object.instance.scale / 2;
        for (const LevelObject& other : objectsNear(level.terrain, object.atM(level.terrain), reachM + 0.1)) {
            if (other.instance.liftM > object.instance.liftM && shareAFoot(level.terrain, object, other) &&
                !given.contains(other)) {
                riders.insert(other);
            }
        }
    }
    ObjectList list(riders.begin(), riders.end());
    std::ranges::stable_sort(list, {}, [](const LevelObject& object) { return object.instance.liftM; });
    return list;
}

void addObjects(Terrain& terrain, ObjectList objects) {
    changeObjectsByChunk(terrain, std::move(objects), std::ranges::merge);
}

void takeOutObjects(Terrain& terrain, const ObjectList& objects) {
    changeObjectsByChunk(terrain, objects, std::ranges::set_difference);
}

void removeObjects(Level& level, const ObjectList& objects) {
    const ObjectList riders = ridersOf(level, objects);
    takeOutObjects(level.terrain, objects);
    takeOutObjects(level.terrain, riders);
    for (const LevelObject& rider : riders) {
        dropFrom(level, rider.instance, positionOf(level.terrain, rider));
    }
}

Result<LevelObject> placeObject(Level& level, PropInstance instance, const Vec3& pointM,
                                const std::optional<LevelObject>& support) {
    const Terrain& terrain = level.terrain;
    const glm::vec2 foot = support ? support->footM(terrain) - onMap(pointM) : Vec2(0);
    instance.footXM = foot.x;
    instance.footZM = foot.y;
    instance.liftM =
        support ? static_cast<float>(std::clamp(pointM.y - positionOf(terrain, *support).y + support->instance.liftM,
                                                PropInstance::liftRangeM.min, PropInstance::liftRangeM.max))
                : 0;
    const std::optional<LevelObject> object = objectAt(terrain, instance, onMap(pointM));
    if (!object) {
        return fail("Trees and props must stand on the terrain");
    }
    addObjects(level.terrain, {*object});
    return *object;
}

Result<ObjectList> rearrangeObjects(Level& level, const ObjectList& objects, const Rearrangement& change) {
    const Terrain before = level.terrain;
    ObjectList all = objects;
    std::ranges::copy(ridersOf(level, objects), std::back_inserter(all));
    ObjectList props;
    std::ranges::copy_if(all, std::back_inserter(props), [&](const LevelObject& object) {
        const ObjectKind* kind = findById(level.kinds, object.instance.kind);
        return kind != nullptr && !kind->isTree() && !standsOnAnother(object);
    });
    takeOutObjects(level.terrain, all);
    const bool staysPut = change.turnDeg == 0 && onMap(change.shiftM) == Vec2(0);
    ObjectList moved;
    std::vector<std::size_t> loose;
    for (const LevelObject& object : all) {
        PropInstance instance = object.instance;
        const bool hasItsBase = !standsOnAnother(object) || std::ranges::any_of(props, [&](const LevelObject& prop) {
            return shareAFoot(before, prop, object);
        });
        const double spread = hasItsBase ? change.growth : 1;
        const Vec2 footM = hasItsBase || staysPut ? change.moved(object.footM(before)) : object.footM(before);
        const Vec2 atM = change.moved(glm::mix(object.footM(before), object.atM(before), spread));
        instance.headingDeg = static_cast<float>(asCompass(instance.headingDeg + change.turnDeg));
        instance.scale = static_cast<float>(
            std::clamp(instance.scale * change.growth, PropInstance::scaleRange.min, PropInstance::scaleRange.max));
        instance.liftM = static_cast<float>(std::clamp(instance.liftM * spread + change.shiftM.y,
                                                       PropInstance::liftRangeM.min, PropInstance::liftRangeM.max));
        instance.footXM = standsOnAnother(object) ? static_cast<float>(footM.x - atM.x) : 0;
        instance.footZM = standsOnAnother(object) ? static_cast<float>(footM.y - atM.y) : 0;
        const std::optional<LevelObject> placed = objectAt(before, instance, atM);
        if (!placed) {
            return fail("Trees and props must stand on the terrain");
        }
        if (!hasItsBase && !staysPut) {
            loose.push_back(moved.size());
        }
        moved.push_back(*placed);
    }
    addObjects(level.terrain, moved);
    std::ranges::stable_sort(loose, {}, [&](std::size_t i) { return moved[i].instance.liftM; });
    std::ranges::for_each(loose, [&](std::size_t i) { takeOutObjects(level.terrain, {moved[i]}); });
    for (const std::size_t i : loose) {
        GLACIS_TRY(moved[i], dropFrom(level, moved[i].instance, positionOf(level.terrain, moved[i])));
    }
    moved.resize(objects.size());
    return moved;
}

ObjectList objectsNear(const Terrain& terrain, const Vec2& atM, double reachM) {
    ObjectList near;
    forEachObject(terrain, terrain.samplesAround(atM, reachM), [&](const LevelObject& object) {
        if (glm::distance(object.atM(terrain), atM) <= reachM) {
            near.push_back(object);
        }
    });
    return near;
}

KindId addKind(Level& level, ObjectKind kind) {
    for (const ObjectKind& known : level.kinds) {
        if (known.name.starts_with(kind.name) && known.objectClass == kind.objectClass &&
            looksSame(known.shape->model, kind.shape->model)) {
            return known.id;
        }
    }
    kind.id = {};
    kind.name = freeName(level.kinds, kind.name);
    return putThing(level, level.kinds, std::move(kind));
}

void removeKind(Level& level, KindId kind) {
    const auto objectsIn = [kind](const Terrain& terrain) {
        ObjectList found;
        forEachObject(terrain, [&](const LevelObject& object) {
            if (object.instance.kind == kind) {
                found.push_back(object);
            }
        });
        return found;
    };
    removeObjects(level, objectsIn(level.terrain));
    for (Stamp& stamp : level.stamps) {
        Terrain kept{level.terrain.tiles, level.terrain.cellM, stamp.chunks};
        takeOutObjects(kept, objectsIn(kept));
        stamp.chunks = kept.chunks;
    }
    std::erase_if(level.buildings, [kind](const Building& building) { return building.model == kind; });
    eraseById(level.kinds, kind);
}

} // namespace glacis
