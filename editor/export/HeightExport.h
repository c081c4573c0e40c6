#pragma once

#include "editor/export/Outputs.h"
#include "sim/model/level/Terrain.h"
#include "sim/platform/Files.h"

namespace glacis {

enum class HeightFormat : std::uint8_t { Png, R16, Tif, Exr, Asc };
constexpr std::array<std::string_view, 5> spellings(HeightFormat) {
    return {"png", "r16", "tif", "exr", "asc"};
}

enum class Engine : std::uint8_t { Unreal, Unity, Godot };
constexpr std::array<std::string_view, 3> spellings(Engine) {
    return {"unreal", "unity", "godot"};
}

/// The formats that an engine reads, the usual one first.
std::vector<HeightFormat> formatsFor(std::optional<Engine> engine);

/// What an export will hold.
struct HeightExport {
    HeightFormat format = HeightFormat::Png;
    std::optional<Engine> engine;
    GridRect samples; ///< Counted from 0.
    Vec2 cellM{1};
    Range heightsM;  ///< What a 16-bit file spans.
    Vec2 cornerM{0}; ///< The level's north-west corner.

    bool holdsMetres() const { return format != HeightFormat::Png && format != HeightFormat::R16; }
    /// For `level import`. Empty where it needs none, or where no flags would do: for oblong cells, and for Unity.
    std::string importFlags() const;
    /// Where the terrain goes so that it lies under the exported glTF, in the engine's own axes and unit.
    Vec3 enginePosition() const;
    /// The scale and the position to enter in the engine. Empty if no engine was chosen.
    std::string engineSettings() const;
};

Result<HeightFormat> heightFormatOf(const Path& file);

/// For an engine, the ground is resampled to the nearest size that it takes.
Result<HeightExport> planHeightExport(const Terrain& ground, HeightFormat format, std::optional<Engine> engine = {},
                                      std::optional<Range> heightsM = {});

/// North first, or for Unity turned by 180°.
Result<Bytes> encodeHeights(const Terrain& ground, const HeightExport& plan, std::vector<std::string>& warnings);
/// Returns any warnings.
Result<std::vector<std::string>> exportHeights(const Terrain& ground, const HeightExport& plan, const Path& file,
                                               Replace replace = Replace::OwnOnly);

} // namespace glacis
