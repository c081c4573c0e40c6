#include "editor/level/prefabs/PrefabEdits.h"

#include "editor/core/textures/MasonryTexture.h"
#include "editor/level/objects/Arranging.h"
#include "editor/level/units/UnitEdits.h"
#include "sim/format/level/LevelFile.h"
#include "sim/model/level/Grading.h"
#include "sim/model/level/Masonry.h"

namespace glacis {

namespace {

Id<Prefab> putPrefab(Level& level, const Path& file, std::shared_ptr<const PrefabContent> content) {
    const auto known = std::ranges::find(level.prefabs, resolvedPath(file), &Prefab::file);
    const Id<Prefab> id =
        known != level.prefabs.end()
            ? known->id
            : addNamed(level, level.prefabs, {{}, asUtf8(file.stem().string()), resolvedPath(file)}, "Prefab");
    Prefab& prefab = *findById(level.prefabs, id);
    prefab.content = std::move(content);
    *prefab.seenFile = prefabFingerprint(file);
    return id;
}

} // namespace

Result<LevelSelection> packPrefab(Level& level, const LevelSelection& selection, const Path& file,
                                  const std::optional<PlacedPrefab>& like) {
    PrefabContent content;
    LevelSelection packed;
    const auto keepKind = [&](KindId id) {
        if (const ObjectKind* kind = findById(level.kinds, id);
            kind != nullptr && findById(content.kinds, id) == nullptr) {
            content.kinds.push_back(*kind);
        }
    };
    ObjectList objects(selection.objectList().begin(), selection.objectList().end());
    std::ranges::copy(ridersOf(level, objects), std::back_inserter(objects));
    for (const LevelObject& object : objects) {
        PropInstance& instance = content.objects.emplace_back(object.instance);
        instance.xM = static_cast<float>(object.atM(level.terrain).x);
        instance.zM = static_cast<float>(object.atM(level.terrain).y);
        keepKind(instance.kind);
    }
    packed.setObjects(std::move(objects));
    forEachShapeAmong(std::as_const(level), selection.shapes, [&]<typename Thing>(const Thing& shape) {
        if constexpr (std::is_same_v<Thing, Building>) {
            keepKind(content.buildings.emplace_back(shape).model);
            packed.add({.shapes = {shapeIdOf(shape)}});
        } else if constexpr (std::is_same_v<Thing, Fence>) {
            content.fences.push_back(shape);
            packed.add({.shapes = {shapeIdOf(shape)}});
        }
    });
    if (packed.count() == 0) {
        return fail("A prefab holds trees, props, buildings and fences. Select some first");
    }
    PlacedPrefab placed =
        like.value_or(PlacedPrefab{.name = asUtf8(file.stem().string()), .atM = tidiedOnMap(middleOf(level, packed))});
    content = contentAt(contentAt(content, {.atM = -placed.atM}), {.headingDeg = -placed.headingDeg});
    content = contentAt(content, {.isMirrored = placed.isMirrored});
    GLACIS_CHECK(savePrefab(content, file));
    placed.prefab = putPrefab(level, file, std::make_shared<const PrefabContent>(std::move(content)));
    removeSelected(level, packed);
    return addShape(level, placed).map([](ShapeId id) { return LevelSelection{.shapes = {id}}; });
}

Result<LevelSelection> unpackPrefab(Level& level, Id<PlacedPrefab> id) {
    const PlacedPrefab* placed = findById(level.placedPrefabs, id);
    const Prefab* prefab = placed != nullptr ? findById(level.prefabs, placed->prefab) : nullptr;
    if (prefab == nullptr) {
        return fail("Select one placed prefab first");
    }
    const PrefabContent content = contentAt(*prefab->content, *placed);
    eraseById(level.placedPrefabs, id);
    std::map<KindId, KindId> kinds;
    std::ranges::for_each(content.kinds, [&](const ObjectKind& kind) { kinds[kind.id] = addKind(level, kind); });
    ObjectList objects;
    for (PropInstance instance : content.objects) {
        instance.kind = kinds[instance.kind];
        const std::optional<LevelObject> object = objectAt(level.terrain, instance, {instance.xM, instance.zM});
        if (!object) {
            return fail("Part of it is off the terrain. Move it first");
        }
        objects.push_back(*object);
    }
    addObjects(level.terrain, objects);
    LevelSelection unpacked;
    unpacked.setObjects(std::move(objects));
    for (Building building : content.buildings) {
        building.model = kinds[building.model];
        building.isFromMap = false;
        GLACIS_TRY(unpacked.shapes.emplace_back(), addShape(level, building));
    }
    for (Fence fence : content.fences) {
        fence.isFromMap = false;
        GLACIS_TRY(unpacked.shapes.emplace_back(), addShape(level, fence));
    }
    return unpacked;
}

Result<Id<Prefab>> readPrefabInto(Level& level, const Path& file) {
    return loadPrefab(file).map(
        [&](std::shared_ptr<const PrefabContent> content) { return putPrefab(level, file, std::move(content)); });
}

DetailedModel modelOf(const PrefabContent& content) {
    constexpr std::size_t mostObjects = 30;
    Mesh masonry;
    for (const Building& building : content.buildings) {
        appendMesh(masonry, building.pointsM.size() > 2 ? buildingMesh(building, Vec2(0)) : Mesh(), Mat4(1));
    }
    DetailedModel whole = *withMasonryTexture(std::move(masonry));
    for (const PropInstance& p : std::span(content.objects).first(std::min(content.objects.size(), mostObjects))) {
        if (const ObjectKind* kind = findById(content.kinds, p.kind)) {
            Model model = kind->shape->model;
            transformModel(
                model, Transform{rotationToHeading(p.headingDeg) * double{p.scale}, {p.xM, p.liftM, p.zM}}.matrix());
            appendModel(whole.model, std::move(model));
        }
    }
    return whole;
}

} // namespace glacis
