#include "editor/export/TerrainExport.h"

#include "editor/core/Image.h"
#include "editor/core/textures/SurfaceTextures.h"
#include "editor/export/HeightEncoders.h"
#include "editor/export/HeightExport.h"
#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"

#include <bitset>

namespace glacis {
namespace {

/// The last is always among them, so that neighbours meet.
std::vector<int> everyNth(int first, int last, int step) {
    std::vector<int> samples;
    for (int sample = first; sample < last; sample += step) {
        samples.push_back(sample);
    }
    samples.push_back(last);
    return samples;
}

Mesh groundMesh(const SurfaceTable& surfaces, const Terrain& ground, GridPoint place, const GridRect& samples,
                int step) {
    const HeightRaster heights = readHeights(ground, samples.grown(1));
    const GridPoint corner = place * ground.tiles;
    const std::vector<int> columns = everyNth(samples.min.x, samples.max.x, step);
    Mesh mesh;
    for (const int z : everyNth(samples.min.z, samples.max.z, step)) {
        for (const int x : columns) {
            const GridPoint p{x, z};
            const auto heightOf = [&](GridPoint side) {
                return std::isnan(heights[p + side]) ? heights[p] : heights[p + side];
            };
            const Vec3 colour = surfaces.colourOf(ground.chunks.at(place)->mixAt(p - corner));
            mesh.positions.emplace_back(atHeight((p - corner).vec() * ground.cellM, heights[p]));
            mesh.normals.emplace_back(glm::normalize(
                Vec3(heightOf({-1, 0}) - heightOf({1, 0}), 2 * ground.cellM, heightOf({0, -1}) - heightOf({0, 1}))));
            mesh.colours.emplace_back(colour * 255.0 + 0.5, 255);
            if (x > samples.min.x && z > samples.min.z) {
                const auto here = static_cast<unsigned>(mesh.positions.size() - 1);
                const auto above = static_cast<unsigned>(here - columns.size());
                mesh.triangles.insert(mesh.triangles.end(), {{above - 1, here - 1, above}, {above, here - 1, here}});
            }
        }
    }
    return mesh;
}

/// Also notes which surfaces the terrain has.
Result<Bytes> surfaceMap(const Terrain& ground, std::span<const Surface> channels,
                         std::bitset<limits::surfaces>& isUsed) {
    const GridRect extent = ground.extent();
    std::vector<Rgba> pixels;
    const auto rowAt = [&](int row) {
        pixels.clear();
        const int z = extent.min.z + row;
        for (const SurfaceMix& mix : readPaint(ground, {{extent.min.x, z}, {extent.max.x, z}}).values) {
            Rgba& pixel = pixels.emplace_back(0, 0, 0, 255);
            mix.forEach([&](Surface surface, std::uint8_t weight) {
                if (surface >= channels.front() && surface <= channels.back()) {
                    pixel[static_cast<int>(surface) - static_cast<int>(channels.front())] = weight;
                    isUsed[static_cast<std::size_t>(surface)] = true;
                }
            });
        }
        return pixels.data();
    };
    GLACIS_TRY(Bytes png, encodePngRows(extent, PngPixel::Rgba8, rowAt));
    return markedPng(std::move(png), OutputKind::Export);
}

} // namespace

void addTerrainNodes(GltfWriter& gltf, GltfWriter::NodeIndex parent, const SurfaceTable& surfaces,
                     const Terrain& ground, GameExport& made, Progress& progress) {
    constexpr double mostCells = 4096.0 * 4096;
    const std::vector<GridPoint> places = ground.chunks.places();
    const auto count = static_cast<double>(places.size());
    const auto step = static_cast<int>(std::ceil(std::sqrt(count * ground.tiles * ground.tiles / mostCells) - 0.05));
    if (step > 1) {
        made.warnings.push_back(
            fmt::format("The terrain's mesh takes one sample in {} along each side. The heightmap has them all", step));
    }
    // A vertex takes 28 bytes. Room that is not used costs nothing.
    gltf.expect(static_cast<std::size_t>(count * std::pow(ground.tiles / std::max(step, 1) + 2, 2) * 44));
    for (double done = 0; const GridPoint place : places) {
        progress.report("Making the terrain's mesh", ++done / count * 0.4);
        if (const GridRect samples = ground.usedOf(place);
            samples.width() > 1 && samples.depth() > 1 && !progress.cancelled()) {
            const std::string name = fmt::format("Chunk {} {}", place.x, place.z);
            gltf.add({.name = name,
                      .parent = parent,
                      .placement = {Mat3(1), atHeight(place.vec() * ground.chunkM(), 0)},
                      .mesh = gltf.addPlainMesh(name, groundMesh(surfaces, ground, place, samples, std::max(step, 1)),
                                                "Ground"),
                      .extras = {{"glacis", "terrain"}, {"chunk", {place.x, place.z}}}});
        }
    }
}

Result<Json> addTerrainMaps(const Level& level, const Terrain& ground, const Path& file, GameExport& made) {
    GLACIS_TRY(const HeightExport plan, planHeightExport(ground, HeightFormat::Png));
    const auto addFile = [&](const std::string& ending, Bytes bytes) {
        return asUtf8(made.files.emplace_back(besideExport(file, ending), std::move(bytes)).first.filename().string());
    };
    GLACIS_TRY(Bytes heights, encodeHeights(ground, plan, made.warnings));
    const Vec2 cornerM = ground.extent().min.vec() * ground.cellM;
    Json json{{"samples", {plan.samples.width(), plan.samples.depth()}},
              {"cell_m", ground.cellM},
              {"north_west_m", {cornerM.x, cornerM.y}},
              {"height_range_m", {plan.heightsM.min, plan.heightsM.max}},
              {"heightmap", addFile(".heights.png", std::move(heights))}};

    const std::vector<Surface> surfaces = level.surfaces.all();
    std::bitset<limits::surfaces> isUsed;
    const auto addTexture = [&](Surface surface, std::string_view use, const Image& image) {
        return Json(addFile(fmt::format(".surface-{}-{}.png", static_cast<int>(surface), use),
                            markedPng(encodePng(image), OutputKind::Export)));
    };
    // Three to an image, since some programs lose the colour under a clear pixel.
    for (std::size_t first = 0; first < surfaces.size(); first += 3) {
        const std::span channels =
            std::span(surfaces).subspan(first, std::min<std::size_t>(3, surfaces.size() - first));
        GLACIS_TRY(Bytes shares, surfaceMap(ground, channels, isUsed));
        const std::string map = addFile(fmt::format(".surfaces-{}.png", first / 3 + 1), std::move(shares));
        for (std::size_t channel = 0; const Surface surface : channels) {
            const SurfaceType& type = level.surfaces.type(surface);
            Json entry{{"name", type.name},
                       {"map", map},
                       {"channel", std::array{"r", "g", "b"}[channel++]},
                       {"repeat_m", type.repeatM}};
            entry.update(jsonOf(type.traction));
            if (const SurfaceImages& own = type.images; own.colour) {
                for (const auto& [use, image] :
                     {std::pair("colour", own.colour), {"normal", own.normal}, {"roughness", own.roughness}}) {
                    if (const Result<Image> read = decodeImage(image ? std::string_view(*image) : "")) {
                        entry[fmt::format("{}_texture", use)] = addTexture(surface, use, *read);
                    }
                }
            } else if (isUsed[static_cast<std::size_t>(surface)]) {
                entry["colour_texture"] = addTexture(surface, "colour", colourImageOf(type));
                entry["normal_texture"] = addTexture(surface, "normal", normalImageOf(type));
            }
            json["surfaces"].push_back(std::move(entry));
        }
    }
    return json;
}

} // namespace glacis
