#include "sim/format/DefinitionFormat.h"

#include "sim/format/Json.h"
#include "sim/format/JsonReader.h"
#include "sim/format/RecordJson.h"

namespace glacis {
namespace {

const JsonStyle strictStyle{.refusesOtherKeys = true};

template <typename Row>
void checkRising(const JsonReader& json, const std::vector<Row>& rows, double Row::* column, std::string_view error) {
    if (const auto row = std::ranges::adjacent_find(rows, std::greater_equal(), column); row != rows.end()) {
        json.items()[static_cast<std::size_t>(row - rows.begin()) + 1].reject(error);
    }
}

Json ricochetJson(const std::optional<RicochetAngles>& angles) {
    if (!angles) {
        return {};
    }
    return angles->noneDeg == angles->allDeg && angles->halfDeg == angles->allDeg
               ? Json(angles->allDeg)
               : Json{angles->noneDeg, angles->halfDeg, angles->allDeg};
}

std::optional<RicochetAngles> readRicochet(const JsonReader& json) {
    if (!json.isList()) {
        const std::optional<double> angleDeg = json.optionalNumber(limits::impactDeg);
        return angleDeg ? std::optional(RicochetAngles{*angleDeg, *angleDeg, *angleDeg}) : std::nullopt;
    }
    const Vec3 angles = json.vec3(limits::impactDeg);
    if (angles.x > angles.y || angles.y > angles.z) {
        json.reject("must be three angles that do not fall: those of no chance, of half, and of certainty");
    }
    return RicochetAngles{angles.x, angles.y, angles.z};
}

ShellRules readShellRules(const JsonReader& json) {
    auto rules = readRecord<ShellRules>(json, strictStyle, {}, {"ricochet_deg", "overmatched_ricochet_deg"});
    rules.ricochet = readRicochet(json["ricochet_deg"]);
    rules.overmatchedRicochet = readRicochet(json["overmatched_ricochet_deg"]);
    checkRising(json["count_scale"], rules.countScale, &CountScaleRow::leftMm,
                "must be at more millimetres than the row before it");
    if (rules.cones.size() > FragmentCone::mostPerShell) {
        json["cones"].reject(fmt::format("has more than the limit of {}", FragmentCone::mostPerShell));
    }
    return rules;
}

} // namespace

template <>
Result<Shell> readDefinition(const Json& json) {
    const JsonReader root(json);
    auto shell = readRecord<Shell>(root, strictStyle);
    checkRising(root["penetration_mm"], shell.penetration, &PenetrationPoint::rangeM,
                "must be at a longer range than the pair before it");
    // Six hundred times as heavy as a real shell, which is what grams typed for kilograms give.
    if (const double heaviestKg = 1e7 * std::pow(shell.calibreMm / 1000, 3);
        shell.deMarreK && shell.massKg > heaviestKg) {
        root["mass_kg"].reject(fmt::format("must be at most {:.4g} for a calibre of {} mm, not {}", heaviestKg,
                                           shell.calibreMm, shell.massKg));
    }
    if (shell.rod && shell.rod->diameterMm > shell.rod->lengthMm) {
        root["rod"]["diameter_mm"].reject(fmt::format("must be at most the rod's length, {}", shell.rod->lengthMm));
    }
    if (shell.penetration.empty() && !hasFormula(shell)) {
        const std::string_view formula = isFullBore(shell.type)            ? ", or else give \"de_marre_k\""
                                         : shell.type == ShellType::Apfsds ? ", or else give \"rod\""
                                                                           : "";
        root["penetration_mm"].reject(fmt::format(
            "must hold at least one pair of a range in metres and a penetration in mm, such as [[100, 130]]{}",
            formula));
    }
    return root.finish(std::move(shell));
}

template <>
Result<Rules> readDefinition(const Json& json) {
    const JsonReader root(json);
    auto rules = readRecord<Rules>(root, strictStyle, {}, {"shells", "when_broken"});
    checkRising(root["slope_factors"], rules.slopeFactors, &SlopeRow::angleDeg,
                "must be at a greater angle than the row before it");
    if (rules.behindArmour) {
        checkRising(root["behind_armour"]["bursts"], rules.behindArmour->bursts, &BurstRow::fillerKg,
                    "must be for more filler than the row before it");
    }
    std::vector<std::string_view> boxes;
    Breakdowns::forEach(rules.whenBroken, [&](std::string_view box, Breakdown& breakdown) {
        const JsonReader field = root["when_broken"][boxes.emplace_back(box)];
        breakdown = field.present() ? field.choice<Breakdown>() : breakdown;
    });
    root["when_broken"].allowOnly(boxes);
    const JsonReader shells = root["shells"];
    if (!shells.present()) {
        shells.reject("is missing: it must be an object with the rules for each type of shell, or {}");
    }
    for (const std::string& key : shells.keys()) {
        if (const Result<ShellType> type = parseEnum<ShellType>(key)) {
            rules.byShellType[static_cast<std::size_t>(*type)] = readShellRules(shells[key]);
        } else {
            shells.reject(fmt::format("has an unknown type of shell: {}", type.error().message));
        }
    }
    return root.finish(std::move(rules));
}

template <>
Result<Material> readDefinition(const Json& json) {
    const JsonReader root(json);
    return root.finish(readRecord<Material>(root, strictStyle));
}

template <>
Result<ArmourPreset> readDefinition(const Json& json) {
    const JsonReader root(json);
    root.allowOnly({"name", "note", "hull_mm", "turret_mm", "mantlet_mm", "barrel_mm", "fittings_mm"});
    const auto byFacing = [](const JsonReader& table) {
        table.allowOnly({"front", "side", "rear", "roof", "floor"});
        ArmourPreset::ByFacing thicknessesMm{};
        for (const Facing facing : allOf<Facing>()) {
            thicknessesMm[static_cast<std::size_t>(facing)] = table[nameOf(facing)].number(limits::plateMm);
        }
        return thicknessesMm;
    };
    return root.finish(ArmourPreset{root["name"].present() ? root["name"].text() : "", byFacing(root["hull_mm"]),
                                    byFacing(root["turret_mm"]), root["mantlet_mm"].number(limits::plateMm),
                                    root["barrel_mm"].number(limits::plateMm),
                                    root["fittings_mm"].number(limits::plateMm)});
}

Json definitionJson(const Shell& shell) {
    Json json = jsonOf(shell);
    for (const char* key : {"de_marre_k", "rod", "penetration_mm"}) {
        if (json[key].empty()) {
            json.erase(key);
        }
    }
    return json;
}

Json definitionJson(const Rules& rules) {
    Json json = jsonOf(rules);
    for (const ShellType type : allOf<ShellType>()) {
        const ShellRules& own = rules.forShell(type);
        Json& entry = json["shells"][std::string(nameOf(type))] = jsonOf(own);
        entry["ricochet_deg"] = ricochetJson(own.ricochet);
        entry["overmatched_ricochet_deg"] = ricochetJson(own.overmatchedRicochet);
    }
    Breakdowns::forEach(rules.whenBroken, [&](std::string_view box, Breakdown breakdown) {
        json["when_broken"][std::string(box)] = nameOf(breakdown);
    });
    return json;
}

Json definitionJson(const Material& material) {
    return jsonOf(material);
}

} // namespace glacis
