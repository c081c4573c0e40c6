#include "editor/tools/GizmoTools.h"

#include "editor/edits/BoxEdits.h"
#include "editor/edits/PartEdits.h"
#include "editor/edits/SuspensionEdits.h"
#include "editor/view/Picking.h"

namespace glacis {
namespace {

std::optional<GizmoHandle> gizmoHandleAt(const Gizmo& gizmo, const Camera& camera, const Vec2& pixel) {
    return std::visit(
        [&]<typename Kind>(const Kind& own) -> std::optional<GizmoHandle> {
            if constexpr (std::is_same_v<Kind, std::monostate>) {
                return std::nullopt;
            } else {
                return own.handleAt(camera, pixel);
            }
        },
        gizmo);
}

std::string gizmoStepName(const Selection& selection, ToolKind tool) {
    return fmt::format("{} {}", toolOf(tool).name,
                       selection.box     ? "box"
                       : selection.point ? "suspension point"
                                         : "pivot");
}

class GizmoDrag : public EditGesture {
public:
    GizmoDrag(Workbench& bench, const ToolSettings& settings, GizmoHandle handle, const Vec2& fromPx)
        : EditGesture(bench, gizmoStepName(bench.view.selection, settings.tool)), selection_(bench.view.selection),
          gizmo_(gizmoOf(bench, settings.tool)), handle_(handle), fromPx_(fromPx), mirroring_(settings.pointMirroring) {
    }

    void update(const Pointer& pointer) override {
        const Camera& camera = bench().view.camera;
        // Each step starts from the press, so that a twin is looked for where it was.
        bench().document.dropDraft();
        bench().document.draft([&](Vehicle& vehicle) -> Result<> {
            if (const auto* rotate = std::get_if<RotateGizmo>(&gizmo_)) {
                GLACIS_CHECK(putBox(vehicle, rotate->dragged(camera, handle_, fromPx_, pointer.pixel, pointer.ctrl)));
            } else if (const auto* resize = std::get_if<ResizeGizmo>(&gizmo_)) {
                GLACIS_CHECK(putBox(
                    vehicle, resize->dragged(camera, handle_, fromPx_, pointer.pixel, pointer.ctrl, pointer.shift)));
            } else {
                return moveTo(vehicle, std::get<MoveGizmo>(gizmo_).dragged(camera, handle_, fromPx_, pointer.pixel,
                                                                           pointer.ctrl));
            }
            return {};
        });
    }

private:
    Result<> moveTo(Vehicle& vehicle, const Vec3& placeM) const {
        if (const Box* box = findById(vehicle.boxes, selection_.box)) {
            Box moved = *box;
            moved.centreM = placeM;
            return putBox(vehicle, moved).map([](BoxId) {});
        }
        if (const SuspensionPoint* point = findById(vehicle.suspension, selection_.point)) {
            SuspensionPoint moved = *point;
            moved.positionM = placeM;
            return putSuspensionPoint(vehicle, moved, mirroring_).map([](SuspensionId) {});
        }
        return setPivot(vehicle, selection_.part, placeM);
    }

    Selection selection_;
    Gizmo gizmo_;
    GizmoHandle handle_;
    Vec2 fromPx_;
    Mirroring mirroring_;
};

} // namespace

Gizmo gizmoOf(const Workbench& bench, ToolKind tool) {
    const Vehicle& vehicle = bench.vehicle();
    const Selection& selection = bench.view.selection;
    if (const Box* box = findById(vehicle.boxes, selection.box)) {
        const Transform& frame = bench.posed().transformOf(box->part);
        if (tool == ToolKind::Rotate) {
            return RotateGizmo{frame, *box};
        }
        if (tool == ToolKind::Resize) {
            return ResizeGizmo{frame, *box};
        }
        return tool == ToolKind::Move ? Gizmo(MoveGizmo{frame, box->centreM}) : Gizmo();
    }
    if (const SuspensionPoint* point = findById(vehicle.suspension, selection.point);
        point != nullptr && tool == ToolKind::Move) {
        return MoveGizmo{{}, point->positionM};
    }
    const Part* part = findById(vehicle.parts, selection.part);
    return part != nullptr && tool == ToolKind::Move
               ? Gizmo(MoveGizmo{bench.posed().transformOf(part->parent), part->pivotM})
               : Gizmo();
}

void hoverGizmo(const Workbench& bench, const ToolSettings& settings, const Pointer& pointer, Feedback& feedback) {
    feedback.handle = gizmoHandleAt(gizmoOf(bench, settings.tool), bench.view.camera, pointer.pixel);
}

std::unique_ptr<Gesture> pressGizmo(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    const std::optional<GizmoHandle> handle =
        gizmoHandleAt(gizmoOf(bench, settings.tool), bench.view.camera, pointer.pixel);
    return handle ? std::make_unique<GizmoDrag>(bench, settings, *handle, pointer.pixel) : nullptr;
}

void clickGizmoSubject(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    if (settings.tool != ToolKind::Move) {
        bench.view.selection = {.box = boxAt(bench, pointer.pixel, BoxPicking::Anywhere)};
    } else if (const Selection fitting = fittingAt(bench, pointer.pixel); fitting != Selection{}) {
        bench.view.selection = fitting;
    } else {
        bench.view.selection = {.part = bench.hitAt(pointer.pixel).value_or(SurfaceHit{}).part};
    }
}

} // namespace glacis
