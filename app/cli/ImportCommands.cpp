#include "app/cli/Command.h"
#include "editor/import/ModelReader.h"
#include "editor/import/VehicleImport.h"
#include "editor/samples/Samples.h"
#include "sim/format/VehicleFile.h"

namespace glacis::cli {
namespace {

const Option outputOption{"-o,--output", "V.gvehicle", "The vehicle to write. One that exists is replaced",
                          Need::Required};

Result<Report> writeNewVehicle(const Vehicle& vehicle, const Arguments& arguments) {
    const Path file = arguments.text("-o");
    if (isModelFile(file)) {
        return fail("{}: that is a model's name, and a vehicle's ends in {}", file.string(), vehicleExtension);
    }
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

    const std::vector<std::string> files = arguments.all("MODEL");
    Progress progress;
    GLACIS_TRY(SourceModel source, readModels({files.begin(), files.end()}, progress));
    GLACIS_TRY(const ImportSettings settings, concerning(files.front(), settleImport(source.model.mesh, options)));
    return writeNewVehicle(makeVehicle(std::move(source), settings), arguments);
}

Result<Report> runSample(const Arguments& arguments) {
    GLACIS_TRY(const Sample sample, parseEnum<Sample>(arguments.text("NAME")));
    return writeNewVehicle(makeSample(sample), arguments);
}

} // namespace

Command importCommand() {
    return {"import",
            "Make a vehicle from one or more models",
            "import tank.glb -o tank.gvehicle --forward -x --hull-length 6.1",
            {{"MODEL", "", "Model files that share their coordinates", Need::Required, Takes::Several},
             outputOption,
             {"--up", "AXIS", "The model's axis that points up, such as +z"},
             {"--forward", "AXIS", "The model's axis that points forward, such as -y"},
             {"--scale", "S", "Metres to one of the model's units"},
             {"--hull-length", "M", "Scale it so that the hull is this long"},
             flag("--as-is", "Guess nothing: keep the model's coordinates, and make all of it hull")},
            runImport};
}

Command sampleCommand() {
    return {"sample",
            "Write one of the sample tanks",
            "sample t-34-85 -o t34.gvehicle",
            {{"NAME", "", fmt::format("{}", fmt::join(spellings(Sample{}), " or ")), Need::Required}, outputOption},
            runSample};
}

} // namespace glacis::cli
