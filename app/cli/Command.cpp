#include "app/cli/Command.h"

#include "editor/checks/Problem.h"
#include "sim/format/VehicleFile.h"

#include <charconv>

namespace glacis::cli {

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& name) const {
    return has(name) && !values_.at(name).empty() ? values_.at(name).back() : std::string();
}

Result<std::optional<double>> Arguments::number(const std::string& name, Range range) const {
    return parsed<double>(name, [&](std::string_view text) -> Result<double> {
        const std::optional<double> value = parseNumber(text);
        if (!value || !range.contains(*value)) {
            return fail("\"{}\" is not a number from {} to {}", text, range.min, range.max);
        }
        // To some people 1,000 is one, and to others a thousand.
        if (const std::size_t comma = text.find(',');
            comma != std::string_view::npos && text.size() - comma == 4 && std::abs(*value) >= 1) {
            return fail("\"{}\" could mean {} or {}. Write it without the comma", text, *value,
                        formatNumber(*value * 1000));
        }
        return *value;
    });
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

Result<std::optional<Vec3>> Arguments::point(const std::string& name) const {
    return parsed<Vec3>(name, [](std::string_view text) -> Result<Vec3> {
        const std::vector<std::string_view> parts = split(text, ',');
        Vec3 value(infinity);
        for (int axis = 0; parts.size() == 3 && axis < 3; ++axis) {
            value[axis] = parseNumber(parts[static_cast<std::size_t>(axis)]).value_or(infinity);
        }
        if (!isInSpace(value)) {
            return fail("\"{}\" is not a point: write x,y,z in metres, as in 0,1.5,-2", text);
        }
        return value;
    });
}

Result<> Arguments::oneOf(std::initializer_list<std::string> names, Need need) const {
    const auto given = std::ranges::count_if(names, [this](const std::string& name) { return has(name); });
    if (given > 1 || (given == 0 && need == Need::Required)) {
        return fail("give {} of {}", given > 1 ? "only one" : "one", fmt::join(names, ", "));
    }
    return {};
}

std::function<Result<Report>(const Arguments&)> editing(Result<std::string> (*edit)(Vehicle&, const Arguments&)) {
    return [edit](const Arguments& arguments) -> Result<Report> {
        const Path file = arguments.text(vehicleArgument.name);
        GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
        const VehicleSource before = vehicle.source;
        GLACIS_TRY(const std::string done, concerning(file.string(), edit(vehicle, arguments)));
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
