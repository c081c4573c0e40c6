#include "sim/format/DefinitionFields.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"

namespace glacis {
namespace {

template <typename Owner, std::size_t Count>
Json numbersJson(const Owner& owner, const std::array<NumberSpec<Owner>, Count>& specs, Json json = Json::object()) {
    for (const NumberSpec<Owner>& spec : specs) {
        json[std::string(spec.key)] = owner.*spec.member;
    }
    return json;
}

Json ricochetJson(const std::optional<RicochetAngles>& angles) {
    if (!angles) {
        return {};
    }
    return angles->noneDeg == angles->allDeg && angles->halfDeg == angles->allDeg
               ? Json(angles->allDeg)
               : Json{angles->noneDeg, angles->halfDeg, angles->allDeg};
}

} // namespace

Json definitionJson(const Shell& shell) {
    Json json = numbersJson(
        shell, fields::shell,
        {{"name", shell.name}, {"note", shell.note}, {"type", nameOf(shell.type)}, {"drag", nameOf(shell.drag)}});
    if (shell.deMarreK) {
        json["de_marre_k"] = *shell.deMarreK;
    }
    if (shell.rod) {
        json["rod"] = numbersJson(*shell.rod, fields::rod);
    }
    if (!shell.penetration.empty()) {
        json["penetration_mm"] = toJsonList(
            shell.penetration, [](const PenetrationPoint& point) { return Json{point.rangeM, point.penetrationMm}; });
    }
    return json;
}

Json definitionJson(const Rules& rules) {
    Json json = numbersJson(rules, fields::rules,
                            {{"name", rules.name},
                             {"note", rules.note},
                             {"flight", nameOf(rules.flight)},
                             {"penetration", nameOf(rules.penetration)}});
    json["de_marre"] = numbersJson(rules.deMarre, fields::deMarre);
    json["long_rod"] = numbersJson(rules.longRod, fields::longRod);
    json["slope_factors"] = toJsonList(rules.slopeFactors, [](const SlopeRow& row) {
        return Json{row.angleDeg, row.apFactor, row.apExponent, row.apcrFactor};
    });
    for (const ShellType type : allOf<ShellType>()) {
        const ShellRules& own = rules.forShell(type);
        json["shells"][std::string(nameOf(type))] =
            numbersJson(own, fields::shellRules,
                        {{"ricochet_deg", ricochetJson(own.ricochet)},
                         {"overmatched_ricochet_deg", ricochetJson(own.overmatchedRicochet)},
                         {"overmatch_enters", own.overmatchEnters}});
    }
    Breakdowns::forEach(rules.whenBroken, [&](std::string_view box, Breakdown breakdown) {
        json["when_broken"][std::string(box)] = nameOf(breakdown);
    });
    return json;
}

Json definitionJson(const Material& material) {
    return numbersJson(material, fields::material, {{"name", material.name}, {"note", material.note}});
}

} // namespace glacis
