#include "editor/vehicle/ui/panels/Inspector.h"

#include "editor/vehicle/ui/panels/InspectorForms.h"

namespace glacis {

bool Inspector::rowsChanged(const VehicleSession& session) {
    // A part's role, and a module's type, decide which rows it has.
    const Role role = thingOrBlank(session.vehicle().parts, session.view.selection.part).role;
    const std::pair kind(role, thingOrBlank(session.vehicle().boxes, session.view.selection.box).module);
    const bool kindChanged = std::exchange(shownKind_, kind) != kind;
    return std::exchange(shownSelection_, session.view.selection) != session.view.selection || kindChanged;
}

void Inspector::fill(Form& form, VehicleWorkspace& workspace) {
    const Vehicle& vehicle = workspace.session()->vehicle();
    const Selection& selection = shownSelection_;
    if (const Part* part = findById(vehicle.parts, selection.part)) {
        fillPartForm(form, workspace, *part);
    } else if (const glacis::Box* box = findById(vehicle.boxes, selection.box)) {
        fillBoxForm(form, workspace, *box);
    } else if (const SuspensionPoint* point = findById(vehicle.suspension, selection.point)) {
        fillPointForm(form, workspace, point->id);
    } else if (!selection.morePlates.empty()) {
        fillPlatesForm(form, selection);
    } else if (selection.plate) {
        fillPlateForm(form, selection.plate);
    } else if (selection.isLooseGeometry()) {
        fillGeometryForm(form, workspace, selection);
    } else {
        fillVehicleForm(form, workspace);
    }
}

} // namespace glacis
