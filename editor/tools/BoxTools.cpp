#include "editor/tools/BoxTools.h"

#include "editor/edits/BoxEdits.h"

namespace glacis {
namespace {

/// Makes the edit, and selects and shows the box that it returns.
Result<> editBox(Workbench& bench, std::string stepName, const std::function<Result<BoxId>(Vehicle&)>& edit) {
    return bench.document.edit(std::move(stepName), [&](Vehicle& vehicle) -> Result<> {
        GLACIS_TRY(const BoxId box, edit(vehicle));
        bench.view.selection = {.box = box};
        if (findById(vehicle.boxes, box)->kind == BoxKind::Module) {
            bench.view.shading = Shading::XRay;
        } else {
            bench.view.showsBoxes = true;
        }
        return {};
    });
}

} // namespace

Result<> addBox(Workbench& bench, std::optional<ModuleType> module) {
    const Selection& selection = bench.view.selection;
    // The hull is often selected by a stray click, and no module fills all of it.
    const bool fits = selection.isLooseGeometry() || (selection.part && selection.part != bench.vehicle().root());
    const TriangleList triangles = fits ? selectedTriangles(bench.vehicle(), selection) : TriangleList();
    return editBox(bench, "Add box", [&](Vehicle& vehicle) {
        return triangles.empty() ? putBox(vehicle, likelyBox(vehicle, module))
                                 : fitBox(vehicle, likelyBox(vehicle, module), triangles);
    });
}

Result<> fitBoxToSelection(Workbench& bench, BoxId box) {
    const TriangleList triangles = selectedTriangles(bench.vehicle(), bench.view.selection);
    return editBox(bench, "Fit box", [&](Vehicle& vehicle) -> Result<BoxId> {
        const Box* fitted = findById(vehicle.boxes, box);
        return fitted != nullptr ? fitBox(vehicle, *fitted, triangles) : fail("That box is no longer there");
    });
}

Result<> mirrorSelectedBox(Workbench& bench) {
    return editBox(bench, "Mirror box",
                   [box = bench.view.selection.box](Vehicle& vehicle) { return mirrorBox(vehicle, box); });
}

} // namespace glacis
