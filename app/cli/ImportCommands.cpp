#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/import/ModelReader.h"
#include "editor/import/VehicleImport.h"
#include "editor/level/samples/SampleLevels.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/source/Reimport.h"
#include "sim/format/VehicleFile.h"
#include "sim/platform/FileLock.h"

namespace glacis::cli {
namespace {

const Option outputOption{"-o,--output", "V.gvehicle", "The vehicle to write. One that exists is replaced",
                          Need::Required};

Result<Report> writeNewVehicle(const Vehicle& vehicle, const Arguments& arguments) {
    const Path file = arguments.text("-o");
    GLACIS_CHECK(checkDocumentName(file, vehicleExtension, "vehicle"));
    GLACIS_TRY(const auto lock, FileLock::take(file));
    GLACIS_CHECK(saveVehicle(vehicle, file));
    Report report = describeVehicle(vehicle, file);
    report.text = fmt::format("Wrote {}\n{}", file.string(), report.text);
    return report;
}

Result<Report> runImport(const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--scale", "--hull-length"}, Need::Optional));
    ImportOptions options{.asIs = arguments.has("--as-is")};
    GLACIS_TRY(options.up, arguments.choice<Axis>("--up"));
    GLACIS_TRY(options.forward, arguments.choice<Axis>("--forward"));
    GLACIS_TRY(options.scale, arguments.number("--scale", limits::importScale));
    GLACIS_TRY(options.hullLengthM, arguments.number("--hull-length", limits::lengthM));

    GLACIS_CHECK(arguments.oneOf({"--pick", "--as-is"}, Need::Optional));
    if (equalsIgnoringCase(arguments.text("--pick"), "all")) {
        options.pick = 0;
    } else if (arguments.has("--pick")) {
        const std::uint64_t pick = arguments.wholeNumber("--pick").value_or(0).value_or(0);
        if (pick == 0 || pick >= limits::highestId) {
            return fail("--pick: \"{}\" is not a vehicle's number, from 1, or \"all\"", arguments.text("--pick"));
        }
        options.pick = pick;
    }
    const std::vector<std::string> files = arguments.all("MODEL");
    Progress progress;
    GLACIS_TRY(SourceModel source, readModels({files.begin(), files.end()}, progress, {.posesSkins = !options.asIs}));
    GLACIS_TRY(const Vehicle vehicle, withContext(files.front(), importVehicle(std::move(source), options)));
    return writeNewVehicle(vehicle, arguments);
}

Result<std::string> editByReimport(Vehicle& vehicle, const Arguments& arguments) {
    if (arguments.has("--textures")) {
        if (std::error_code error; !std::filesystem::is_directory(arguments.text("--textures"), error)) {
            return fail("--textures: {} is not a folder", arguments.text("--textures"));
        }
        vehicle.source.textureFolder = resolvedPath(arguments.text("--textures"));
    }
    const std::vector<std::string> files = arguments.all("MODEL");
    Progress progress;
    GLACIS_CHECK(reimportVehicle(vehicle, {files.begin(), files.end()}, progress));
    const std::size_t unmatched = vehicle.source.unmatched ? vehicle.source.unmatched->size() : 0;
    return fmt::format("Read {}, of which {} matched the old surface",
                       counted(vehicle.mesh().triangles.size(), "triangle"),
                       withThousands(vehicle.mesh().triangles.size() - unmatched));
}

std::string sampleNames() {
    return fmt::format("{}, {}", fmt::join(spellings(Sample{}), ", "), fmt::join(spellings(SampleLevel{}), ", "));
}

Result<Report> runSample(const Arguments& arguments) {
    const std::string name = arguments.text("NAME");
    if (const Result<SampleLevel> level = parseEnum<SampleLevel>(name)) {
        return writeNewLevel(makeSampleLevel(*level), arguments.text("-o"));
    }
    if (const Result<Sample> tank = parseEnum<Sample>(name)) {
        return writeNewVehicle(makeSample(*tank), arguments);
    }
    return fail("\"{}\" is not one of {}", name, sampleNames());
}

} // namespace

Command importCommand() {
    return {"import",
            "Make a rigged vehicle from one or more models. Whatever no flag gives is worked out",
            "import tank.glb -o tank.gvehicle --forward -x --hull-length 6.1",
            {{"MODEL", "", "Model files that share their coordinates", Need::Required, Takes::Several},
             outputOption,
             {"--up", "AXIS", "The model's axis that points up, such as +z"},
             {"--forward", "AXIS", "The model's axis that points forward, such as -y"},
             {"--scale", "S", "Metres to one of the model's units"},
             {"--hull-length", "M", "Scale it so that the hull is this long"},
             {"--pick", "N", "Which vehicle of a pack, from 1; or \"all\", to take them as one"},
             flag("--as-is", "Guess nothing: keep the model's coordinates, and make all of it hull")},
            runImport};
}

Command reimportCommand() {
    return {"reimport",
            "Read the source again. The rig stays, and the marks carry over by position",
            "reimport tank.gvehicle tank-v2.glb",
            {vehicleArgument,
             {"MODEL", "", "Model files to read in place of the old ones", Need::Optional, Takes::Several},
             {"--textures", "FOLDER", "One more place to look for textures, from now on"}},
            editing(editByReimport)};
}

Command sampleCommand() {
    return {"sample",
            "Write a sample tank or level",
            "sample t-34-85 -o t34.gvehicle",
            {{"NAME", "", sampleNames(), Need::Required},
             {outputOption.name, "FILE", "The .gvehicle or .glevel file to write", Need::Required}},
            runSample};
}

} // namespace glacis::cli
