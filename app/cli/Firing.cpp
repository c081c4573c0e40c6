#include "app/cli/Firing.h"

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

} // namespace

Result<Firing> firingOf(const Arguments& arguments) {
    GLACIS_TRY(const auto shell, arguments.reference<Shell>("--shell"));
    GLACIS_TRY(const auto rules, arguments.reference<Rules>("--rules"));
    GLACIS_TRY(const std::optional<double> rangeM, arguments.number("--range", limits::rangeM));
    const Firing usual;
    return Firing{shell.value_or(usual.shell), rules.value_or(usual.rules), rangeM.value_or(usual.rangeM)};
}

Result<Target> targetOf(const Vehicle& vehicle, const Arguments& arguments, Report& report) {
    MainAngles angles;
    GLACIS_TRY(angles.turretDeg, jointAngle(arguments, Role::Turret, mainTurret(vehicle), report));
    GLACIS_TRY(angles.gunDeg, jointAngle(arguments, Role::Gun, mainGun(vehicle), report));
    return withContext(
        arguments.text(vehicleArgument.name),
        Target::make({vehicle, std::make_shared<TriangleIndex>(vehicle.model), poseOf(vehicle, angles)}));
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

} // namespace glacis::cli
