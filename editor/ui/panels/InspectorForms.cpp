#include "editor/edits/ArmourEdits.h"
#include "editor/edits/PartEdits.h"
#include "editor/edits/TriangleQueries.h"
#include "editor/tools/MarkTools.h"
#include "editor/tools/RigTools.h"
#include "editor/tools/SelectTools.h"
#include "editor/ui/panels/Inspector.h"

namespace glacis {
namespace {

const NumberFormat positionFormat{"m", limits::coordinateM, 0.01, 3};
const NumberFormat angleFormat{"°", limits::angleDeg};

/// A copy of the thing, or a blank one while a form outlives it.
template <typename Thing>
Thing thingOrBlank(const std::vector<Thing>& things, Id<Thing> id) {
    const Thing* thing = findById(things, id);
    return thing != nullptr ? *thing : Thing{};
}

/// Binds the fields of one plate or box. A change goes through the verb that checks and replaces the whole of it.
template <typename Thing>
struct FieldsOf {
    std::vector<Thing> Vehicle::* list;
    Result<Id<Thing>> (*put)(Vehicle&, Thing);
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

template <typename Value, typename Verb>
Binding<Value> bindPart(PartId id, std::string stepName, Value Part::* field, Verb verb) {
    return {std::move(stepName), [=](const Vehicle& vehicle) { return thingOrBlank(vehicle.parts, id).*field; },
            [=](Vehicle& vehicle, const Value& value) { return verb(vehicle, id, value); }};
}

/// Every part but `below` and those that hang from it.
Choice<PartId>::Entries partEntries(const Vehicle& vehicle, PartId below = {}) {
    Choice<PartId>::Entries entries;
    for (const Part& part : vehicle.parts) {
        if (!hangsFrom(vehicle, part.id, below)) {
            entries.emplace_back(part.id, qt(part.name));
        }
    }
    return entries;
}

void fillVehicle(Form& form) {
    form.addHeading("Vehicle");
    form.addText("Name", {"Rename vehicle", &Vehicle::name, renameVehicle});
    form.addReadout("Size", [](const Workbench& bench) {
        const Vec3 size = boundsInUse(bench.vehicle(), bench.partMeasures()).size();
        return fmt::format("{:.2f} m long, {:.2f} wide, {:.2f} high", size.z, size.x, size.y);
    });
    form.addReadout("Triangles", [](const Workbench& bench) {
        std::size_t marked = 0;
        for (const Plate& plate : bench.vehicle().plates) {
            marked += bench.plateMeasures()[plate.id].triangles;
        }
        return fmt::format("{}, of which {} are armour", withThousands(bench.vehicle().mesh().triangles.size()),
                           withThousands(marked));
    });
    form.addReadout("Source", [](const Workbench& bench) {
        std::vector<std::string> names;
        for (const Path& file : bench.vehicle().source.files) {
            names.push_back(file.filename().string());
        }
        return names.empty() ? "Built-in sample" : fmt::format("{}", fmt::join(names, ", "));
    });
}

Binding<double> bindJointLimit(PartId id, double Joint::* limit) {
    return {"Change joint limits", [=](const Vehicle& vehicle) { return thingOrBlank(vehicle.parts, id).joint.*limit; },
            [=](Vehicle& vehicle, double valueDeg) {
                Joint joint = thingOrBlank(vehicle.parts, id).joint;
                joint.*limit = valueDeg;
                return setJointLimits(vehicle, id, joint.minDeg, joint.maxDeg);
            }};
}

void fillPart(Form& form, Desk& desk, const Part& part) {
    const PartId id = part.id;
    form.addHeading("Part");
    form.addText("Name", bindPart(id, "Rename part", &Part::name, renamePart));
    if (part.parent) {
        form.addEnum("Role", bindPart(id, "Change role", &Part::role, setRole));
        form.addChoice(
            "Parent", [id](const Vehicle& vehicle) { return partEntries(vehicle, id); },
            bindPart(id, "Change parent", &Part::parent, hangPart));
    }
    form.addVector("Pivot", positionFormat, bindPart(id, "Move pivot", &Part::pivotM, setPivot));
    if (part.joint.kind == JointKind::Yaw || part.joint.kind == JointKind::Pitch) {
        form.addNumbers("Limits", angleFormat,
                        {bindJointLimit(id, &Joint::minDeg), bindJointLimit(id, &Joint::maxDeg)});
    }
    form.addButtons({{"Drag pivot",
                      [&desk](Workbench&) {
                          desk.chooseTool(ToolKind::Pivot);
                          return Result<>();
                      }},
                     {"Reset pivot", resetPivot},
                     {"Mark all", markSelection}});
}

void fillLooseGeometry(Form& form, const Vehicle& vehicle, const Selection& selection) {
    const std::vector<MeshRef>& meshes = selection.meshes;
    if (selection.triangles) {
        form.addHeading(qt(counted(selection.triangles->size(), "triangle")));
    } else {
        form.addHeading(meshes.size() == 1 ? qt(fmt::format("Mesh: {:.32}", nodeLabel(*vehicle.model, meshes[0].node)))
                                           : QString("%1 meshes").arg(meshes.size()));
    }
    const auto partOfFirst = [selection](const Vehicle& now) {
        return selection.triangles ? now.trianglePart[selection.triangles->front()] : selection.meshes[0].part;
    };
    form.addNote("Make it a part of its own, as:");
    std::vector<std::pair<QString, std::function<Result<>(Workbench&)>>> roles;
    for (const Role role : {Role::Turret, Role::Gun, Role::Wheel, Role::Track, Role::Hull, Role::Ignored}) {
        roles.emplace_back(qt(capitalised(nameOf(role))),
                           [role](Workbench& bench) { return giveSelectionRole(bench, role); });
    }
    form.addButtons(roles);
    form.addChoice<PartId>("Or put it in", [](const Vehicle& now) { return partEntries(now); },
                           {"Move to part", partOfFirst, [selection](Vehicle& edited, PartId part) {
                                assignToPart(edited, part, selectedTriangles(edited, selection));
                                return Result<>();
                            }});
    form.addButtons({{"Mark all", markSelection}, {"Grow", growSelection}, {"Shrink", shrinkSelection}});
}

void fillPlate(Form& form, PlateId id) {
    const FieldsOf<Plate> plate{&Vehicle::plates, putPlate, id};
    form.addHeading("Plate");
    form.addText("Name", plate.bind("Rename plate", &Plate::name));
    form.addNumbers("Thickness", {"mm", limits::plateMm, 1, 2}, {plate.bind("Change thickness", &Plate::thicknessMm)});
    form.addDefinition("Material", plate.bind("Change material", &Plate::material));
    form.addEnum("Kind", plate.bind("Change plate kind", &Plate::kind));
    form.addReadout("Covers", [id](const Workbench& bench) {
        const Plate now = thingOrBlank(bench.vehicle().plates, id);
        const PlateMeasures& measures = bench.plateMeasures()[now.id];
        const Result<Material> material = Catalogue<Material>::load(now.material);
        return fmt::format(
            "{}, {} m²{}", counted(measures.triangles, "triangle"), formatNumber(measures.areaM2, 2),
            material ? fmt::format(", {} kg", withThousands(std::llround(plateMassKg(now, *material, measures)))) : "");
    });
}

void fillBox(Form& form, const Box& shown) {
    const FieldsOf<Box> box{&Vehicle::boxes, putBox, shown.id};
    form.addHeading(shown.kind == BoxKind::Track ? "Track box" : "Module box");
    form.addText("Name", box.bind("Rename box", &Box::name));
    form.addChoice(
        "Part", [](const Vehicle& vehicle) { return partEntries(vehicle); }, box.bind("Change parent", &Box::part));
    form.addNumbers("Thickness", {"mm", limits::boxMm, 1, 2}, {box.bind("Change thickness", &Box::thicknessMm)});
    form.addVector("Centre", positionFormat, box.bind("Move box", &Box::centreM));
    form.addVector("Size", {"m", {0.001, limits::lengthM.max}, 0.01, 3}, box.bind("Resize box", &Box::sizeM));
    form.addVector("Rotation", angleFormat, box.bind("Rotate box", &Box::rotationDeg));
}

} // namespace

void fillInspectorForm(Form& form, Desk& desk, const Selection& selection) {
    const Vehicle& vehicle = desk.bench()->vehicle();
    if (const Part* part = findById(vehicle.parts, selection.part)) {
        fillPart(form, desk, *part);
    } else if (const Box* box = findById(vehicle.boxes, selection.box)) {
        fillBox(form, *box);
    } else if (selection.plate) {
        fillPlate(form, selection.plate);
    } else if (selection.isLooseGeometry()) {
        fillLooseGeometry(form, vehicle, selection);
    } else {
        fillVehicle(form);
        form.addNote(mainTurret(vehicle) == nullptr ? "To rig it, select the turret or the gunand give it its role. If "
                                                      "it is all one mesh, select by island, box or lasso."
                                                    : "Select a part or a plate to change it.");
    }
}

} // namespace glacis
