#include "sim/format/DefinitionFormat.h"

#include "sim/format/DefinitionFields.h"
#include "sim/format/Json.h"
#include "sim/format/JsonReader.h"

namespace glacis {
namespace {

std::string optionalText(const JsonReader& json) {
    return json.present() ? json.text() : std::string();
}

/// Reads the numbers over the defaults in `owner`, and refuses any key but theirs and the others.
template <typename Owner, std::size_t Count>
Owner withNumbers(const JsonReader& json, const std::array<NumberSpec<Owner>, Count>& specs,
                  std::vector<std::string_view> keys = {}, Owner owner = {}) {
    std::ranges::transform(specs, std::back_inserter(keys), &NumberSpec<Owner>::key);
    json.allowOnly(keys);
    for (const NumberSpec<Owner>& spec : specs) {
        owner.*spec.member =
            spec.isRequired ? json[spec.key].number(spec.range) : json[spec.key].number(spec.range, owner.*spec.member);
    }
    return owner;
}

std::vector<PenetrationPoint> readPenetration(const JsonReader& json) {
    std::vector<PenetrationPoint> table;
    for (const JsonReader& item : json.items()) {
        const std::vector<JsonReader> pair = item.tuple(2);
        const PenetrationPoint point{pair[0].number(limits::rangeM), pair[1].number(fields::penetrationMm)};
        if (!table.empty() && point.rangeM <= table.back().rangeM) {
            item.reject("must be at a longer range than the pair before it");
        }
        table.push_back(point);
    }
    return table;
}

std::optional<RicochetAngles> readRicochet(const JsonReader& json) {
    if (!json.isList()) {
        const std::optional<double> angleDeg = json.optionalNumber(fields::impactDeg);
        return angleDeg ? std::optional(RicochetAngles{*angleDeg, *angleDeg, *angleDeg}) : std::nullopt;
    }
    const Vec3 angles = json.vec3(fields::impactDeg);
    if (angles.x > angles.y || angles.y > angles.z) {
        json.reject("must be three angles that do not fall: those of no chance, of half, and of certainty");
    }
    return RicochetAngles{angles.x, angles.y, angles.z};
}

ShellRules readShellRules(const JsonReader& json) {
    ShellRules rules =
        withNumbers(json, fields::shellRules, {"ricochet_deg", "overmatched_ricochet_deg", "overmatch_enters"});
    rules.ricochet = readRicochet(json["ricochet_deg"]);
    rules.overmatchedRicochet = readRicochet(json["overmatched_ricochet_deg"]);
    rules.overmatchEnters = json["overmatch_enters"].flag(false);
    return rules;
}

std::vector<SlopeRow> readSlopeFactors(const JsonReader& json) {
    std::vector<SlopeRow> table;
    for (const JsonReader& item : json.items()) {
        const std::vector<JsonReader> cells = item.tuple(4);
        const SlopeRow row{cells[0].number(fields::impactDeg), cells[1].number(fields::slopeFactor),
                           cells[2].number(fields::slopeExponent), cells[3].number(fields::slopeFactor)};
        if (!table.empty() && row.angleDeg <= table.back().angleDeg) {
            item.reject("must be at a greater angle than the row before it");
        }
        table.push_back(row);
    }
    return table;
}

} // namespace

template <>
Result<Shell> readDefinition(const Json& json) {
    const JsonReader root(json);
    Shell shell =
        withNumbers(root, fields::shell, {"name", "note", "type", "drag", "de_marre_k", "rod", "penetration_mm"});
    shell.name = optionalText(root["name"]);
    shell.note = optionalText(root["note"]);
    shell.type = root["type"].choice<ShellType>();
    shell.drag = root["drag"].present() ? root["drag"].choice<DragModel>() : DragModel::None;
    shell.deMarreK = root["de_marre_k"].optionalNumber(fields::deMarreK);
    shell.rod = root["rod"].present() ? std::optional(withNumbers(root["rod"], fields::rod)) : std::nullopt;
    shell.penetration = readPenetration(root["penetration_mm"]);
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
    Rules rules = withNumbers(
        root, fields::rules,
        {"name", "note", "flight", "penetration", "de_marre", "long_rod", "slope_factors", "shells", "when_broken"});
    rules.name = optionalText(root["name"]);
    rules.note = optionalText(root["note"]);
    rules.flight = root["flight"].choice<FlightModel>();
    rules.penetration = root["penetration"].choice<PenetrationSource>();
    rules.deMarre = withNumbers(root["de_marre"], fields::deMarre);
    rules.longRod = withNumbers(root["long_rod"], fields::longRod);
    rules.slopeFactors = readSlopeFactors(root["slope_factors"]);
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
    return root.finish(withNumbers(root, fields::material, {"name", "note"},
                                   Material{.name = optionalText(root["name"]), .note = optionalText(root["note"])}));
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
    return root.finish(ArmourPreset{optionalText(root["name"]), byFacing(root["hull_mm"]), byFacing(root["turret_mm"]),
                                    root["mantlet_mm"].number(limits::plateMm),
                                    root["barrel_mm"].number(limits::plateMm),
                                    root["fittings_mm"].number(limits::plateMm)});
}

} // namespace glacis
