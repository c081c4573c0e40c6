#include "editor/vehicle/boxes/BoxTools.h"

#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/interior/ModuleMeshes.h"

namespace glacis {
namespace {

/// Makes the edit, and selects and shows the box that it returns.
Result<> editBox(VehicleSession& session, std::string stepName, const std::function<Result<BoxId>(Vehicle&)>& edit) {
    return session.document.edit(std::move(stepName), [&](Vehicle& vehicle) -> Result<> {
        GLACIS_TRY(const BoxId box, edit(vehicle));
        session.view.selection = {.box = box};
        if (findById(vehicle.boxes, box)->kind == BoxKind::Module) {
            session.view.shading = Shading::XRay;
        } else {
            session.view.showsBoxes = true;
        }
        return {};
    });
}

} // namespace

Result<> addBox(VehicleSession& session, std::optional<ModuleType> module) {
    const Selection& selection = session.view.selection;
    // The hull is often selected by a stray click, and no module fills all of it.
    const bool fits = selection.isLooseGeometry() || (selection.part && selection.part != session.vehicle().root());
    const TriangleList triangles = fits ? selectedTriangles(session.vehicle(), selection) : TriangleList();
    return editBox(session, "Add box", [&](Vehicle& vehicle) {
        return triangles.empty() ? putBox(vehicle, likelyBox(vehicle, module))
                                 : fitBox(vehicle, likelyBox(vehicle, module), triangles);
    });
}

Result<> fitBoxToSelection(VehicleSession& session, BoxId box) {
    const TriangleList triangles = selectedTriangles(session.vehicle(), session.view.selection);
    return editBox(session, "Fit box", [&](Vehicle& vehicle) -> Result<BoxId> {
        const Box* fitted = findById(vehicle.boxes, box);
        return fitted != nullptr ? fitBox(vehicle, *fitted, triangles) : fail("That box is no longer there");
    });
}

Result<> addMeshModule(VehicleSession& session, ModuleType module) {
    const TriangleList triangles = selectedTriangles(session.vehicle(), session.view.selection);
    return editBox(session, "Add mesh module",
                   [&](Vehicle& vehicle) { return putMeshModule(vehicle, likelyBox(vehicle, module), triangles); });
}

Result<> mirrorSelectedBox(VehicleSession& session) {
    return editBox(session, "Mirror box",
                   [box = session.view.selection.box](Vehicle& vehicle) { return mirrorBox(vehicle, box); });
}

} // namespace glacis
