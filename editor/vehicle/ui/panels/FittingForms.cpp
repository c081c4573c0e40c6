#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "editor/vehicle/ui/panels/InspectorForms.h"
#include "editor/workspace/PropertyRows.h"

namespace glacis {
namespace {

/// Binds one plate, box or point. A change goes through `put`, which checks the whole of it.
template <typename Thing, typename Put>
Binding<Thing> bindThing(std::string noun, std::vector<Thing> Vehicle::* list, Id<Thing> id, Put put) {
    return {std::move(noun), [=](const Vehicle& vehicle) { return thingOrBlank(vehicle.*list, id); },
            [=](Vehicle& vehicle, const Thing& changed) {
                return changed.id ? put(vehicle, changed).map([](Id<Thing>) {}) : Result<>();
            }};
}

} // namespace

std::string describeAreaAndMass(const VehicleSession& session, std::span<const Plate> plates) {
    double areaM2 = 0;
    std::optional<double> massKg = 0;
    for (const Plate& plate : plates) {
        const PlateMeasures& measures = session.plateMeasures()[plate.id];
        const Result<Material> material = Catalogue<Material>::load(plate.material);
        areaM2 += measures.areaM2;
        massKg = massKg && material ? std::optional(*massKg + plateMassKg(plate, *material, measures)) : std::nullopt;
    }
    return fmt::format("{} m²{}", formatNumber(areaM2, 2),
                       massKg ? fmt::format(", {} kg", withThousands(std::llround(*massKg))) : "");
}

void fillPlateForm(Form& form, PlateId id) {
    const Binding<Plate> plate = bindThing("plate", &Vehicle::plates, id, putPlate);
    form.addHeading("Plate");
    form.addFields(plate);
    form.addReadout("Covers", [id](const VehicleSession& session) {
        const Plate now = thingOrBlank(session.vehicle().plates, id);
        return fmt::format("{}, {}", counted(session.plateMeasures()[now.id].triangles, "triangle"),
                           describeAreaAndMass(session, {&now, 1}));
    });
    addPropertyRows(form, memberOf(plate, &Plate::properties, "Change properties"));
}

void fillBoxForm(Form& form, const Box& shown) {
    const Binding<Box> box = bindThing("box", &Vehicle::boxes, shown.id, putBox);
    form.addHeading(shown.kind == BoxKind::Track ? "Track box" : "Module box");
    form.addFields(box);
    if (shown.kind == BoxKind::Module) {
        const auto types = [](const Vehicle&) {
            Choice<std::optional<ModuleType>>::Entries entries;
            for (const ModuleType type : allOf<ModuleType>()) {
                entries.emplace_back(type, qt(titleOf(type)));
            }
            return entries;
        };
        form.addChoice("Module", types, memberOf(box, &Box::module, "Change module"));
    }
    form.addChoice(
        "Part", [](const Vehicle& vehicle) { return partEntries(vehicle); },
        memberOf(box, &Box::part, "Change parent"));
    form.addButtons(
        {{"Mirror", mirrorSelectedBox}, {"Delete", [](VehicleSession& session) { return deleteSelection(session); }}});
    addPropertyRows(form, memberOf(box, &Box::properties, "Change properties"));
}

void fillPointForm(Form& form, VehicleWorkspace& workspace, SuspensionId id) {
    form.addHeading("Suspension point");
    form.addFields(
        bindThing("point", &Vehicle::suspension, id, [&workspace](Vehicle& vehicle, const SuspensionPoint& changed) {
            return putSuspensionPoint(vehicle, changed, workspace.tools.pointMirroring);
        }));
    const auto springAll = [id](VehicleSession& session) {
        return session.document.edit("Spring all alike", [id](Vehicle& vehicle) { return springAllLike(vehicle, id); });
    };
    form.addButtons({{"Make all like this", springAll}, {"Delete", [&workspace](VehicleSession& session) {
                                                             return deleteSelection(session,
                                                                                    workspace.tools.pointMirroring);
                                                         }}});
}

} // namespace glacis
