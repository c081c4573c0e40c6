#include "sim/format/Catalogue.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/DocumentFields.h"
#include "sim/format/Json.h"
#include "sim/format/RecordJson.h"
#include "sim/format/TrialFile.h"
#include "sim/format/UnknownFields.h"

namespace glacis {
namespace {

/// Text with an extension is a path, and any other is the name of a sample or, in an autosave, of an unsaved tab.
template <typename Document>
Reference<Document> readDocumentName(const JsonReader& json, const Path& trial) {
    return Path(json.text()).has_extension() && !json.text().ends_with(unsavedMark)
               ? Reference<Document>{.file = readDocumentPath(json, trial)}
               : Reference<Document>{json.text()};
}

template <typename Definition>
std::optional<Reference<Definition>> readDefinitionName(const JsonReader& json, const Path& trial) {
    if (!json.present()) {
        return std::nullopt;
    }
    if (!json.isText()) {
        return readReference<Definition>(json, trial);
    }
    const Path file = readDocumentPath(json, trial);
    const Result<Reference<Definition>> found =
        Catalogue<Definition>::find(isFile(file) || extensionOf(file) == ".json" ? file.string() : json.text());
    if (!found) {
        json.reject("cannot be used: " + found.error().message);
    }
    return found.value_or(Reference<Definition>{});
}

SpecChanges readSpecChanges(const JsonReader& json) {
    SpecChanges changes;
    std::vector<std::string_view> keys{"shell"};
    for (const auto& [number, field] : specNumbers()) {
        if (const std::optional<double> value = json[keys.emplace_back(field.key)].optionalNumber(field.range)) {
            changes.specs.emplace_back(number, *value);
        }
    }
    std::vector<std::string_view> shellKeys;
    forEachNumber<Shell>([&](double Shell::* member, const Field& field) {
        // A shell's number may stand outside "shell", unless the vehicle has one of that name, as with the mass.
        const bool isShared = std::ranges::count(keys, field.key) > 0;
        const JsonReader nested = json["shell"][shellKeys.emplace_back(field.key)];
        if (const std::optional<double> value =
                (isShared || nested.present() ? nested : json[field.key]).optionalNumber(field.range)) {
            changes.shell.emplace_back(member, *value);
        }
    });
    json["shell"].allowOnly(shellKeys);
    keys.insert(keys.end(), shellKeys.begin(), shellKeys.end());
    json.allowOnly(keys);
    return changes;
}

/// A key that begins as one of the known ones does is taken for a misspelling.
Json unknownFieldsOf(const JsonReader& json, const std::vector<std::string_view>& known) {
    constexpr std::size_t telling = 3;
    Json unknown = Json::object();
    const std::vector<std::string> keys = json.keys();
    std::vector<std::string_view> allowed = known;
    for (const std::string& key : keys) {
        if (std::ranges::none_of(known, [&](std::string_view each) {
                return equalsIgnoringCase(each.substr(0, telling), key.substr(0, telling));
            })) {
            unknown[key] = json.exactly(key).raw();
            allowed.emplace_back(key);
        }
    }
    json.allowOnly(allowed);
    return unknown;
}

bool hasKey(const JsonReader& json, std::string_view key) {
    return std::ranges::any_of(json.keys(), [key](const std::string& each) { return equalsIgnoringCase(each, key); });
}

Order readOrder(const JsonReader& json, const Path& trial) {
    json.allowOnly({"t", "throttle", "steer", "aim", "load", "fire", "set", "weapon", "spot", "player"});
    Order order{json["t"].number(Trial::durationRangeS, 0), json["throttle"].optionalNumber({-1, 1}),
                json["steer"].optionalNumber({-1, 1})};
    if (const JsonReader aim = json["aim"]; hasKey(json, "aim")) {
        order.aim = !aim.present() ? AimOrder() : aim.isText() ? AimOrder(aim.text()) : AimOrder(aim.vec3());
    }
    order.load = readDefinitionName<Shell>(json["load"], trial);
    order.fire = readDefinitionName<Shell>(json["fire"], trial);
    order.weapon = json["weapon"].present() ? json["weapon"].text() : "";
    order.spotM = json["spot"].optionalVec3();
    if (hasKey(json, "player")) {
        order.player = json["player"].present() ? json["player"].text() : "";
    }
    order.set = readSpecChanges(json["set"]);
    return order;
}

TrialUnit readTrialUnit(const JsonReader& json, const Path& trial) {
    TrialUnit unit{json["name"].text(), readDocumentName<Vehicle>(json["vehicle"], trial), json["at"].vec2(),
                   json["heading_deg"].number(limits::angleDeg, 0),
                   json["team"].present() ? json["team"].integer(teamRange) : 0};
    readValue(json["waypoints"], {}, {}, unit.waypointsM);
    unit.entersS = json["enters_s"].number(Trial::durationRangeS, 0);
    unit.returnsFire = json["return_fire"].flag(false);
    if (const JsonReader bot = json["bot"]; bot.raw().is_boolean()) {
        unit.botSkill = bot.flag(false) ? std::optional(usualSkill) : std::nullopt;
    } else {
        unit.botSkill = bot.optionalNumber(limits::fraction);
    }
    for (const JsonReader& order : json["orders"].items()) {
        unit.orders.push_back(readOrder(order, trial));
    }
    std::ranges::stable_sort(unit.orders, {}, &Order::timeS);
    return unit;
}

std::optional<Kill> readKill(const JsonReader& json) {
    return json.present() ? std::optional(json.choice<Kill>()) : std::nullopt;
}

Expectation readExpectation(const JsonReader& json) {
    json.allowOnly({"shot", "hit", "outcome", "kill"});
    Expectation expectation{json["shot"].index(limits::highestId)};
    if (hasKey(json, "hit")) {
        expectation.hit = json["hit"].present() ? json["hit"].text() : std::string(nameOf(Struck::Nothing));
    }
    expectation.outcome = json["outcome"].present() ? std::optional(json["outcome"].choice<Outcome>()) : std::nullopt;
    expectation.kill = readKill(json["kill"]);
    return expectation;
}

Probe readProbe(const JsonReader& json, const Path& trial, const std::optional<Reference<Rules>>& rules) {
    json.allowOnly(
        {"vehicle", "from", "toward", "shell", "rules", "range_m", "turret_deg", "gun_deg", "outcome", "kill"});
    const std::optional<Ray> ray = rayAlong(json["from"].vec3(), json["toward"].vec3() - json["from"].vec3());
    if (!ray) {
        json["toward"].reject("is where the shot starts");
    }
    if (!json["shell"].present()) {
        json["shell"].reject("is missing");
    }
    return {readDocumentName<Vehicle>(json["vehicle"], trial),
            ray.value_or(Ray{}),
            {readDefinitionName<Shell>(json["shell"], trial).value_or(Firing{}.shell),
             readDefinitionName<Rules>(json["rules"], trial).value_or(rules.value_or(Firing{}.rules)),
             json["range_m"].number(limits::rangeM, Firing{}.rangeM)},
            readRecord<MainAngles>(json),
            json["outcome"].choice<Outcome>(),
            readKill(json["kill"])};
}

Result<Trial> readTrial(const Json& root, const Path& file) {
    const JsonReader json(root);
    GLACIS_CHECK(checkKindAndVersion(json, "trial", trialFormatVersion));
    Json unknown = unknownFieldsOf(json, {"kind", "format_version", "name", "level", "rules", "duration_s", "seed",
                                          "level_units", "focus", "units", "expect", "probes"});
    Trial trial{.name = json["name"].present() ? json["name"].text() : asUtf8(file.stem().string()),
                .rules = readDefinitionName<Rules>(json["rules"], file),
                .hasLevelUnits = json["level_units"].flag(true),
                .focus = json["focus"].present() ? json["focus"].text() : ""};
    if (json["level"].present() || !json["units"].items().empty() || json["probes"].items().empty()) {
        trial.level = readDocumentName<Level>(json["level"], file);
        trial.durationS = json["duration_s"].number(Trial::durationRangeS);
    }
    if (json["seed"].present()) {
        trial.seed = static_cast<std::uint32_t>(json["seed"].number({0, std::numeric_limits<std::uint32_t>::max()}));
    }
    for (const JsonReader& unit : json["units"].items()) {
        if (findByName(trial.units, unit["name"].text()) != nullptr) {
            unit["name"].reject("is that of another unit");
        }
        unknown["units"].push_back(unknownFieldsOf(unit, {"name", "vehicle", "at", "heading_deg", "team", "waypoints",
                                                          "return_fire", "orders", "bot", "enters_s"}));
        trial.units.push_back(readTrialUnit(unit, file));
    }
    trial.unknownFields = findUnknownFields(unknown, {{"units", Json(trial.units.size(), Json::object())}});
    std::ranges::transform(json["expect"].items(), std::back_inserter(trial.expectations), readExpectation);
    for (const JsonReader& probe : json["probes"].items()) {
        trial.probes.push_back(readProbe(probe, file, trial.rules));
    }
    return json.finish(std::move(trial));
}

} // namespace

Result<Trial> parseTrial(std::string_view text) {
    return parseJson(text).and_then([](const Json& json) { return readTrial(json, {}); });
}

Result<Trial> loadTrial(const Path& file) {
    return withContext(file.string(), readJsonFile(file).and_then(
                                          [&](const Json& json) { return readTrial(json, resolvedPath(file)); }));
}

} // namespace glacis
