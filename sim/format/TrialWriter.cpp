#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"
#include "sim/format/TrialFile.h"
#include "sim/format/UnknownFields.h"

namespace glacis {
namespace {

template <typename Thing>
Json nameInTrial(const Reference<Thing>& reference, const Path& trial) {
    return reference.file.empty() ? writeReference(reference, trial) : Json(relativeToDocument(reference.file, trial));
}

Json orderJson(const Order& order, const Path& trial) {
    Json json{{"t", order.timeS}};
    for (const auto& [key, value] : {std::pair("throttle", order.throttle), {"steer", order.steer}}) {
        if (value) {
            json[key] = *value;
        }
    }
    if (order.aim) {
        const auto* unit = std::get_if<std::string>(&*order.aim);
        const auto* point = std::get_if<Vec3>(&*order.aim);
        json["aim"] = unit != nullptr ? Json(*unit) : point != nullptr ? toJson(*point) : Json();
    }
    for (const auto& [key, shell] : {std::pair("load", order.load), {"fire", order.fire}}) {
        if (shell) {
            json[key] = nameInTrial(*shell, trial);
        }
    }
    if (order.player) {
        json["player"] = order.player->empty() ? Json() : Json(*order.player);
    }
    if (order.spotM) {
        json["spot"] = toJson(*order.spotM);
    }
    if (!order.weapon.empty()) {
        json["weapon"] = order.weapon;
    }
    for (const auto& [number, value] : order.set.specs) {
        json["set"]
            [std::string(std::ranges::find(specNumbers(), number, &std::pair<SpecNumber, Field>::first)->second.key)] =
                value;
    }
    forEachNumber<Shell>([&](double Shell::* member, const Field& field) {
        for (const auto& change : order.set.shell) {
            if (change.first == member) {
                json["set"]["shell"][std::string(field.key)] = change.second;
            }
        }
    });
    return json;
}

Json expectationJson(const Expectation& expectation) {
    Json json{{"shot", expectation.shot}};
    if (expectation.hit) {
        json["hit"] = *expectation.hit == nameOf(Struck::Nothing) ? Json() : Json(*expectation.hit);
    }
    if (expectation.outcome) {
        json["outcome"] = nameOf(*expectation.outcome);
    }
    if (expectation.kill) {
        json["kill"] = nameOf(*expectation.kill);
    }
    return json;
}

} // namespace

Result<> saveTrial(const Trial& trial, const Path& file) {
    Json json{{"kind", "trial"},
              {"format_version", trialFormatVersion},
              {"name", trial.name},
              {"level", trial.level ? nameInTrial(*trial.level, file) : Json()},
              {"rules", trial.rules ? nameInTrial(*trial.rules, file) : Json()},
              {"duration_s", trial.durationS},
              {"seed", toJson(trial.seed)},
              {"level_units", trial.hasLevelUnits},
              {"focus", trial.focus.empty() ? Json() : Json(trial.focus)}};
    json["expect"] = toJsonList(trial.expectations, expectationJson);
    json["probes"] = toJsonList(trial.probes, [&](const Probe& probe) {
        Json entry{{"vehicle", nameInTrial(probe.vehicle, file)},
                   {"from", toJson(probe.ray.origin)},
                   {"toward", toJson(probe.ray.at(1))},
                   {"shell", nameInTrial(probe.firing.shell, file)},
                   {"rules", nameInTrial(probe.firing.rules, file)},
                   {"range_m", probe.firing.rangeM},
                   {"turret_deg", probe.angles.turretDeg},
                   {"gun_deg", probe.angles.gunDeg},
                   {"outcome", nameOf(probe.outcome)}};
        if (probe.kill) {
            entry["kill"] = nameOf(*probe.kill);
        }
        return entry;
    });
    json["units"] = toJsonList(trial.units, [&](const TrialUnit& unit) {
        return Json{{"name", unit.name},
                    {"vehicle", nameInTrial(unit.vehicle, file)},
                    {"at", toJson(unit.atM)},
                    {"heading_deg", unit.headingDeg},
                    {"team", unit.team},
                    {"waypoints", jsonOf(unit.waypointsM)},
                    {"return_fire", unit.returnsFire},
                    {"bot", toJson(unit.botSkill)},
                    {"enters_s", unit.entersS},
                    {"orders", toJsonList(unit.orders, [&](const Order& order) { return orderJson(order, file); })}};
    });
    if (trial.unknownFields) {
        restoreUnknownFields(json, *trial.unknownFields);
    }
    return withContext(file.string(), writeFileAtomically(file, formatJson(json)));
}

} // namespace glacis
