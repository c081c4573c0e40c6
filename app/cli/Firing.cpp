#include "app/cli/Firing.h"

#include <fmt/compile.h>

namespace glacis::cli {
namespace {

/// An angle past the joint's limits is used as it was given, since a probe may well ask "what if".
Result<double> jointAngle(const Arguments& arguments, Role role, const Part* part, Report& report) {
    const std::string option = fmt::format("--{}", nameOf(role));
    GLACIS_TRY(const std::optional<double> given, arguments.number(option, limits::angleDeg));
    const double angleDeg = given.value_or(0);
    if (angleDeg != 0 && part == nullptr) {
        report.warnings.push_back(fmt::format("{} has no effect: the vehicle has no {}", option, nameOf(role)));
    } else if (angleDeg != 0 && part->joint.maxDeg - part->joint.minDeg < 360 &&
               !Range{part->joint.minDeg, part->joint.maxDeg}.contains(angleDeg)) {
        report.warnings.push_back(fmt::format("{} {} is past the limits of \"{}\", {}° to {}°", option, angleDeg,
                                              part->name, part->joint.minDeg, part->joint.maxDeg));
    }
    return angleDeg;
}

/// As a `Json` would print it: a whole number keeps its ".0", and an infinite one is null.
void appendNumber(std::string& json, std::string_view before, std::optional<double> value) {
    json += before;
    if (!value || !std::isfinite(*value)) {
        json += "null";
        return;
    }
    const std::size_t start = json.size();
    // Adding zero turns -0 into 0.
    std::array<char, 32> digits{};
    json.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), *value + 0.0));
    json += *value == std::floor(*value) && json.find('e', start) == std::string::npos ? ".0" : "";
}

} // namespace

Result<Firing> firingOf(const Arguments& arguments) {
    GLACIS_TRY(const auto shell, arguments.reference<Shell>("--shell"));
    GLACIS_TRY(const auto rules, arguments.reference<Rules>("--rules"));
    GLACIS_TRY(const std::optional<double> rangeM, arguments.number("--range", limits::rangeM));
    const Firing usual;
    return Firing{shell.value_or(usual.shell), rules.value_or(usual.rules), rangeM.value_or(usual.rangeM)};
}

Result<Target> targetOf(const Vehicle& vehicle, const Arguments& arguments, Report& report) {
    Pose pose;
    GLACIS_TRY(pose.turretDeg, jointAngle(arguments, Role::Turret, mainTurret(vehicle), report));
    GLACIS_TRY(pose.gunDeg, jointAngle(arguments, Role::Gun, mainGun(vehicle), report));
    return withContext(arguments.text(vehicleArgument.name),
                       Target::make({vehicle, std::make_shared<TriangleIndex>(vehicle.model), pose}));
}

std::vector<Option> withFiringOptions(const std::vector<Option>& own) {
    std::vector<Option> options{vehicleArgument,
                                shellOption,
                                {"--rules", "R", "A built-in rule set or a JSON file (default: arcade)"},
                                {"--range", "M", "How far the shell has flown when it arrives (default: 100)"},
                                {"--turret", "DEG", "Turn the main turret to the vehicle's right"},
                                {"--gun", "DEG", "Raise the main gun"}};
    options.insert(options.end(), own.begin(), own.end());
    return options;
}

void appendShotJson(std::string& json, const ShotResult& shot) {
    json.append(R"({"outcome":")")
        .append(nameOf(shot.outcome))
        .append(shot.leak ? R"(","leak":true)" : R"(","leak":false)");
    appendNumber(json, R"(,"chance":)", shot.chance);
    appendNumber(json, R"(,"damage":)", shot.damage);
    appendNumber(json, R"(,"roll":)", shot.roll.value_or(1));
    json += R"(,"layers":[)";
    for (const Layer& layer : shot.layers) {
        const bool needsEscapes =
            std::ranges::any_of(layer.name, [](char c) { return c < ' ' || c == '"' || c == '\\'; });
        json += &layer == shot.layers.data() ? R"({"name":)" : R"(,{"name":)";
        needsEscapes ? json.append(Json(layer.name).dump()) : json.append(1, '"').append(layer.name).append(1, '"');
        json.append(R"(,"kind":")").append(nameOf(layer.kind));
        appendNumber(json, R"(","point":[)", layer.point.x);
        appendNumber(json, ",", layer.point.y);
        appendNumber(json, ",", layer.point.z);
        appendNumber(json, R"(],"angle_deg":)", layer.angleDeg);
        appendNumber(json, R"(,"nominal_mm":)", layer.nominalMm);
        appendNumber(json, R"(,"effective_mm":)", layer.resistance.effectiveMm);
        appendNumber(json, R"(,"penetration_mm":)", layer.penetrationMm);
        json.append(R"(,"result":")").append(nameOf(layer.result));
        appendNumber(json, R"(","left_mm":)", layer.leftMm);
        appendNumber(json, R"(,"ricochet_chance":)", layer.resistance.ricochetChance);
        json += '}';
    }
    json += "]}";
}

Json shotJson(const ShotResult& shot) {
    std::string json;
    appendShotJson(json, shot);
    return Json::parse(json);
}

} // namespace glacis::cli
