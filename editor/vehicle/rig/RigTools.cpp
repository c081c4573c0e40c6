#include "editor/vehicle/rig/RigTools.h"

#include "editor/core/Names.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"

namespace glacis {
Result<> resetPivot(VehicleSession& session) {
    const PartId part = session.view.selection.part;
    return session.document.edit("Reset pivot", [part](Vehicle& vehicle) -> Result<> {
        GLACIS_CHECK(findPivot(vehicle, part));
        takeRestAnglesFromGun(vehicle, part);
        return {};
    });
}

Result<> giveSelectionRole(VehicleSession& session, Role role) {
    Selection& selection = session.view.selection;
    return session.document.edit(fmt::format("Make {}", nameOf(role)), [&](Vehicle& vehicle) -> Result<> {
        if (selection.isLooseGeometry()) {
            GLACIS_TRY(const PartId part, addPart(vehicle, freeName(vehicle.parts, capitalised(nameOf(role))), role,
                                                  selectedTriangles(vehicle, selection)));
            // The new part may have replaced the one that had the plain name, so try to take that name.
            renamePart(vehicle, part, capitalised(nameOf(role)));
            selection = {.part = part};
        } else {
            GLACIS_CHECK(setRole(vehicle, selection.part, role));
        }
        if (role == Role::Turret) {
            takeGunsAboard(vehicle, selection.part);
        }
        takeRestAnglesFromGun(vehicle, selection.part);
        return {};
    });
}

Result<> moveSelectionTo(VehicleSession& session, PartId part) {
    Selection& selection = session.view.selection;
    return session.document.edit(selection.isLooseGeometry() ? "Move to part" : "Change parent",
                                 [&](Vehicle& vehicle) -> Result<> {
                                     if (const Box* box = findById(vehicle.boxes, selection.box)) {
                                         Box moved = *box;
                                         moved.part = part;
                                         GLACIS_CHECK(putBox(vehicle, moved));
                                         return {};
                                     }
                                     if (!selection.isLooseGeometry()) {
                                         return hangPart(vehicle, selection.part, part);
                                     }
                                     assignToPart(vehicle, part, selectedTriangles(vehicle, selection));
                                     selection = {.part = part};
                                     return {};
                                 });
}

Result<> deleteSelection(VehicleSession& session, Mirroring mirroring) {
    const Selection selection = session.view.selection;
    if (selection.point) {
        return session.document.edit("Delete suspension point", [&](Vehicle& vehicle) {
            removeSuspensionPoint(vehicle, selection.point, mirroring);
            return Result<>();
        });
    }
    if (selection.part) {
        return session.document.edit("Delete part",
                                     [&](Vehicle& vehicle) { return removePart(vehicle, selection.part); });
    }
    return session.document.edit(selection.plate ? "Delete plate" : "Delete box", [&](Vehicle& vehicle) {
        if (selection.plate) {
            removePlate(vehicle, selection.plate);
            std::ranges::for_each(selection.morePlates, [&](PlateId plate) { removePlate(vehicle, plate); });
        } else {
            removeBox(vehicle, selection.box);
        }
        return Result<>();
    });
}

} // namespace glacis
