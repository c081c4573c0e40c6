#include "editor/level/LevelCommands.h"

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
                                        {Roads, static_cast<bool>(selection.road)},
                                        {Trees, hasObjectsIn(Trees)},
                                        {Props, hasObjectsIn(Props)},
                                        {Units, !selection.units.empty()},
                                        {Markers, !selection.markers.empty()}}) {
        GLACIS_CHECK(hasAny ? session.view.checkEditable(layer) : Result<>());
    }
    return {};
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
    session.view.selection = std::move(all);
}

} // namespace glacis
