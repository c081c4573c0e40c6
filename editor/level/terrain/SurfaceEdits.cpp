#include "editor/level/terrain/SurfaceEdits.h"

#include "editor/core/textures/SurfaceTextures.h"

#include <regex>

namespace glacis {

namespace {

/// Keeps a PNG or a JPEG as it is, and turns any other image into a PNG.
Result<Image> readSurfaceImage(const Path& file, std::shared_ptr<const Bytes>& kept) {
    GLACIS_TRY(Bytes bytes, withContext(file.string(), readFile(file, limits::imageBytes)));
    GLACIS_TRY(Image image, withContext(file.string(), decodeImage(bytes)));
    kept = std::make_shared<const Bytes>(isPngOrJpeg(bytes) ? std::move(bytes) : encodePng(image));
    return image;
}

Surface surfaceAfterRemoving(Surface removed, Surface own) {
    return own < removed ? own : own == removed ? Surface::Grass : static_cast<Surface>(static_cast<int>(own) - 1);
}

void removeFromPaint(ChunkMap& chunks, Surface removed) {
    for (const GridPoint place : chunks.places()) {
        Chunk chunk = *chunks.at(place);
        if (chunk.paint && !std::ranges::all_of(chunk.paint->values, &SurfaceMix::isStandard)) {
            Raster<SurfaceMix> paint = *chunk.paint;
            for (SurfaceMix& mix : paint.values) {
                SurfaceMix::Weights weights{};
                mix.forEach([&](Surface own, std::uint8_t weight) {
                    weights[static_cast<std::size_t>(surfaceAfterRemoving(removed, own))] += weight;
                });
                mix = SurfaceMix(weights);
            }
            chunk.setPaint(std::move(paint));
            chunks.set(place, std::move(chunk));
        }
    }
}

} // namespace

SurfaceFiles SurfaceFiles::among(std::span<const Path> files) {
    SurfaceFiles found;
    for (const Path& file : files) {
        const auto says = [&](const char* pattern) {
            return files.size() > 1 && std::regex_search(lowerCase(file.stem().string()), std::regex(pattern));
        };
        Path& own = says("normal|[-_ ](nor|nrm|n)([-_ ]|$)")        ? found.normal
                    : says("roughness|[-_ ](rough|rgh|r)([-_ ]|$)") ? found.roughness
                                                                    : found.colour;
        own = own.empty() || says("colou?r|albedo|diff") ? file : own;
    }
    return found;
}

Result<SurfaceType> importSurface(const SurfaceFiles& files) {
    if (files.colour.empty()) {
        return fail("A surface needs a colour image, and these are normal or roughness maps");
    }
    SurfaceType type{.name = asUtf8(files.colour.stem().string())};
    GLACIS_TRY(const Image colour, readSurfaceImage(files.colour, type.images.colour));
    type.colour = meanColourOf(colour);
    for (const auto& [file, kept] :
         {std::pair(files.normal, &type.images.normal), {files.roughness, &type.images.roughness}}) {
        GLACIS_CHECK(file.empty() ? Result<Image>() : readSurfaceImage(file, *kept));
    }
    return type;
}

Result<> removeSurface(Level& level, Surface surface) {
    if (static_cast<std::size_t>(surface) < standardSurfaces || surface > level.surfaces.all().back()) {
        return fail("The standard surfaces cannot be deleted");
    }
    level.surfaces.types.erase(level.surfaces.types.begin() + static_cast<std::ptrdiff_t>(surface));
    removeFromPaint(level.terrain.chunks, surface);
    std::ranges::for_each(level.stamps, [&](Stamp& stamp) { removeFromPaint(stamp.chunks, surface); });
    std::ranges::for_each(level.roads, [&](Road& road) { road.surface = surfaceAfterRemoving(surface, road.surface); });
    std::ranges::for_each(level.plots, [&](Plot& plot) { plot.surface = surfaceAfterRemoving(surface, plot.surface); });
    return {};
}

} // namespace glacis
