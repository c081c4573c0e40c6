#include "editor/vehicle/ui/balance/DefinitionForms.h"

#include "editor/vehicle/balance/MapPicture.h"
#include "sim/ballistics/Penetration.h"

namespace glacis {
namespace {

void addRicochet(DraftForm& form, const QString& flag, std::optional<RicochetAngles>& angles) {
    form.addPresence(flag, angles, RicochetAngles{});
    const auto place = [&angles](double RicochetAngles::* member) {
        return [&angles, member] { return angles ? &(*angles.*member) : nullptr; };
    };
    form.addNumbers("At 0%, 50%, 100%", {"°", limits::impactDeg},
                    {place(&RicochetAngles::noneDeg), place(&RicochetAngles::halfDeg), place(&RicochetAngles::allDeg)});
}

void addCones(DraftForm& form, ShellRules& rules) {
    form.addNote("Cones of fragments: half-angle, count, what each pierces");
    form.addTable<FragmentCone>(rules.cones, [](const std::vector<FragmentCone>&) { return FragmentCone{}; });
    form.addNote("Their counts are scaled by the penetration that is left");
    form.addTable<CountScaleRow>(rules.countScale, [](const std::vector<CountScaleRow>& rows) {
        return rows.empty() ? CountScaleRow{} : CountScaleRow{rows.back().leftMm + 50, rows.back().scale};
    });
}

void addBehindArmour(DraftForm& form, std::optional<BehindArmourRules>& rules) {
    form.addHeading("Behind the armour");
    form.addPresence(
        "Fragments, bursts and kills", rules,
        Catalogue<Rules>::load(realisticRules()).value_or(Rules{}).behindArmour.value_or(BehindArmourRules{}));
    form.addFields<BehindArmourRules>([&rules] { return rules ? &*rules : nullptr; });
    form.addNote("Bursts: filler, what the blast pierces, fragments");
    form.addTable<BurstRow>([&rules] { return rules ? &rules->bursts : nullptr; },
                            [](const std::vector<BurstRow>& rows) {
                                return rows.empty() ? BurstRow{}
                                                    : BurstRow{rows.back().fillerKg + 1, rows.back().blastMm,
                                                               rows.back().fragments};
                            });
}

/// A shell with no table takes its penetration from its speed under any rules. Either way round, it starts out with
/// about the penetration that it had.
void setPenetrationFromSpeed(Shell& shell, bool isFromSpeed) {
    const Rules rules{.flight = FlightModel::Drag, .penetration = PenetrationSource::Speed};
    if (!isFromSpeed) {
        for (const double rangeM : {100, 500, 1000, 1500, 2000}) {
            shell.penetration.push_back(
                {rangeM, hasFormula(shell) ? std::round(arrivalPenetrationMm({shell, rules, rangeM})) : 100});
        }
        return;
    }
    if (shell.type == ShellType::Apfsds) {
        shell.rod = shell.rod.value_or(LongRod{600, 25});
    } else if (!shell.deMarreK) {
        shell.deMarreK = 2000;
        const double ratio = arrivalPenetrationMm({shell, rules, 100}) / std::max(tablePenetrationMm(shell, 100), 1.0);
        shell.deMarreK = std::clamp(std::round(2000 * std::pow(ratio, 1 / rules.deMarre.speedExponent)),
                                    Shell::deMarreRange.min, Shell::deMarreRange.max);
    }
    shell.penetration.clear();
}

} // namespace

void fillDraftForm(DraftForm& form, Shell& shell) {
    form.addFieldsOf(shell);
    form.addFlag(
        "Penetration from speed, under any rules",
        [&shell] { return isKinetic(shell.type) ? std::optional(shell.penetration.empty()) : std::nullopt; },
        [&shell](bool isFromSpeed) { setPenetrationFromSpeed(shell, isFromSpeed); });
    form.addPresence("De Marre's formula, where the rules go by speed", shell.deMarreK, 2000.0,
                     [&shell] { return isFullBore(shell.type) && (!shell.penetration.empty() || !shell.deMarreK); });
    form.addNumbers("De Marre K", {"", Shell::deMarreRange, 5},
                    {[&shell] { return shell.deMarreK && isFullBore(shell.type) ? &*shell.deMarreK : nullptr; }});
    form.addPresence("A long rod, where the rules go by speed", shell.rod, LongRod{600, 25}, [&shell] {
        return shell.type == ShellType::Apfsds && (!shell.penetration.empty() || !shell.rod);
    });
    form.addFields<LongRod>([&shell] { return shell.rod && shell.type == ShellType::Apfsds ? &*shell.rod : nullptr; });
    form.addHeading("Penetration by range, square on");
    form.addTable<PenetrationPoint>(shell.penetration, [](const std::vector<PenetrationPoint>& rows) {
        return rows.empty() ? PenetrationPoint{100, 100}
                            : PenetrationPoint{rows.back().rangeM + 500, rows.back().penetrationMm};
    });
}

void fillDraftForm(DraftForm& form, Rules& rules) {
    form.addFieldsOf(rules);
    for (const ShellType type : allOf<ShellType>()) {
        ShellRules& own = rules.byShellType[static_cast<std::size_t>(type)];
        form.addHeading(qt(nameOf(type)).toUpper());
        addRicochet(form, "It can ricochet", own.ricochet);
        addRicochet(form, "With overmatch it has other angles", own.overmatchedRicochet);
        form.addFieldsOf(own);
        addCones(form, own);
    }
    addBehindArmour(form, rules.behindArmour);
    form.addHeading("When a box is broken");
    Breakdowns::forEach(rules.whenBroken, [&](std::string_view box, Breakdown& breakdown) {
        form.addEnum(qt(capitalised(box)), breakdown);
    });
    form.addHeading("De Marre's formula");
    form.addFieldsOf(rules.deMarre);
    form.addHeading("Long rods");
    form.addFieldsOf(rules.longRod);
    form.addHeading("Slope factors: angle, AP factor, AP exponent, APCR factor");
    form.addTable<SlopeRow>(rules.slopeFactors, [](const std::vector<SlopeRow>& rows) {
        SlopeRow next = rows.empty() ? SlopeRow{-5} : rows.back();
        next.angleDeg += 5;
        return next;
    });
}

void fillDraftForm(DraftForm& form, Material& material) {
    form.addFieldsOf(material);
    form.addPresence("It is worth more or less against HEAT and HESH", material.chemicalFactor, 1.0);
    form.addNumbers("Against those", {"×", Material::factorRange, 0.01, 5},
                    {[&material] { return material.chemicalFactor ? &*material.chemicalFactor : nullptr; }});
    form.addPresence("Explosive reactive armour", material.reactive, Reactive{10, 350});
    form.addFields<Reactive>([&material] { return material.reactive ? &*material.reactive : nullptr; });
}

} // namespace glacis
