#include "sim/format/level/ChunkBlobs.h"

namespace glacis {

static_assert(sizeof(PropInstance) == 32 && sizeof(SurfaceMix) == 12, "These are the sizes in a blob");

/// Paint of the standard surfaces alone is stored as a weight for each. Other paint follows the objects, as it is.
using StandardMix = std::array<std::uint8_t, standardSurfaces>;

Bytes encodeChunk(const Chunk& chunk) {
    Bytes bytes;
    appendList(bytes, chunk.heightsM->values);
    const std::span<const SurfaceMix> paint = chunk.paint ? chunk.paint->values : std::span<const SurfaceMix>();
    const bool isStandard = std::ranges::all_of(paint, &SurfaceMix::isStandard);
    std::vector<StandardMix> standard(isStandard ? paint.size() : 0);
    for (std::size_t i = 0; i < standard.size(); ++i) {
        paint[i].forEach(
            [&](Surface surface, std::uint8_t weight) { standard[i][static_cast<std::size_t>(surface)] = weight; });
    }
    appendList(bytes, standard);
    appendList(bytes, chunk.objects());
    if (!isStandard) {
        appendList(bytes, paint);
    }
    return bytes;
}

Result<Chunk> decodeChunk(std::string_view bytes, int tiles, double cellM) {
    HeightRaster heights;
    Raster<SurfaceMix> paint;
    std::vector<PropInstance> objects;
    heights.rect = paint.rect = GridRect::ofSize(tiles + 1, tiles + 1);
    std::vector<StandardMix> standard;
    const bool hasLists = takeList(bytes, heights.values) && takeList(bytes, standard) && takeList(bytes, objects);
    paint.values.resize(standard.size());
    for (std::size_t i = 0; i < standard.size(); ++i) {
        SurfaceMix::Weights weights{};
        std::ranges::copy(standard[i], weights.begin());
        paint.values[i] = i > 0 && standard[i] == standard[i - 1] ? paint.values[i - 1] : SurfaceMix(weights);
    }
    if (!hasLists || (!bytes.empty() && !takeList(bytes, paint.values)) || !bytes.empty() ||
        heights.values.size() != heights.rect.area() ||
        (!paint.values.empty() && paint.values.size() != paint.rect.area())) {
        return fail("it is not a chunk of {} tiles a side", tiles);
    }
    const Range within{0, tiles * cellM * 1.000001};
    const auto isSound = [&](const PropInstance& object) {
        return within.contains(object.xM) && within.contains(object.zM) &&
               limits::angleDeg.contains(object.headingDeg) && object.scale > 0 &&
               object.scale <= PropInstance::scaleRange.max && PropInstance::liftRangeM.contains(object.liftM) &&
               limits::coordinateM.contains(object.footXM) && limits::coordinateM.contains(object.footZM);
    };
    if (!std::ranges::all_of(heights.values, [](float heightM) { return limits::heightM.contains(heightM); }) ||
        !std::ranges::all_of(objects, isSound)) {
        return fail("it holds a height or an object that is out of range");
    }
    Chunk chunk;
    chunk.setHeights(std::move(heights));
    chunk.setPaint(std::move(paint));
    chunk.setObjects(std::move(objects));
    return chunk;
}

} // namespace glacis
