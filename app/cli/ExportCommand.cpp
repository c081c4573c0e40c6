#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/export/GameExport.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

namespace glacis::cli {
namespace {

Result<GameExport> exportOf(const Path& document, const Path& file) {
    if (isLevelFile(document)) {
        GLACIS_TRY(const Level level, loadLevel(document));
        Progress progress;
        return withContext(document.string(), exportLevel(level, file, loadVehicleOrSample, progress));
    }
    GLACIS_TRY(const Vehicle vehicle, loadVehicle(document));
    return withContext(document.string(), exportVehicle(vehicle, file));
}

Result<Report> runExport(const Arguments& arguments) {
    GLACIS_CHECK(checkExportName(arguments.text("-o")));
    GLACIS_TRY(const GameExport made, exportOf(arguments.text("FILE"), arguments.text("-o")));
    GLACIS_CHECK(writeExport(made, arguments.replace()));
    Report report{.json = {{"files", Json::array()}, {"warnings", made.warnings}}, .warnings = made.warnings};
    for (const auto& [file, bytes] : made.files) {
        report.text += fmt::format("Wrote {}\n", file.string());
        report.json["files"].push_back(asUtf8(file.string()));
    }
    return report;
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "Write a vehicle or a level for a game, as glTF with JSON beside it",
        "export tank.gvehicle -o game/tank.glb",
        {{"FILE", "", "A .gvehicle or .glevel file", Need::Required},
         {"-o,--output", "OUT.glb", "The model to write. OUT.json, and a level's maps, go beside it", Need::Required},
         forceOption},
        runExport};
}

} // namespace glacis::cli
