#include "editor/vehicle/ui/panels/Inspector.h"

#include "editor/vehicle/ui/panels/InspectorForms.h"

namespace glacis {

bool Inspector::rowsChanged(const VehicleSession& session) {
    // A part's role decides which rows it has.
    const Role role = thingOrBlank(session.vehicle().parts, session.view.selection.part).role;
    const bool roleChanged = std::exchange(shownRole_, role) != role;
    return std::exchange(shownSelection_, session.view.selection) != session.view.selection || roleChanged;
}

void Inspector::fill(Form& form, VehicleWorkspace& workspace) {
    const Vehicle& vehicle = workspace.session()->vehicle();
    const Selection& selection = shownSelection_;
    if (const Part* part = findById(vehicle.parts, selection.part)) {
        fillPartForm(form, workspace, *part);
    } else if (const glacis::Box* box = findById(vehicle.boxes, selection.box)) {
        fillBoxForm(form, *box);
    } else if (const SuspensionPoint* point = findById(vehicle.suspension, selection.point)) {
        fillPointForm(form, workspace, point->id);
    } else if (selection.plate) {
        fillPlateForm(form, selection.plate);
    } else if (selection.isLooseGeometry()) {
        fillGeometryForm(form, workspace, selection);
    } else {
        fillVehicleForm(form);
    }
}

} // namespace glacis
