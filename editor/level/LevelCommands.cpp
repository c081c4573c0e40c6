#include "editor/level/LevelCommands.h"

#include "editor/level/prefabs/PrefabEdits.h"

namespace glacis {

Result<> checkSelectionEditable(const LevelSession& session) {
    const LevelSelection& selection = session.view.selection;
    const auto hasObjectsIn = [&](LevelLayer layer) {
        const auto isInLayer = [&](const PropInstance& instance) {
            const ObjectKind* kind = findById(session.level().kinds, instance.kind);
            return kind != nullptr && layerOf(*kind) == layer;
        };
        const auto carriesAny = [&](GridPoint place) {
            const SharedChunk& chunk = session.level().terrain.chunks.at(place);
            return chunk && std::ranges::any_of(chunk->objects(), isInLayer);
        };
        return !session.view.canEdit(layer) &&
               (std::ranges::any_of(selection.objectList(), isInLayer, &LevelObject::instance) ||
                (session.view.locked.has(layer) && std::ranges::any_of(selection.chunks, carriesAny)));
    };
    using enum LevelLayer;
    for (const auto& [layer, hasAny] : {std::pair(Terrain, !selection.chunks.empty()),

                                        {Trees, hasObjectsIn(Trees)},
                                        {Props, hasObjectsIn(Props)},
                                        {Units, !selection.units.empty()},
                                        {Markers, !selection.markers.empty()}}) {
        GLACIS_CHECK(hasAny ? session.view.checkEditable(layer) : Result<>());
    }
    Result<> result;
    forEachShapeAmong(session.level(), selection.shapes, [&](const auto& shape) {
        result = result ? session.view.checkEditable(layerOf(shape)) : result;
    });
    return result;
}

Result<> deleteSelected(LevelSession& session) {
    GLACIS_CHECK(checkSelectionEditable(session));
    LevelSelection selection = session.view.selection;
    return session.editAndSelect(!selection.chunks.empty() ? "Remove chunks"
                                 : selection.point         ? "Delete a point"
                                                           : "Delete",
                                 [&](Level& level) {
                                     removeSelected(level, selection);
                                     return std::exchange(selection.point, std::nullopt) ? selection : LevelSelection{};
                                 });
}

Result<> duplicateSelected(LevelSession& session) {
    GLACIS_CHECK(checkSelectionEditable(session));
    const LevelSelection selection = session.view.selection;
    if (!selection.chunks.empty()) {
        session.view.held = chunkGroup(session.level().terrain, selection.chunks);
        return {};
    }
    const Camera& camera = session.view.camera;
    const Bounds boundsM = session.selectionBounds();
    // Copies of a small selection are moved clear of the originals. A whole wood is shifted only a little.
    const double clearM = std::min(glm::length(onMap(boundsM.size())), 20.0);
    const double shiftM =
        std::max({camera.metresPerPixel(boundsM.centre()) * 30, clearM, selection.units.empty() ? 1.0 : 6.0});
    return session.editAndSelect(
        "Duplicate", [&](Level& level) { return duplicate(level, selection, onMap(camera.right()) * shiftM); });
}

Result<> turnChunks(LevelSession& session) {
    if (std::optional<ChunkMap>& held = session.view.held) {
        held = turnedGroup(*held, session.level().terrain.chunkM(), 1);
        return {};
    }
    GLACIS_CHECK(checkSelectionEditable(session));
    return session.editAndSelect("Turn chunks", [&](Level& level) {
        return moveChunks(level, session.view.selection.chunks, {}, 1).map([](ChunkPlaces places) {
            return LevelSelection{.chunks = std::move(places)};
        });
    });
}

Result<> stampSelectedChunks(LevelSession& session) {
    return session.editAndSelect("Keep a stamp", [&](Level& level) -> Result<LevelSelection> {
        GLACIS_TRY(const StampId stamp, keepStamp(level, session.view.selection.chunks));
        session.view.held = findById(level.stamps, stamp)->chunks;
        return LevelSelection{.stamp = stamp};
    });
}

void selectEvery(LevelSession& session, KindId kind) {
    const Level& level = session.level();
    const LevelView& view = session.view;
    LevelSelection all;
    ObjectList objects;
    forEachObject(session.ground(), [&](const LevelObject& object) {
        const ObjectKind* its = findById(level.kinds, object.instance.kind);
        if (its != nullptr && (kind ? its->id == kind : view.canEdit(layerOf(*its)))) {
            objects.push_back(object);
        }
    });
    all.setObjects(std::move(objects));
    if (!kind && view.canEdit(LevelLayer::Units)) {
        std::ranges::transform(level.units, std::back_inserter(all.units), &Unit::id);
    }
    if (!kind && view.canEdit(LevelLayer::Markers)) {
        std::ranges::transform(level.markers, std::back_inserter(all.markers), &Marker::id);
    }
    forEachShape(level, [&](const auto& shape) {
        if (!kind && view.canEdit(layerOf(shape))) {
            all.shapes.push_back(shapeIdOf(shape));
        }
    });
    std::ranges::sort(all.shapes);
    session.view.selection = std::move(all);
}

Result<> unpackSelectedPrefab(LevelSession& session) {
    GLACIS_CHECK(checkSelectionEditable(session));
    const Id<PlacedPrefab> id{session.view.selection.onlyShape().value};
    if (const PlacedPrefab* placed = findById(session.level().placedPrefabs, id)) {
        session.view.unpacked = *placed;
    }
    return session.editAndSelect("Unpack a prefab", [id](Level& level) { return unpackPrefab(level, id); });
}

Result<> updateUnpackedPrefab(LevelSession& session) {
    GLACIS_CHECK(checkSelectionEditable(session));
    const Prefab* prefab =
        session.view.unpacked ? findById(session.level().prefabs, session.view.unpacked->prefab) : nullptr;
    if (prefab == nullptr) {
        return fail("Unpack a prefab first");
    }
    return session
        .editAndSelect("Update a prefab",
                       [&, file = prefab->file](Level& level) {
                           return packPrefab(level, session.view.selection, file, session.view.unpacked);
                       })
        .map([&] { session.view.unpacked.reset(); });
}

Result<> bookmarkView(LevelSession& session) {
    const Camera& camera = session.view.camera;
    return session.document.edit("Bookmark the view", [&](Level& level) {
        addNamed(level, level.bookmarks,
                 {.targetM = tidied(camera.target),
                  .headingDeg = asCompass(camera.azimuthDeg),
                  .elevationDeg = camera.elevationDeg,
                  .distanceM = camera.distanceM},
                 "View");
        return Result<>();
    });
}

Camera cameraAt(Camera camera, const Bookmark& bookmark) {
    camera.target = bookmark.targetM;
    camera.azimuthDeg += wrappedDeg(bookmark.headingDeg - camera.azimuthDeg);
    camera.elevationDeg = bookmark.elevationDeg;
    camera.distanceM = bookmark.distanceM;
    return camera;
}

} // namespace glacis
