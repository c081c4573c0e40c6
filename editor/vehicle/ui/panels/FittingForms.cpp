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

void addRoleAndShape(Form& form, VehicleWorkspace& workspace, const Binding<Box>& box, const Box& shown) {
    if (shown.module == ModuleType::Crew) {
        const auto roles = [](const Vehicle&) {
            Choice<std::optional<CrewRole>>::Entries entries{{std::nullopt, "Spare"}};
            std::ranges::copy(entriesOfEnum<CrewRole>(), std::back_inserter(entries));
            return entries;
        };
        form.addChoice("Role", roles, memberOf(box, &Box::crewRole, "Change role"));
    }
    using Entry = std::optional<BoxShape>; // None asks for a file.
    auto* shape = new Choice<Entry>(
        [&form, &workspace, id = shown.id, own = memberOf(box, &Box::shape, "Change shape")](Entry chosen) {
            chosen ? form.edit(own.stepName, [&](Vehicle& vehicle) { return own.set(vehicle, *chosen); })
                   : workspace.askForModuleMesh(id);
            workspace.invalidate();
        });
    form.addControl("Shape", shape, [shape, box](const VehicleSession& session) {
        const Box now = box.get(session.vehicle());
        Choice<Entry>::Entries entries{{BoxShape::Box, "Box"}, {BoxShape::Capsule, "Capsule"}};
        if (!now.mesh.triangles().empty()) {
            entries.emplace_back(BoxShape::Mesh, qt("Mesh of " + counted(now.mesh.triangles().size(), "triangle")));
        }
        entries.emplace_back(std::nullopt, "Mesh from a file…");
        shape->offer(entries, now.shape);
    });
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
    form.addReadout("Varies", [id](const VehicleSession& session) {
        const std::vector<ThicknessPoint> points = thingOrBlank(session.vehicle().plates, id).thicknessPoints;
        if (points.empty()) {
            return std::string("No. See the tool Vary thickness");
        }
        const auto [thinnest, thickest] = std::ranges::minmax(points, {}, &ThicknessPoint::thicknessMm);
        return fmt::format("{} to {} mm, at {}", formatNumber(thinnest.thicknessMm), formatNumber(thickest.thicknessMm),
                           counted(points.size(), "place"));
    });
    auto* even = new QPushButton("Make it even again");
    QObject::connect(even, &QPushButton::clicked, &form,
                     [&form, points = memberOf(plate, &Plate::thicknessPoints, "Even thickness")] {
                         form.edit(points.stepName, [&](Vehicle& vehicle) { return points.set(vehicle, {}); });
                     });
    form.addControl({}, even, [even, plate](const VehicleSession& session) {
        even->setVisible(!plate.get(session.vehicle()).thicknessPoints.empty());
    });
    addPropertyRows(form, memberOf(plate, &Plate::properties, "Change properties"));
}

void fillPlatesForm(Form& form, const Selection& selection) {
    const auto changeAll = [selection](Vehicle& vehicle, const std::function<void(Plate&)>& change) -> Result<> {
        for (Plate plate : std::vector(vehicle.plates)) {
            if (selection.hasPlate(plate.id)) {
                change(plate);
                GLACIS_CHECK(putPlate(vehicle, plate));
            }
        }
        return {};
    };
    // Each shows the first plate's value, and gives a new one to them all.
    const auto ofAll = [=]<typename Value>(Value Plate::* member, const std::string& stepName) {
        return Binding<Value>{
            stepName, [=](const Vehicle& vehicle) { return thingOrBlank(vehicle.plates, selection.plate).*member; },
            [=](Vehicle& vehicle, const Value& value) {
                return changeAll(vehicle, [&](Plate& plate) { plate.*member = value; });
            }};
    };
    const auto scaling = [=](const QString& text, double factor) {
        const auto scale = [factor](Plate& plate) {
            const auto scaled = [factor](double mm) {
                return std::clamp(std::round(mm * factor * 100) / 100, limits::plateMm.min, limits::plateMm.max);
            };
            plate.thicknessMm = scaled(plate.thicknessMm);
            std::ranges::for_each(plate.thicknessPoints,
                                  [&](ThicknessPoint& point) { point.thicknessMm = scaled(point.thicknessMm); });
        };
        return Form::Command{text, [=](VehicleSession& session) {
                                 return session.document.edit(
                                     "Scale thickness", [&](Vehicle& vehicle) { return changeAll(vehicle, scale); });
                             }};
    };
    form.addHeading(qt(counted(selection.morePlates.size() + 1, "plate")));
    form.addNumbers("Thickness", {"mm", limits::plateMm, 1, 2}, {ofAll(&Plate::thicknessMm, "Change thickness")});
    form.addDefinition("Material", ofAll(&Plate::material, "Change material"));
    form.addEnum("Kind", ofAll(&Plate::kind, "Change kind"));
    form.addButtons({scaling("10% thinner", 0.9), scaling("10% thicker", 1.1), {"Delete", [](VehicleSession& session) {
                                                                                    return deleteSelection(session);
                                                                                }}});
    form.addNote("A change goes to all of them.");
}

void fillBoxForm(Form& form, VehicleWorkspace& workspace, const Box& shown) {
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
        form.addChoice<std::optional<ModuleType>>("Module", types,
                                                  {"Change module", memberOf(box, &Box::module, {}).get,
                                                   [box](Vehicle& vehicle, std::optional<ModuleType> module) {
                                                       Box changed = box.get(vehicle);
                                                       changed.module = module;
                                                       changed.crewRole =
                                                           module == ModuleType::Crew ? changed.crewRole : std::nullopt;
                                                       return box.set(vehicle, changed);
                                                   }});
        addRoleAndShape(form, workspace, box, shown);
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
