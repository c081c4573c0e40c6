#pragma once

#include "editor/vehicle/ui/panels/VehicleForm.h"

namespace glacis {

void fillVehicleForm(Form& form, VehicleWorkspace& workspace);
void fillWeaponForm(Form& form, VehicleWorkspace& workspace);
void fillPartForm(Form& form, VehicleWorkspace& workspace, const Part& part);
void fillGeometryForm(Form& form, VehicleWorkspace& workspace, const Selection& selection);
void fillPlateForm(Form& form, PlateId id);
/// For several plates at once.
void fillPlatesForm(Form& form, const Selection& selection);
void fillBoxForm(Form& form, VehicleWorkspace& workspace, const Box& shown);
void fillPointForm(Form& form, VehicleWorkspace& workspace, SuspensionId id);

/// "4.2 m², 1,650 kg".
std::string describeAreaAndMass(const VehicleSession& session, std::span<const Plate> plates);

/// Every part but `below` and those that hang from it.
Choice<PartId>::Entries partEntries(const Vehicle& vehicle, PartId below = {});

/// A copy of the thing, or a blank one while a form outlives it.
template <typename Thing>
Thing thingOrBlank(const std::vector<Thing>& things, Id<Thing> id) {
    const Thing* thing = findById(things, id);
    return thing != nullptr ? *thing : Thing{};
}

} // namespace glacis
