#pragma once

#include "editor/export/GltfWriter.h"
#include "editor/export/Outputs.h"
#include "sim/core/Progress.h"
#include "sim/model/level/Level.h"

// A vehicle or a level for a game: glTF, and JSON beside it. docs/export-format.md describes both.

namespace glacis {

constexpr int exportFormatVersion = 1;
constexpr std::string_view exportExtension = ".glb";

struct GameExport {
    std::vector<std::pair<Path, Bytes>> files; ///< The model is first.
    std::vector<std::string> warnings;
};

using VehicleLoader = std::function<Result<Vehicle>(const Reference<Vehicle>&)>;

/// What an export's model holds. The Godot add-on makes the terrain, the instances and the units by itself, and has the
/// armour from the simulation.
enum class ExportContent : std::uint8_t { Whole, ForAddOn };

/// Neither writes anything. Each fails if a shell, a material, a rule set, a vehicle or a blob is missing.
Result<GameExport> exportVehicle(const Vehicle& original, const Path& file,
                                 ExportContent content = ExportContent::Whole);
Result<GameExport> exportLevel(const Level& level, const Path& file, const VehicleLoader& load, Progress& progress,
                               ExportContent content = ExportContent::Whole);

/// The files that it would replace and that no export wrote.
std::vector<Path> othersFilesIn(const GameExport& made);
/// Writes all of its files, or none.
Result<> writeExport(const GameExport& made, Replace replace = Replace::OwnOnly);

/// The latitudes and longitudes of a level's corners, or null if it has no georeference.
Json cornersJson(const Level& level);

// What the two exports share.

Result<> checkExportName(const Path& file);
/// A file beside the export: "tank.glb" with ".json" is "tank.json".
Path besideExport(const Path& file, std::string_view ending);
/// Adds the "glacis" key, which says what a node is.
Json tagged(std::string_view what, Json extras);
Json withProperties(Json extras, const Properties& properties);
/// With its shells and materials in full.
Result<Json> vehicleForGame(const Vehicle& vehicle);

} // namespace glacis
