#include "app/cli/Command.h"
#include "editor/edits/ShotEdits.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Solver.h"
#include "sim/format/RayFile.h"
#include "sim/format/VehicleFile.h"

namespace glacis::cli {
namespace {

Json shotJson(const ShotResult& shot) {
    const auto layerJson = [](const Layer& layer) {
        return Json{{"name", layer.name},
                    {"kind", nameOf(layer.kind)},
                    {"point", toJson(layer.point)},
                    {"angle_deg", layer.angleDeg},
                    {"nominal_mm", layer.nominalMm},
                    {"effective_mm", toJson(layer.resistance.effectiveMm)},
                    {"penetration_mm", layer.penetrationMm},
                    {"result", nameOf(layer.result)}};
    };
    return {{"outcome", nameOf(shot.outcome)},
            {"leak", shot.leak},
            {"chance", shot.chance},
            {"damage", shot.damage},
            {"layers", toJsonList(shot.layers, layerJson)}};
}

std::string shotText(const ShotResult& shot, const Round& round) {
    std::string text = verdictOf(shot) + '\n';
    for (const Layer& layer : shot.layers) {
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        text += fmt::format("  {} ({}): {} mm at {}°{}, met with {} mm: {}\n    {}\n", layer.name, nameOf(layer.kind),
                            formatNumber(layer.nominalMm), formatNumber(layer.angleDeg),
                            effectiveMm ? fmt::format(", {} mm effective", formatNumber(*effectiveMm)) : "",
                            formatNumber(layer.penetrationMm), nameOf(layer.result), ruleAt(layer, round));
    }
    if (shot.leak) {
        text += fmt::format("  {}\n", leakExplanation);
    }
    return text + fmt::format("  Outcome: {}. Chance of penetration: {}%. Damage: {}.\n", nameOf(shot.outcome),
                              formatNumber(shot.chance * 100, 0), formatNumber(shot.damage));
}

/// A line for each shot, in one form only, since there may be millions.
void reportMany(const std::vector<Ray>& rays, const std::function<ShotResult(const Ray&)>& fire, bool asJson,
                Report& report) {
    std::string lines;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const ShotResult shot = fire(rays[i]);
        lines += asJson ? fmt::format("  {}{}\n", shotJson(shot).dump(), i + 1 < rays.size() ? "," : "")
                        : fmt::format("{}: {}{}\n", i + 1, verdictOf(shot), shot.leak ? " (leak)" : "");
    }
    if (asJson) {
        report.formattedJson = "{\"shots\": [\n" + std::move(lines) + "]}\n";
    } else {
        report.text = std::move(lines);
    }
}

Result<std::vector<Ray>> raysToFire(const Arguments& arguments) {
    GLACIS_CHECK(arguments.oneOf({"--from", "--rays"}));
    GLACIS_CHECK(arguments.oneOf({"--toward", "--rays"}));
    if (arguments.has("--rays")) {
        return loadRays(arguments.text("--rays"));
    }
    GLACIS_TRY(const std::optional<Vec3> from, arguments.point("--from"));
    GLACIS_TRY(const std::optional<Vec3> toward, arguments.point("--toward"));
    const std::optional<Ray> ray = from && toward ? rayAlong(*from, *toward - *from) : std::nullopt;
    if (!ray) {
        return fail("--from and --toward are the same point, so the shot has no direction");
    }
    return std::vector{*ray};
}

Result<Firing> firingOf(const Arguments& arguments) {
    GLACIS_TRY(const auto shell, arguments.reference<Shell>("--shell"));
    GLACIS_TRY(const auto rules, arguments.reference<Rules>("--rules"));
    GLACIS_TRY(const std::optional<double> rangeM, arguments.number("--range", limits::rangeM));
    const Firing usual;
    return Firing{shell.value_or(usual.shell), rules.value_or(usual.rules), rangeM.value_or(usual.rangeM)};
}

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

Result<Report> runShoot(const Arguments& arguments) {
    const Path file = arguments.text(vehicleArgument.name);
    GLACIS_TRY(const Firing firing, firingOf(arguments));
    GLACIS_TRY(const Round round, loadRound(firing));
    GLACIS_TRY(const std::optional<std::uint64_t> seed, arguments.wholeNumber("--seed"));
    GLACIS_TRY(const std::vector<Ray> rays, raysToFire(arguments));
    if (constexpr std::size_t mostKept = 1000; arguments.has("--keep") && rays.size() > mostKept) {
        return fail("{}: it has more than the limit of {} for --keep", arguments.text("--rays"),
                    counted(mostKept, "ray"));
    }
    GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
    Report report;
    Pose pose;
    GLACIS_TRY(pose.turretDeg, jointAngle(arguments, Role::Turret, mainTurret(vehicle), report));
    GLACIS_TRY(pose.gunDeg, jointAngle(arguments, Role::Gun, mainGun(vehicle), report));
    GLACIS_TRY(
        const Target target,
        concerning(file.string(), Target::make({vehicle, std::make_shared<TriangleIndex>(vehicle.model), pose})));

    Random random(seed.value_or(0));
    const auto fire = [&](const Ray& ray) {
        return resolveShot(target, round, ray, seed ? drawRoll(round.rules, random) : 1);
    };
    if (arguments.has("--rays")) {
        reportMany(rays, fire, arguments.has("--json"), report);
    } else {
        const ShotResult shot = fire(rays.front());
        report.text = shotText(shot, round);
        report.json = shotJson(shot);
    }

    if (arguments.has("--keep")) {
        for (const Ray& ray : rays) {
            putShot(vehicle, {.ray = ray, .firing = firing});
        }
        GLACIS_CHECK(saveVehicle(vehicle, file));
    }
    return report;
}

} // namespace

Command shootCommand() {
    return {"shoot",
            "Fire along a straight line in vehicle space, and explain the result",
            "shoot tank.gvehicle --shell '75 mm PzGr 39' --from 0,1.2,20 --toward 0,1.2,0 --range 500",
            {vehicleArgument,
             {"--shell", "S", "A built-in shell or a JSON file", Need::Required},
             {"--rules", "R", "A built-in rule set or a JSON file (default: arcade)"},
             {"--from", "X,Y,Z", "Where the line starts"},
             {"--toward", "X,Y,Z", "A point that it goes through"},
             {"--rays", "FILE.csv", "Many lines, under the header x,y,z,dx,dy,dz"},
             {"--range", "M", "How far the shell has flown when it arrives (default: 100)"},
             {"--turret", "DEG", "Turn the main turret to the vehicle's right"},
             {"--gun", "DEG", "Raise the main gun"},
             {"--seed", "N", "Roll the penetration. Without a seed nothing is random"},
             flag("--keep", "Add the shots to the vehicle's list, which the window shows")},
            runShoot};
}

} // namespace glacis::cli
