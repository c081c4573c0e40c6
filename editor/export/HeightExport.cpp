#include "editor/export/HeightExport.h"

#include "editor/export/HeightEncoders.h"

namespace glacis {
namespace {

int engineSide(Engine engine, int side) {
    const std::vector<int> sides = engine == Engine::Unreal ? std::vector{127, 253, 505, 1009, 2017, 4033, 8129}
                                                            : std::vector{33, 65, 129, 257, 513, 1025, 2049, 4097};
    return std::ranges::min(sides, {},
                            [side](int each) { return std::abs(std::log(static_cast<double>(each) / side)); });
}

HeightRaster sampledFor(const Terrain& ground, const HeightExport& plan) {
    HeightRaster whole = readHeights(ground, ground.extent());
    whole.rect = GridRect::ofSize(whole.rect.width(), whole.rect.depth());
    if (whole.rect == plan.samples) {
        return whole;
    }
    HeightRaster resampled(plan.samples);
    plan.samples.forEach(
        [&](GridPoint p) { resampled[p] = static_cast<float>(bilinear(whole, p.vec() * plan.cellM / ground.cellM)); });
    return resampled;
}

Raster<std::uint16_t> quantised(const HeightRaster& heights, const Range& spanM, std::vector<std::string>& warnings) {
    Raster<std::uint16_t> steps(heights.rect);
    std::size_t clipped = 0;
    std::ranges::transform(heights.values, steps.values.begin(), [&](float heightM) {
        const double step =
            std::isnan(heightM) ? 0 : std::round((heightM - spanM.min) / (spanM.max - spanM.min) * 65'535);
        clipped += step < 0 || step > 65'535 ? 1 : 0;
        return static_cast<std::uint16_t>(std::clamp(step, 0.0, 65'535.0));
    });
    if (clipped > 0) {
        warnings.push_back(fmt::format("{} lay outside {} to {} m, and were clipped", counted(clipped, "sample"),
                                       spanM.min, spanM.max));
    }
    return steps;
}

} // namespace

std::vector<HeightFormat> formatsFor(std::optional<Engine> engine) {
    using enum HeightFormat;
    return !engine                    ? std::vector{Png, R16, Tif, Exr, Asc}
           : engine == Engine::Unreal ? std::vector{Png, R16}
           : engine == Engine::Unity  ? std::vector{R16}
                                      : std::vector{Exr, R16};
}

std::string HeightExport::importFlags() const {
    std::vector<std::string> flags;
    if (cellM.x != cellM.y || engine == Engine::Unity) {
        return {};
    }
    if (format != HeightFormat::Asc && format != HeightFormat::Tif) {
        flags.push_back(fmt::format("--cell {}", cellM.x));
    }
    if (!holdsMetres()) {
        flags.push_back(fmt::format("--heights={},{}", heightsM.min, heightsM.max));
    }
    if (format == HeightFormat::R16) {
        flags.push_back(fmt::format("--size {}x{}", samples.width(), samples.depth()));
    }
    return fmt::to_string(fmt::join(flags, " "));
}

Vec3 HeightExport::enginePosition() const {
    const Vec2 sizeM = samples.max.vec() * cellM;
    if (engine == Engine::Unreal) {
        // A landscape is placed by its centre, in centimetres, with Z up.
        return Vec3(cornerM + sizeM / 2.0, (heightsM.min + heightsM.max) / 2) * 100.0;
    }
    if (engine == Engine::Unity) {
        // Unity mirrors a glTF file's X, so a terrain's own origin is the level's north-east corner.
        return {0 - (cornerM.x + sizeM.x), heightsM.min, cornerM.y};
    }
    return atHeight(cornerM, 0);
}

std::string HeightExport::engineSettings() const {
    const auto figure = [](double value) { return formatNumber(value, 4); };
    const auto triple = [&](const Vec3& v) {
        return fmt::format("X {}, Y {}, Z {}", figure(v.x), figure(v.y), figure(v.z));
    };
    const double riseM = heightsM.max - heightsM.min;
    if (engine == Engine::Unreal) {
        return fmt::format("In Unreal's landscape import, enter scale {}, and location {}.",
                           triple(Vec3(cellM, riseM / 512) * 100.0), triple(enginePosition()));
    }
    if (engine == Engine::Unity) {
        return fmt::format(
            "In Unity's Import Raw, choose 16 bit, resolution {}, Windows byte order and Flip Vertically, and enter "
            "terrain size {}. Put the terrain at {}.",
            samples.width(), triple(atHeight(samples.max.vec() * cellM, riseM)), triple(enginePosition()));
    }
    if (engine == Engine::Godot) {
        return fmt::format(
            "In Godot's terrain plug-in, enter vertex spacing {}, and {}. Put its north-west corner at {}.",
            figure(cellM.x),
            holdsMetres() ? "height scale 1, since the file holds metres"
                          : fmt::format("size {} × {} with heights from {} to {}", samples.width(), samples.depth(),
                                        figure(heightsM.min), figure(heightsM.max)),
            triple(enginePosition()));
    }
    return {};
}

Result<HeightFormat> heightFormatOf(const Path& file) {
    const std::string extension = extensionOf(file);
    const std::string name = extension == ".raw"    ? "r16"
                             : extension == ".tiff" ? "tif"
                                                    : extension.substr(extension.empty() ? 0 : 1);
    if (const Result<HeightFormat> format = parseEnum<HeightFormat>(name)) {
        return format;
    }
    return fail("{}: its name must end in .{}", file.string(), fmt::join(spellings(HeightFormat{}), ", ."));
}

Result<HeightExport> planHeightExport(const Terrain& ground, HeightFormat format, std::optional<Engine> engine,
                                      std::optional<Range> heightsM) {
    const GridRect extent = ground.extent();
    if (extent.empty()) {
        return fail("The level has no terrain");
    }
    if (const std::vector<HeightFormat> taken = formatsFor(engine); std::ranges::count(taken, format) == 0) {
        return fail("{} does not read .{}. Use .{}", capitalised(nameOf(*engine)), nameOf(format),
                    nameOf(taken.front()));
    }
    HeightExport plan{format, engine, GridRect::ofSize(extent.width(), extent.depth()), Vec2(ground.cellM)};
    plan.cornerM = extent.min.vec() * ground.cellM;
    if (heightsM && plan.holdsMetres()) {
        return fail("A .{} file holds metres, so --heights does not apply", nameOf(format));
    }
    // To the millimetre, so that the figures that are printed are the very ones used.
    const Range ownM = ground.heightRangeM();
    plan.heightsM = heightsM.value_or(
        Range{std::floor(ownM.min * 1000 + 0.01) / 1000, std::ceil(ownM.max * 1000 - 0.01) / 1000 + 0.0});
    plan.heightsM.max = plan.heightsM.max > plan.heightsM.min ? plan.heightsM.max : plan.heightsM.min + 1;
    if (engine && engine != Engine::Godot) {
        const int side = engineSide(*engine, std::max(extent.width(), extent.depth()));
        plan.cellM *= plan.samples.max.vec() / (side - 1.0);
        plan.samples = GridRect::ofSize(side, side);
    }
    return plan;
}

Result<Bytes> encodeHeights(const Terrain& ground, const HeightExport& plan, std::vector<std::string>& warnings) {
    HeightRaster heights = sampledFor(ground, plan);
    if (plan.engine == Engine::Unity) {
        // With Flip Vertically, Unity lays the first sample at its least X and greatest Z: the level's south-east.
        std::ranges::reverse(heights.values);
    }
    if (const auto holes = std::ranges::count_if(heights.values, [](float heightM) { return std::isnan(heightM); });
        holes > 0) {
        warnings.push_back(fmt::format("{} lie where there is no chunk, and are written as {}",
                                       counted(holes, "sample"), plan.holdsMetres() ? "missing" : "the lowest value"));
    }
    switch (plan.format) {
    case HeightFormat::Png:
        return encodePng16(quantised(heights, plan.heightsM, warnings));
    case HeightFormat::R16:
        return encodeRaw16(quantised(heights, plan.heightsM, warnings));
    case HeightFormat::Tif:
        return encodeGeoTiff(heights, plan.cellM.x);
    case HeightFormat::Exr:
        return encodeExr(heights);
    case HeightFormat::Asc:
        break;
    }
    return encodeAsc(heights, plan.cellM.x);
}

Result<std::vector<std::string>> exportHeights(const Terrain& ground, const HeightExport& plan, const Path& file,
                                               Replace replace) {
    std::vector<std::string> warnings;
    GLACIS_TRY(Bytes bytes, withContext(file.string(), encodeHeights(ground, plan, warnings)));
    if (plan.format == HeightFormat::Png) {
        bytes = markedPng(std::move(bytes), OutputKind::Heightmap);
    }
    GLACIS_CHECK(writeOutput(file, bytes, OutputKind::Heightmap, replace));
    return warnings;
}

} // namespace glacis
