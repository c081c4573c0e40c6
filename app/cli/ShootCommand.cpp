#include "app/cli/Firing.h"
#include "editor/import/RayFile.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Solver.h"
#include "sim/format/VehicleFile.h"
#include "sim/platform/FileLock.h"

namespace glacis::cli {
namespace {

std::string shotText(const ShotResult& shot, const ShotParameters& parameters) {
    std::string text = verdictOf(shot) + '\n';
    for (const Layer& layer : shot.layers) {
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        text += fmt::format("  {} ({}): {} mm at {}°{}, met with {} mm: {}\n    {}\n", layer.name, nameOf(layer.kind),
                            formatNumber(layer.nominalMm), formatNumber(layer.angleDeg),
                            effectiveMm ? fmt::format(", {} mm effective", formatNumber(*effectiveMm)) : "",
                            formatNumber(layer.penetrationMm), nameOf(layer.result), ruleAt(layer, parameters));
    }
    if (shot.roll) {
        text += fmt::format("  Its penetration rolled {}.\n", describeRoll(*shot.roll));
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

Result<Report> runShoot(const Arguments& arguments) {
    const Path file = arguments.text(vehicleArgument.name);
    GLACIS_TRY(const Firing firing, firingOf(arguments));
    GLACIS_TRY(const ShotParameters parameters, loadShotParameters(firing));
    GLACIS_TRY(const std::optional<std::uint64_t> seed, arguments.wholeNumber("--seed"));
    GLACIS_TRY(const std::vector<Ray> rays, raysToFire(arguments));
    if (constexpr std::size_t mostKept = 1000; arguments.has("--keep") && rays.size() > mostKept) {
        return fail("{}: it has more than the limit of {} for --keep", arguments.text("--rays"),
                    counted(mostKept, "ray"));
    }
    GLACIS_TRY(const auto lock, arguments.has("--keep") ? FileLock::take(file) : nullptr);
    GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
    Report report;
    GLACIS_TRY(const Target target, targetOf(vehicle, arguments, report));

    Random random(seed.value_or(0));
    Solver solver(target, parameters);
    const auto fire = [&](const Ray& ray) { return solver.resolve(ray, seed ? &random : nullptr); };
    if (arguments.has("--rays")) {
        reportMany(rays, fire, arguments.has("--json"), report);
    } else {
        const ShotResult shot = fire(rays.front());
        report.text = shotText(shot, parameters);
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
    return {
        "shoot", "Fire along a straight line in vehicle space, and explain the result",
        "shoot tank.gvehicle --shell '75 mm PzGr 39' --from 0,1.2,20 --toward 0,1.2,0 --range 500",
        withFiringOptions({{"--from", "X,Y,Z", "Where the line starts"},
                           {"--toward", "X,Y,Z", "A point that it goes through"},
                           {"--rays", "FILE.csv", "Many lines, under the header x,y,z,dx,dy,dz"},
                           {"--seed", "N", "Roll the penetration and the ricochets. Without a seed nothing is random"},
                           flag("--keep", "Add the shots to the vehicle's list, which the window shows")}),
        runShoot};
}

} // namespace glacis::cli
