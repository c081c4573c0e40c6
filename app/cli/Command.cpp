#include "app/cli/Command.h"

#include "editor/import/ModelReader.h"
#include "editor/import/heights/Heightmap.h"
#include "editor/vehicle/Problem.h"
#include "sim/format/TrialFile.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/platform/FileLock.h"

#include <charconv>

namespace glacis::cli {

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& name) const {
    return has(name) && !values_.at(name).empty() ? values_.at(name).back() : std::string();
}

Result<std::optional<double>> Arguments::number(const std::string& name, Range range) const {
    return parsed<double>(name, [&](std::string_view text) { return parseTypedNumber(text, range); });
}

Result<std::optional<std::uint64_t>> Arguments::wholeNumber(const std::string& name) const {
    return parsed<std::uint64_t>(name, [](std::string_view text) -> Result<std::uint64_t> {
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size()) {
            return fail("\"{}\" is not a whole number from 0 up", text);
        }
        return value;
    });
}

Result<std::optional<std::vector<double>>> Arguments::numbers(const std::string& name, std::size_t count, Range range,
                                                              Numbers kind, std::string_view form) const {
    return parsed<std::vector<double>>(name, [&](std::string_view text) -> Result<std::vector<double>> {
        const std::string lower = lowerCase(text);
        std::vector<double> values;
        for (const std::string_view part :
             split(lower, kind == Numbers::Whole && lower.find('x') != std::string::npos ? 'x' : ',')) {
            values.push_back(parseNumber(part).value_or(infinity));
        }
        const auto isAllowed = [&](double value) {
            return range.contains(value) && (kind == Numbers::Any || value == std::floor(value));
        };
        if (values.size() != count || !std::ranges::all_of(values, isAllowed)) {
            return fail("\"{}\" is not {}", text, form);
        }
        return values;
    });
}

Result<std::optional<Vec3>> Arguments::point(const std::string& name) const {
    GLACIS_TRY(const auto values,
               numbers(name, 3, limits::coordinateM, Numbers::Any, "a point: write x,y,z in metres, as in 0,1.5,-2"));
    return values ? std::optional(Vec3((*values)[0], (*values)[1], (*values)[2])) : std::nullopt;
}

Result<> Arguments::oneOf(std::initializer_list<std::string> names, Need need) const {
    const auto given = std::ranges::count_if(names, [this](const std::string& name) { return has(name); });
    if (given > 1 || (given == 0 && need == Need::Required)) {
        return fail("give {} of {}", given > 1 ? "only one" : "one", fmt::join(names, ", "));
    }
    return {};
}

Report noProblems() {
    return {"No problems found\n", {{"problems", Json::array()}}};
}

void addProblem(Report& report, std::string_view id, Severity severity, const std::string& message, const Vec3& point) {
    Json& problems = report.json["problems"];
    report.text = (problems.empty() ? "" : report.text) + fmt::format("{}: {} [{}]\n", nameOf(severity), message, id);
    report.failed = report.failed || severity == Severity::Error;
    problems.push_back(
        {{"id", id}, {"severity", nameOf(severity)}, {"message", message}, {"point", toJson(tidied(point))}});
}

Result<> checkOutputName(const Path& file, std::string_view extension) {
    constexpr std::array<std::string_view, 4> documents{vehicleExtension, levelExtension, trialExtension, ".json"};
    if (const std::string given = extensionOf(file);
        given != extension &&
        (std::ranges::count(documents, given) > 0 || isModelFile(file) || isHeightmapFile(file))) {
        return fail("{}: that is another kind of file's name. Give one that ends in {}", file.string(), extension);
    }
    return {};
}

Result<> checkDocumentName(const Path& file, std::string_view extension, std::string_view kind) {
    GLACIS_CHECK(checkOutputName(file, extension));
    if (extensionOf(file) == extension || !isFile(file) || stampOf(file).bytes == 0) {
        return {};
    }
    const Json old = readJsonFile(file).value_or(Json());
    return old.contains("kind") && old["kind"] == kind
               ? Result<>()
               : fail("{}: it exists, and is not a {}. Choose another name", file.string(), kind);
}

std::function<Result<Report>(const Arguments&)> editing(Result<std::string> (*edit)(Vehicle&, const Arguments&)) {
    return [edit](const Arguments& arguments) -> Result<Report> {
        const Path file = arguments.text(vehicleArgument.name);
        GLACIS_TRY(const auto lock, FileLock::take(file));
        GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
        const VehicleSource before = vehicle.source;
        GLACIS_TRY(const std::string done, withContext(file.string(), edit(vehicle, arguments)));
        GLACIS_CHECK(saveVehicle(vehicle, file));
        Report report{done + '\n', describeVehicle(vehicle, file).json};
        for (const ImportWarning& warning : vehicle.source.warnings) {
            if (std::ranges::count(before.warnings, warning) == 0) {
                report.warnings.push_back(warning.message);
            }
        }
        if (vehicle.source.unmatched && vehicle.source.unmatched != before.unmatched) {
            report.warnings.push_back(describeUnmatched(vehicle.source));
        }
        return report;
    };
}

} // namespace glacis::cli
