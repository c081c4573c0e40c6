#include "sim/format/DefinitionFormat.h"

#include "sim/format/JsonReader.h"

namespace glacis {
namespace {

std::string optionalName(const JsonReader& json) {
    return json["name"].present() ? json["name"].text() : std::string();
}

std::vector<PenetrationPoint> readPenetration(const JsonReader& json) {
    std::vector<PenetrationPoint> table;
    for (const JsonReader& item : json.items()) {
        const std::vector<JsonReader> pair = item.tuple(2);
        const PenetrationPoint point{pair[0].number(limits::rangeM), pair[1].number({0, 1e6})};
        if (!table.empty() && point.rangeM <= table.back().rangeM) {
            item.reject("must be at a longer range than the pair before it");
        }
        table.push_back(point);
    }
    if (table.empty()) {
        json.reject("must hold at least one pair of a range in metres and a penetration in mm, such as [[100, 130]]");
    }
    return table;
}

ShellRules readShellRules(const JsonReader& json) {
    json.allowOnly({"ricochet_deg", "ricochet_keeps", "normalisation_deg", "gap_loss_per_m", "spaced_factor"});
    const ShellRules plain;
    return {.ricochetDeg = json["ricochet_deg"].optionalNumber({0, 90}),
            .ricochetKeeps = json["ricochet_keeps"].number(limits::fraction, plain.ricochetKeeps),
            .normalisationDeg = json["normalisation_deg"].number({0, 90}, plain.normalisationDeg),
            .gapLossPerM = json["gap_loss_per_m"].number({0, 100}, plain.gapLossPerM),
            .spacedFactor = json["spaced_factor"].number({0, 100}, plain.spacedFactor)};
}

} // namespace

template <>
Result<Shell> readDefinition(const Json& json) {
    const JsonReader root(json);
    root.allowOnly({"name", "note", "type", "calibre_mm", "mass_kg", "muzzle_mps", "drag", "form_factor", "de_marre_k",
                    "rod", "penetration_mm", "damage"});
    Shell shell{.name = optionalName(root),
                .type = root["type"].choice<ShellType>(),
                .calibreMm = root["calibre_mm"].number({1, 2000}),
                .massKg = root["mass_kg"].number({0.001, 20'000}),
                .muzzleMps = root["muzzle_mps"].number({1, 20'000}),
                .drag = root["drag"].present() ? root["drag"].choice<DragModel>() : DragModel::None,
                .formFactor = root["form_factor"].number({0.01, 20}, Shell{}.formFactor),
                .deMarreK = root["de_marre_k"].optionalNumber({100, 20'000}),
                .penetration = readPenetration(root["penetration_mm"]),
                .damage = root["damage"].number(limits::hitPoints, Shell{}.damage)};
    if (const JsonReader rod = root["rod"]; rod.present()) {
        rod.allowOnly({"length_mm", "diameter_mm"});
        shell.rod = LongRod{rod["length_mm"].number({1, 10'000}), rod["diameter_mm"].number({1, 1000})};
    }
    return root.finish(std::move(shell));
}

template <>
Result<Rules> readDefinition(const Json& json) {
    const JsonReader root(json);
    root.allowOnly({"name", "note", "roll_spread", "damage_loss_per_m", "overmatch_ratio", "normalisation_ratio",
                    "normalisation_gain", "shells"});
    Rules rules{.name = optionalName(root),
                .rollSpread = root["roll_spread"].number(limits::fraction),
                .damageLossPerM = root["damage_loss_per_m"].number(limits::fraction),
                .overmatchRatio = root["overmatch_ratio"].number({0, 1000}, Rules{}.overmatchRatio),
                .normalisationRatio = root["normalisation_ratio"].number({0.01, 1000}, Rules{}.normalisationRatio),
                .normalisationGain = root["normalisation_gain"].number({0, 100}, Rules{}.normalisationGain)};
    const JsonReader shells = root["shells"];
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
    root.allowOnly({"name", "note", "factor", "density_kg_m3"});
    return root.finish(
        Material{optionalName(root), root["factor"].number({0.001, 100}), root["density_kg_m3"].number({1, 30'000})});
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
    return root.finish(ArmourPreset{optionalName(root), byFacing(root["hull_mm"]), byFacing(root["turret_mm"]),
                                    root["mantlet_mm"].number(limits::plateMm),
                                    root["barrel_mm"].number(limits::plateMm),
                                    root["fittings_mm"].number(limits::plateMm)});
}

} // namespace glacis
