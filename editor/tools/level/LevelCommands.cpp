#include "editor/tools/level/LevelCommands.h"

namespace glacis {

Result<> checkSelectionEditable(const LevelBench& bench) {
    const LevelSelection& selection = bench.view.selection;
    const auto hasObjectsIn = [&](LevelLayer layer) {
        const auto isInLayer = [&](const Planted& planted) {
            const ObjectKind* kind = findById(bench.level().kinds, planted.kind);
            return kind != nullptr && layerOf(*kind) == layer;
        };
        const auto carriesAny = [&](GridPoint place) {
            const SharedChunk& chunk = bench.level().terrain.chunks.at(place);
            return chunk && std::ranges::any_of(chunk->objects(), isInLayer);
        };
        return !bench.view.canEdit(layer) &&
               (std::ranges::any_of(selection.objectList(), isInLayer, &LevelObject::planted) ||
                (bench.view.locked.has(layer) && std::ranges::any_of(selection.chunks, carriesAny)));
    };
    using enum LevelLayer;
    for (const auto& [layer, hasAny] : {std::pair(Terrain, !selection.chunks.empty()),
                                        {Roads, static_cast<bool>(selection.road)},
                                        {Trees, hasObjectsIn(Trees)},
                                        {Props, hasObjectsIn(Props)},
                                        {Units, !selection.units.empty()},
                                        {Markers, !selection.markers.empty()}}) {
        GLACIS_CHECK(hasAny ? bench.view.checkEditable(layer) : Result<>());
    }
    return {};
}

Result<> deleteSelected(LevelBench& bench) {
    GLACIS_CHECK(checkSelectionEditable(bench));
    LevelSelection selection = bench.view.selection;
    return bench.editAndSelect(!selection.chunks.empty() ? "Remove chunks"
                               : selection.point         ? "Delete a point"
                                                         : "Delete",
                               [&](Level& level) {
                                   removeSelected(level, selection);
                                   return std::exchange(selection.point, std::nullopt) ? selection : LevelSelection{};
                               });
}

Result<> duplicateSelected(LevelBench& bench) {
    GLACIS_CHECK(checkSelectionEditable(bench));
    const LevelSelection selection = bench.view.selection;
    if (!selection.chunks.empty()) {
        bench.view.held = chunkGroup(bench.level().terrain, selection.chunks);
        return {};
    }
    const Camera& camera = bench.view.camera;
    const Bounds boundsM = bench.selectionBounds();
    // A few things go clear of their originals. A whole wood goes only a little aside.
    const double clearM = std::min(glm::length(onMap(boundsM.size())), 20.0);
    const double shiftM =
        std::max({camera.metresPerPixel(boundsM.centre()) * 30, clearM, selection.units.empty() ? 1.0 : 6.0});
    return bench.editAndSelect(
        "Duplicate", [&](Level& level) { return duplicate(level, selection, onMap(camera.right()) * shiftM); });
}

Result<> turnChunks(LevelBench& bench) {
    if (std::optional<ChunkMap>& held = bench.view.held) {
        held = turnedGroup(*held, bench.level().terrain.chunkM(), 1);
        return {};
    }
    GLACIS_CHECK(checkSelectionEditable(bench));
    return bench.editAndSelect("Turn chunks", [&](Level& level) {
        return moveChunks(level, bench.view.selection.chunks, {}, 1).map([](ChunkPlaces places) {
            return LevelSelection{.chunks = std::move(places)};
        });
    });
}

Result<> stampSelectedChunks(LevelBench& bench) {
    return bench.editAndSelect("Keep a stamp", [&](Level& level) -> Result<LevelSelection> {
        GLACIS_TRY(const StampId stamp, keepStamp(level, bench.view.selection.chunks));
        bench.view.held = findById(level.stamps, stamp)->chunks;
        return LevelSelection{.stamp = stamp};
    });
}

void selectEvery(LevelBench& bench, KindId kind) {
    const Level& level = bench.level();
    const LevelView& view = bench.view;
    LevelSelection all;
    ObjectList objects;
    forEachObject(bench.ground(), [&](const LevelObject& object) {
        const ObjectKind* its = findById(level.kinds, object.planted.kind);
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
    bench.view.selection = std::move(all);
}

} // namespace glacis
