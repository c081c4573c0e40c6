#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/export/GameExport.h"
#include "editor/export/GodotProject.h"
#include "editor/level/units/ClearSpot.h"
#include "editor/level/units/VehicleCache.h"
#include "editor/vehicle/samples/Samples.h"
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

Report reportOfExport(const std::vector<Path>& files, const std::vector<std::string>& warnings) {
    Report report{.json = {{"files", Json::array()}, {"warnings", warnings}}, .warnings = warnings};
    for (const Path& file : files) {
        report.text += fmt::format("Wrote {}\n", file.string());
        report.json["files"].push_back(asUtf8(file.string()));
    }
    return report;
}

Result<Report> runGodotExport(const Path& document, const Path& folder, Replace replace) {
    if (replace == Replace::OwnOnly && !suitsGodotProject(folder)) {
        return fail("{}: it is neither empty nor a Godot project. Choose another folder, or use this one with --force",
                    folder.string());
    }
    GLACIS_TRY(const Level level, loadLevel(document));
    Progress progress;
    GLACIS_TRY(
        const GodotProject project,
        withContext(document.string(), makeGodotProject(withPlayer(level, {std::string(nameOf(Sample::PanzerIv))}),
                                                        document.stem().string(), loadVehicleOrSample, progress)));
    GLACIS_TRY(const std::vector<Path> written, writeGodotProject(project, folder));
    Report report = reportOfExport(written, project.warnings);
    report.text = fmt::format("Wrote {} in {}. Open it in Godot, and play {}\n", counted(written.size(), "file"),
                              folder.string(), project.scene.string());
    return report;
}

Result<Report> runExport(const Arguments& arguments) {
    if (arguments.has("--godot")) {
        return runGodotExport(arguments.text("FILE"), arguments.text("-o"), arguments.replace());
    }
    GLACIS_CHECK(checkExportName(arguments.text("-o")));
    GLACIS_TRY(const GameExport made, exportOf(arguments.text("FILE"), arguments.text("-o")));
    GLACIS_CHECK(writeExport(made, arguments.replace()));
    std::vector<Path> files;
    std::ranges::transform(made.files, std::back_inserter(files), &std::pair<Path, Bytes>::first);
    return reportOfExport(files, made.warnings);
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "Write a vehicle or a level for a game, as glTF with JSON beside it",
        "export tank.gvehicle -o game/tank.glb",
        {{"FILE", "", "A .gvehicle or .glevel file", Need::Required},
         {"-o,--output", "OUT.glb", "The model to write. OUT.json, and a level's maps, go beside it", Need::Required},
         flag("--godot", "Write a level as a playable Godot project, or update one. The output is then its folder"),
         forceOption},
        runExport};
}

} // namespace glacis::cli
