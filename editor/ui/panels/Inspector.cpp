#include "editor/ui/panels/Inspector.h"

#include "editor/ui/panels/InspectorForms.h"

namespace glacis {

bool Inspector::rowsChanged(const Workbench& bench) {
    // A part's role decides which rows it has.
    const Role role = thingOrBlank(bench.vehicle().parts, bench.view.selection.part).role;
    const bool roleChanged = std::exchange(shownRole_, role) != role;
    return std::exchange(shownSelection_, bench.view.selection) != bench.view.selection || roleChanged;
}

void Inspector::fill(Form& form, Desk& desk) {
    const Vehicle& vehicle = desk.bench()->vehicle();
    const Selection& selection = shownSelection_;
    if (const Part* part = findById(vehicle.parts, selection.part)) {
        fillPartForm(form, desk, *part);
    } else if (const glacis::Box* box = findById(vehicle.boxes, selection.box)) {
        fillBoxForm(form, *box);
    } else if (const SuspensionPoint* point = findById(vehicle.suspension, selection.point)) {
        fillPointForm(form, desk, point->id);
    } else if (selection.plate) {
        fillPlateForm(form, selection.plate);
    } else if (selection.isLooseGeometry()) {
        fillGeometryForm(form, desk, selection);
    } else {
        fillVehicleForm(form);
    }
}

} // namespace glacis
