#include "editor/vehicle/armour/MarkTools.h"
#include "editor/vehicle/boxes/BoxTools.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/rig/SpecEdits.h"
#include "editor/vehicle/selection/SelectTools.h"
#include "editor/vehicle/ui/panels/InspectorForms.h"
#include "editor/vehicle/ui/panels/SharedMenus.h"
#include "editor/workspace/PropertyRows.h"

namespace glacis {
namespace {

template <typename Value, typename Verb>
Binding<Value> bindPart(PartId id, std::string stepName, Value Part::* field, Verb verb) {
    return {std::move(stepName), [=](const Vehicle& vehicle) { return thingOrBlank(vehicle.parts, id).*field; },
            [=](Vehicle& vehicle, const Value& value) { return verb(vehicle, id, value); }};
}

Binding<double> bindJointLimit(PartId id, double Joint::* limit) {
    return {"Change joint limits", [=](const Vehicle& vehicle) { return thingOrBlank(vehicle.parts, id).joint.*limit; },
            [=](Vehicle& vehicle, double valueDeg) {
                Joint joint = thingOrBlank(vehicle.parts, id).joint;
                joint.*limit = valueDeg;
                return setJointLimits(vehicle, id, joint.minDeg, joint.maxDeg);
            }};
}

Form::Command marking(const VehicleWorkspace& workspace) {
    return {"Mark all",
            [&workspace](VehicleSession& session) { return markSelection(session, workspace.tools.markMirroring); }};
}

} // namespace

Choice<PartId>::Entries partEntries(const Vehicle& vehicle, PartId below) {
    Choice<PartId>::Entries entries;
    for (const Part& part : vehicle.parts) {
        if (!hangsFrom(vehicle, part.id, below)) {
            entries.emplace_back(part.id, qt(part.name));
        }
    }
    return entries;
}

void fillVehicleForm(Form& form, VehicleWorkspace& workspace) {
    form.addHeading("Vehicle");
    form.addText("Name", {"Rename vehicle", &Vehicle::name, renameVehicle});
    form.addReadout("Size", [](const VehicleSession& session) {
        const Vec3 size = boundsInUse(session.vehicle(), session.partMeasures()).size();
        return fmt::format("{:.2f} m long, {:.2f} wide, {:.2f} high", size.z, size.x, size.y);
    });
    form.addReadout("Triangles", [](const VehicleSession& session) {
        std::size_t marked = 0;
        for (const Plate& plate : session.vehicle().plates) {
            marked += session.plateMeasures()[plate.id].triangles;
        }
        return fmt::format("{}, of which {} are armour", withThousands(session.vehicle().mesh().triangles.size()),
                           withThousands(marked));
    });
    form.addReadout("Armour", [](const VehicleSession& session) {
        return describeAreaAndMass(session, session.vehicle().plates) +
               (session.vehicle().armourNodes.empty() ? "" : ", on its own mesh");
    });
    form.addReadout("Source", [](const VehicleSession& session) {
        std::vector<std::string> names;
        for (const Path& file : session.vehicle().source.files) {
            names.push_back(asUtf8(file.filename().string()));
        }
        return names.empty() ? "Built-in sample" : fmt::to_string(fmt::join(names, ", "));
    });
    form.addButtons({{"Lay out the interior", [&workspace](VehicleSession&) {
                          workspace.layOutInterior();
                          return Result<>();
                      }}});
    form.addNote("Select a part, a plate or a box to change it. To correct the rig, select the geometry, by mesh, "
                 "island, box or lasso, and give it its role.");
}

void fillPartForm(Form& form, VehicleWorkspace& workspace, const Part& part) {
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
    if (part.role == Role::Gun) {
        const auto muzzle = [id](const Vehicle& vehicle) {
            const Part gun = thingOrBlank(vehicle.parts, id);
            return gun.muzzleM.value_or(gun.pivotM);
        };
        form.addVector("Muzzle", positionFormat, {"Move muzzle", muzzle, [id](Vehicle& vehicle, const Vec3& muzzleM) {
                                                      return setMuzzle(vehicle, id, muzzleM);
                                                  }});
    }
    if (part.joint.kind == JointKind::Yaw || part.joint.kind == JointKind::Pitch) {
        form.addNumbers("Limits", angleFormat,
                        {bindJointLimit(id, &Joint::minDeg), bindJointLimit(id, &Joint::maxDeg)});
        form.addNumbers("Modelled at", angleFormat,
                        {{"Change rest angle",
                          [id](const Vehicle& vehicle) { return thingOrBlank(vehicle.parts, id).joint.restDeg; },
                          [id](Vehicle& vehicle, double restDeg) { return setRestAngle(vehicle, id, restDeg); }}});
    }
    const auto dragPivot = [&workspace](VehicleSession&) {
        workspace.chooseTool(ToolKind::Move);
        return Result<>();
    };
    form.addButtons({{"Drag pivot", dragPivot},
                     {"Reset pivot", resetPivot},
                     marking(workspace),
                     {"Hide", hideSelection},
                     {"Isolate", isolateSelection},
                     {"Box it", {}, fillBoxFittingMenu}});
    addPropertyRows(form, bindPart(id, "Change properties", &Part::properties, setPartProperties));
}

void fillGeometryForm(Form& form, VehicleWorkspace& workspace, const Selection& selection) {
    const std::vector<MeshRef>& meshes = selection.meshes;
    if (selection.triangles) {
        form.addHeading(qt(counted(selection.triangles->size(), "triangle")));
    } else {
        form.addHeading(
            meshes.size() == 1
                ? qt(fmt::format("Mesh: {:.32}", nodeLabel(*workspace.session()->vehicle().model, meshes[0].node)))
                : QString("%1 meshes").arg(meshes.size()));
    }
    form.addNote("Make it a part of its own, as:");
    std::vector<Form::Command> roles;
    for (const Role role : {Role::Turret, Role::Gun, Role::Wheel, Role::Track, Role::Hull, Role::Ignored}) {
        roles.push_back({qt(capitalised(nameOf(role))),
                         [role](VehicleSession& session) { return giveSelectionRole(session, role); }});
    }
    form.addButtons(roles);
    auto* parts = new Choice<PartId>([&workspace](PartId part) {
        workspace.act([part](VehicleSession& session) { return moveSelectionTo(session, part); });
    });
    parts->setPlaceholderText("A part that there is");
    form.addControl("Or put it in", parts,
                    [parts](const VehicleSession& session) { parts->offer(partEntries(session.vehicle()), {}); });
    form.addButtons({{"Grow", growSelection},
                     {"Shrink", shrinkSelection},
                     {"Both sides", mirrorSelection},
                     marking(workspace),
                     {"Hide", hideSelection},
                     {"Isolate", isolateSelection},
                     {"Box it", {}, fillBoxFittingMenu}});
}

} // namespace glacis
