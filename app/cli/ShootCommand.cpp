#include "app/cli/Firing.h"
#include "editor/import/RayFile.h"
#include "editor/vehicle/shots/ShotEdits.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Solver.h"
#include "sim/ballistics/Story.h"
#include "sim/format/VehicleFile.h"
#include "sim/platform/FileLock.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <ostream>

namespace glacis::cli {
namespace {

std::string shotText(const ShotResult& shot, const ShotParameters& parameters, const Vehicle& vehicle) {
    std::string text = verdictOf(shot) + '\n';
    for (const Layer& layer : shot.layers) {
        const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
        text += fmt::format("  {} ({}): {} mm at {}°{}, met with {} mm: {}\n    {}\n", layer.name, nameOf(layer.kind),
                            formatNumber(layer.nominalMm), formatNumber(layer.angleDeg),
                            effectiveMm ? fmt::format(", {} mm effective", formatNumber(*effectiveMm)) : "",
                            formatNumber(layer.penetrationMm), nameOf(layer.result), ruleAt(layer, parameters));
    }
    for (const std::string& line : storyOf(shot, parameters, vehicle)) {
        text += fmt::format("  {}\n", line);
    }
    if (shot.aftermath) {
        text += fmt::format("  {}.\n", titleOf(shot.kill()));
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

/// Many shots, which are printed as they are solved.
struct RayRun {
    Target target;
    ShotParameters parameters;
    std::vector<Ray> rays;
    std::optional<std::uint64_t> seed;
    bool asJson = false;
};

/// Some of a run's rays, on their way through the pipeline.
struct Batch {
    std::size_t first = 0;
    std::size_t last = 0;
    std::vector<ShotResult> rolled; ///< With a seed, each roll follows from the one before, so they are solved in turn.
    std::string lines;
};

void describeBatch(const RayRun& run, Solver solver, Batch& batch) {
    constexpr std::size_t usualLineBytes = 600;
    batch.lines.reserve((batch.last - batch.first) * usualLineBytes);
    for (std::size_t i = batch.first; i < batch.last; ++i) {
        const ShotResult shot = run.seed ? std::move(batch.rolled[i - batch.first]) : solver.resolve(run.rays[i]);
        if (run.asJson) {
            appendShotJson(batch.lines += "  ", shot);
            batch.lines += i + 1 < run.rays.size() ? ",\n" : "\n";
        } else {
            batch.lines += fmt::format("{}: {}{}{}\n", i + 1, verdictOf(shot), shot.leak ? " (leak)" : "",
                                       shot.aftermath ? ". " + titleOf(shot.kill()) : "");
        }
    }
}

/// A line for each shot, in the rays' order, worked out on every core.
void printRayRun(const RayRun& run, std::ostream& out) {
    constexpr std::size_t batchRays = 128;
    const Solver unused(run.target, run.parameters);
    Solver rolling = unused;
    Random random(run.seed.value_or(0));
    std::size_t next = 0;
    const auto take = [&](tbb::flow_control& flow) {
        Batch batch{next, std::min(next + batchRays, run.rays.size())};
        for (std::size_t i = batch.first; run.seed && i < batch.last; ++i) {
            batch.rolled.push_back(rolling.resolve(run.rays[i], &random));
        }
        if (std::exchange(next, batch.last) == run.rays.size()) {
            flow.stop();
        }
        return batch;
    };
    const auto describe = [&](Batch batch) {
        describeBatch(run, unused, batch);
        return std::move(batch.lines);
    };
    out << (run.asJson ? "{\"shots\": [\n" : "");
    tbb::parallel_pipeline(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()) * 4,
                           tbb::make_filter<void, Batch>(tbb::filter_mode::serial_in_order, take) &
                               tbb::make_filter<Batch, std::string>(tbb::filter_mode::parallel, describe) &
                               tbb::make_filter<std::string, void>(tbb::filter_mode::serial_in_order,
                                                                   [&](const std::string& lines) { out << lines; }));
    out << (run.asJson ? "]}\n" : "");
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
    GLACIS_TRY(std::vector<Ray> rays, raysToFire(arguments));
    if (constexpr std::size_t mostKept = 1000; arguments.has("--keep") && rays.size() > mostKept) {
        return fail("{}: it has more than the limit of {} for --keep", arguments.text("--rays"),
                    counted(mostKept, "ray"));
    }
    GLACIS_TRY(const auto lock, arguments.has("--keep") ? FileLock::take(file) : nullptr);
    GLACIS_TRY(Vehicle vehicle, loadVehicle(file));
    Report report;
    GLACIS_TRY(const Target target, targetOf(vehicle, arguments, report));

    if (!arguments.has("--rays")) {
        Random random(seed.value_or(0));
        const ShotResult shot = resolveShot(target, parameters, rays.front(), seed ? &random : nullptr);
        report.text = shotText(shot, parameters, vehicle);
        report.json = shotJson(shot);
    }
    if (arguments.has("--keep")) {
        for (const Ray& ray : rays) {
            putShot(vehicle, {.ray = ray, .firing = firing});
        }
        GLACIS_CHECK(saveVehicle(vehicle, file));
    }
    if (arguments.has("--rays")) {
        report.print =
            std::bind_front(printRayRun, RayRun{target, parameters, std::move(rays), seed, arguments.has("--json")});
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
