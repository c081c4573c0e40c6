#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"
#include "editor/vehicle/ui/panels/InspectorForms.h"
#include "editor/workspace/PropertyRows.h"

namespace glacis {
namespace {

/// Binds the fields of one plate, box or point. A change goes through the verb that checks and replaces all of it.
template <typename Thing>
struct FieldsOf {
    std::vector<Thing> Vehicle::* list;
    std::function<Result<Id<Thing>>(Vehicle&, Thing)> put;
    Id<Thing> id;

    template <typename Value>
    Binding<Value> bind(std::string stepName, Value Thing::* field) const {
        return {std::move(stepName),
                [*this, field](const Vehicle& vehicle) { return thingOrBlank(vehicle.*list, id).*field; },
                [*this, field](Vehicle& vehicle, const Value& value) -> Result<> {
                    Thing changed = thingOrBlank(vehicle.*list, id);
                    changed.*field = value;
                    return changed.id ? put(vehicle, changed).map([](Id<Thing>) {}) : Result<>();
                }};
    }
};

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
    const FieldsOf<Plate> plate{&Vehicle::plates, putPlate, id};
    form.addHeading("Plate");
    form.addText("Name", plate.bind("Rename plate", &Plate::name));
    form.addNumbers("Thickness", {"mm", limits::plateMm, 1, 2}, {plate.bind("Change thickness", &Plate::thicknessMm)});
    form.addDefinition("Material", plate.bind("Change material", &Plate::material));
    form.addEnum("Kind", plate.bind("Change plate kind", &Plate::kind));
    form.addReadout("Covers", [id](const VehicleSession& session) {
        const Plate now = thingOrBlank(session.vehicle().plates, id);
        return fmt::format("{}, {}", counted(session.plateMeasures()[now.id].triangles, "triangle"),
                           describeAreaAndMass(session, {&now, 1}));
    });
    addPropertyRows(form, plate.bind("Change properties", &Plate::properties));
}

void fillBoxForm(Form& form, const Box& shown) {
    const FieldsOf<Box> box{&Vehicle::boxes, putBox, shown.id};
    form.addHeading(shown.kind == BoxKind::Track ? "Track box" : "Module box");
    form.addText("Name", box.bind("Rename box", &Box::name));
    form.addVector("Centre", positionFormat, box.bind("Move box", &Box::centreM));
    form.addVector("Size", {"m", {0.001, limits::lengthM.max}, 0.01, 3}, box.bind("Resize box", &Box::sizeM));
    form.addVector("Rotation", angleFormat, box.bind("Rotate box", &Box::rotationDeg));
    if (shown.kind == BoxKind::Module) {
        const auto types = [](const Vehicle&) {
            Choice<std::optional<ModuleType>>::Entries entries;
            for (const ModuleType type : allOf<ModuleType>()) {
                entries.emplace_back(type, qt(titleOf(type)));
            }
            return entries;
        };
        form.addChoice("Module", types, box.bind("Change module", &Box::module));
    }
    form.addChoice(
        "Part", [](const Vehicle& vehicle) { return partEntries(vehicle); }, box.bind("Change parent", &Box::part));
    form.addNumbers("Thickness", {"mm", limits::boxMm, 1, 2}, {box.bind("Change thickness", &Box::thicknessMm)});
    form.addNumbers("Hit points", hitPointFormat, {box.bind("Change hit points", &Box::hitPoints)});
    form.addButtons(
        {{"Mirror", mirrorSelectedBox}, {"Delete", [](VehicleSession& session) { return deleteSelection(session); }}});
    addPropertyRows(form, box.bind("Change properties", &Box::properties));
}

void fillPointForm(Form& form, VehicleWorkspace& workspace, SuspensionId id) {
    const FieldsOf<SuspensionPoint> point{&Vehicle::suspension,
                                          [&workspace](Vehicle& vehicle, const SuspensionPoint& changed) {
                                              return putSuspensionPoint(vehicle, changed,
                                                                        workspace.tools.pointMirroring);
                                          },
                                          id};
    const NumberFormat lengthFormat{"m", {0.001, limits::lengthM.max}, 0.005, 3};
    form.addHeading("Suspension point");
    form.addVector("Hub", positionFormat, point.bind("Move suspension point", &SuspensionPoint::positionM));
    form.addNumbers("Wheel radius", lengthFormat, {point.bind("Change wheel radius", &SuspensionPoint::radiusM)});
    form.addNumbers("Travel", lengthFormat, {point.bind("Change travel", &SuspensionPoint::travelM)});
    form.addNumbers("Sag at rest", lengthFormat, {point.bind("Change sag", &SuspensionPoint::sagM)});
    form.addNumbers("Damping", {"× critical", limits::dampingRatio, 0.01, 2},
                    {point.bind("Change damping", &SuspensionPoint::dampingRatio)});
    const auto springAll = [id](VehicleSession& session) {
        return session.document.edit("Spring all alike", [id](Vehicle& vehicle) { return springAllLike(vehicle, id); });
    };
    form.addButtons({{"Make all like this", springAll}, {"Delete", [&workspace](VehicleSession& session) {
                                                             return deleteSelection(session,
                                                                                    workspace.tools.pointMirroring);
                                                         }}});
}

} // namespace glacis
