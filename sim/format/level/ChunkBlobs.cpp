#include "sim/format/level/ChunkBlobs.h"

namespace glacis {

static_assert(sizeof(PropInstance) == 32 && sizeof(SurfaceMix) == 7, "These are the sizes in a blob");

Bytes encodeChunk(const Chunk& chunk) {
    Bytes bytes;
    appendList(bytes, chunk.heightsM->values);
    appendList(bytes, chunk.paint ? chunk.paint->values : std::span<const SurfaceMix>());
    appendList(bytes, chunk.objects());
    return bytes;
}

Result<Chunk> decodeChunk(std::string_view bytes, int tiles, double cellM) {
    HeightRaster heights;
    Raster<SurfaceMix> paint;
    std::vector<PropInstance> objects;
    heights.rect = paint.rect = GridRect::ofSize(tiles + 1, tiles + 1);
    if (!takeList(bytes, heights.values) || !takeList(bytes, paint.values) || !takeList(bytes, objects) ||
        !bytes.empty() || heights.values.size() != heights.rect.area() ||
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
