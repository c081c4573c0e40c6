#include "editor/tools/RigTools.h"

#include "editor/edits/ArmourEdits.h"
#include "editor/edits/Names.h"
#include "editor/edits/PartEdits.h"

namespace glacis {
namespace {

class PivotDrag : public EditGesture {
public:
    PivotDrag(Workbench& bench, const MoveGizmo& gizmo, GizmoHandle handle, const Vec2& fromPx)
        : EditGesture(bench, "Move pivot"), part_(bench.view.selection.part), gizmo_(gizmo), handle_(handle),
          fromPx_(fromPx) {}

    void update(const Pointer& pointer) override {
        const Vec3 pivotM = gizmo_.dragged(bench().view.camera, handle_, fromPx_, pointer.pixel, pointer.ctrl);
        bench().document.draft([&](Vehicle& vehicle) { return setPivot(vehicle, part_, pivotM); });
    }

private:
    PartId part_;
    MoveGizmo gizmo_;
    GizmoHandle handle_;
    Vec2 fromPx_;
};

} // namespace

std::optional<MoveGizmo> pivotGizmo(const Workbench& bench) {
    const Part* part = findById(bench.vehicle().parts, bench.view.selection.part);
    if (part == nullptr) {
        return std::nullopt;
    }
    return MoveGizmo{bench.posed().transformOf(part->parent), part->pivotM};
}

void hoverPivot(const Workbench& bench, const ToolSettings& /*settings*/, const Pointer& pointer, Feedback& feedback) {
    if (const std::optional<MoveGizmo> gizmo = pivotGizmo(bench)) {
        feedback.handle = gizmo->handleAt(bench.view.camera, pointer.pixel);
    }
}

std::unique_ptr<Gesture> pressPivot(Workbench& bench, const ToolSettings& /*settings*/, const Pointer& pointer) {
    const std::optional<MoveGizmo> gizmo = pivotGizmo(bench);
    const std::optional<GizmoHandle> handle = gizmo ? gizmo->handleAt(bench.view.camera, pointer.pixel) : std::nullopt;
    return gizmo && handle ? std::make_unique<PivotDrag>(bench, *gizmo, *handle, pointer.pixel) : nullptr;
}

Result<> resetPivot(Workbench& bench) {
    const PartId part = bench.view.selection.part;
    return bench.document.edit("Reset pivot", [part](Vehicle& vehicle) {
        return part ? setPivot(vehicle, part, likelyPivot(vehicle, part)) : Result<>();
    });
}

Result<> giveSelectionRole(Workbench& bench, Role role) {
    Selection& selection = bench.view.selection;
    return bench.document.edit(fmt::format("Make {}", nameOf(role)), [&](Vehicle& vehicle) -> Result<> {
        if (!selection.isLooseGeometry()) {
            return setRole(vehicle, selection.part, role);
        }
        const std::string name = freeName(vehicle.parts, capitalised(nameOf(role)));
        GLACIS_TRY(const PartId part, addPart(vehicle, name, role, selectedTriangles(vehicle, selection)));
        selection = {.part = part};
        return {};
    });
}

Result<> moveSelectionTo(Workbench& bench, PartId part) {
    Selection& selection = bench.view.selection;
    return bench.document.edit(selection.isLooseGeometry() ? "Move to part" : "Change parent",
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

Result<> deleteSelection(Workbench& bench) {
    const Selection selection = bench.view.selection;
    if (selection.part) {
        return bench.document.edit("Delete part",
                                   [&](Vehicle& vehicle) { return removePart(vehicle, selection.part); });
    }
    return bench.document.edit(selection.plate ? "Delete plate" : "Delete box", [&](Vehicle& vehicle) {
        if (selection.plate) {
            removePlate(vehicle, selection.plate);
        } else {
            removeBox(vehicle, selection.box);
        }
        return Result<>();
    });
}

} // namespace glacis
