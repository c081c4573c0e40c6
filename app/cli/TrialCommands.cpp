#include "app/cli/Firing.h"
#include "editor/play/SampleAssets.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Story.h"
#include "sim/battle/Proving.h"
#include "sim/battle/TrialRun.h"
#include "sim/format/TrialFile.h"
#include "sim/model/Rig.h"

namespace glacis::cli {
namespace {

std::string xmlText(std::string_view text) {
    std::string escaped;
    std::string valid = asUtf8(text);
    // XML has no way to write these two, nor the control characters.
    for (const std::string_view banned : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = valid.find(banned); at != std::string::npos; at = valid.find(banned, at)) {
            valid.replace(at, banned.size(), "\uFFFD");
        }
    }
    for (const char c : valid) {
        const bool isControl = static_cast<unsigned char>(c) < ' ';
        escaped += isControl                                                      ? " "
                   : std::string_view("<>&\"'").find(c) != std::string_view::npos ? fmt::format("&#{};", int{c})
                                                                                  : std::string(1, c);
    }
    return escaped;
}

std::string junitOf(const Trial& trial, std::span<const Verdict> verdicts) {
    std::string xml = fmt::format(
        "{}\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n", testReportStart, xmlText(trial.name), verdicts.size(),
        std::ranges::count_if(verdicts, [](const Verdict& verdict) { return verdict.failure.has_value(); }));
    for (const Verdict& verdict : verdicts) {
        xml += fmt::format(
            "    <testcase classname=\"{}\" name=\"{}\"{}\n", xmlText(trial.name), xmlText(verdict.name),
            verdict.failure ? fmt::format("><failure message=\"{}\"/></testcase>", xmlText(*verdict.failure)) : "/>");
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

/// A shell that met no unit has its burst in the world, and the harm that it did to the nearest unit that it hurt.
ShotResult resultOfMiss(const World& world, const FiredShot& shot) {
    ShotResult result;
    if (world.rules().behindArmour) {
        result.aftermath = {.burst = shot.burstM,
                            .harms = shot.nearMisses.empty() ? std::vector<Harm>() : shot.nearMisses[0].aftermath.harms,
                            .kill = shot.kill()};
    }
    return result;
}

void reportWorld(const World& world, Report& report) {
    report.warnings = world.warnings();
    report.json["state_hash"] = fmt::format("{:016x}", world.stateHash());
    report.json["trees_down"] = world.treesDown();
    for (const Tank& tank : world.tanks()) {
        const UnitState& state = tank.state;
        const MainAngles angles = mainAnglesOf(tank.type->vehicle, state.pose);
        report.json["units"].push_back({{"name", tank.plan.name},
                                        {"position", toJson(state.hull.translation)},
                                        {"heading_deg", state.headingDeg()},
                                        {"speed_mps", glm::length(state.velocityMps)},
                                        {"destroyed", state.wreckedAtS.has_value()},
                                        {"hit_points", state.hitPoints},
                                        {"turret_deg", angles.turretDeg},
                                        {"gun_deg", angles.gunDeg},
                                        {"kill", nameOf(tank.damage.kill(tank.type->vehicle, world.rules()))},
                                        {"burning", !tank.damage.fires.empty()},
                                        {"broken", Json::array()},
                                        {"weapons", Json::array()}});
        for (const Box& box : tank.type->vehicle.boxes) {
            if (tank.damage.condition.isBroken(box)) {
                report.json["units"].back()["broken"].push_back(box.name);
            }
        }
        for (std::size_t weapon = 0; weapon < state.weapons.size(); ++weapon) {
            report.json["units"].back()["weapons"].push_back(
                {{"name", tank.specs.weapons[weapon].name}, {"rounds", toJson(state.weapons[weapon].roundsLeft)}});
        }
    }
    for (const FiredShot& shot : world.shots().kept()) {
        Json json{{"shooter", world.tanks()[shot.shooter].plan.name},
                  {"t", shot.firedAtS},
                  {"hit", shot.struck() == Struck::Nothing ? Json() : Json(world.nameOfHit(shot))},
                  {"hits", world.namesOfHits(shot)},
                  {"weapon", world.tanks()[shot.shooter].specs.weapons[shot.weapon].name},
                  {"point", toJson(shot.pointM())},
                  {"range_m", shot.rangeM()}};
        json.update(shotJson(shot.impact() != nullptr ? shot.impact()->shot : resultOfMiss(world, shot)));
        for (const NearMiss& miss : shot.nearMisses) {
            json["near_misses"].push_back(
                {{"unit", world.tanks()[miss.victim].plan.name},
                 {"damaged", toJsonList(miss.aftermath.harms, [](const Harm& harm) { return harm.name; })},
                 {"kill", nameOf(miss.aftermath.kill)}});
        }
        report.text += fmt::format("Shot {}: {} hit {} at {:.0f} m{}{}\n", report.json["shots"].size(),
                                   world.tanks()[shot.shooter].plan.name, world.nameOfHit(shot), shot.rangeM(),
                                   shot.impact() != nullptr ? ". " + verdictOf(shot.impact()->shot) : "",
                                   shot.kill() != Kill::None ? ". " + titleOf(shot.kill()) : "");
        report.json["shots"].push_back(std::move(json));
    }
}

Result<Report> runRun(const Arguments& arguments) {
    const Path file = arguments.text("TRIAL");
    GLACIS_CHECK(checkOutputName(arguments.text("--junit"), ".xml"));
    GLACIS_TRY(const Trial trial, loadTrial(file));
    TrialAssets assets = assetsWithSamples();
    Progress progress;
    GLACIS_TRY(const TrialResult result, withContext(file.string(), runTrial(trial, assets, progress)));
    Report report{.json = {{"state_hash", nullptr},
                           {"trees_down", 0},
                           {"failed", Json::array()},
                           {"units", Json::array()},
                           {"shots", Json::array()}}};
    if (result.world) {
        reportWorld(*result.world, report);
    }
    for (const Verdict& verdict : result.verdicts) {
        if (verdict.failure) {
            report.json["failed"].push_back(verdict.name + ": " + *verdict.failure);
            report.failed = true;
        }
    }
    report.json["warnings"] = report.warnings;
    report.text += describeVerdicts(result.verdicts) + '\n';
    if (arguments.has("--junit")) {
        GLACIS_CHECK(writeOutput(arguments.text("--junit"), junitOf(trial, result.verdicts), OutputKind::TestReport,
                                 arguments.replace()));
    }
    return report;
}

Result<Report> runProve(const Arguments& arguments) {
    const Path file = arguments.text(vehicleArgument.name);
    GLACIS_TRY(const SharedVehicleType type, TrialAssets().type({.file = file}));
    GLACIS_TRY(const std::vector<ProvedFigure> figures, withContext(file.string(), prove(type)));
    Report report{describeProof(figures)};
    for (const ProvedFigure& figure : figures) {
        report.json[std::string(figure.key)] = figure.value;
    }
    for (const std::string& warning : type->warnings) {
        report.warnings.push_back(type->vehicle.name + ' ' + warning);
    }
    return report;
}

} // namespace

Command trialCommand() {
    return {"run",
            "Play a trial, and check its expectations",
            "run duel.gtrial --junit duel.xml",
            {{"TRIAL", "", "A .gtrial file", Need::Required},
             {"--junit", "OUT.xml", "Also write the results as JUnit XML"},
             forceOption},
            runRun};
}

Command proveCommand() {
    return {"prove", "Drive a vehicle over the standard courses", "prove tank.gvehicle", {vehicleArgument}, runProve};
}

} // namespace glacis::cli
