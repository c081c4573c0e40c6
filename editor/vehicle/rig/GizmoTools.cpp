#include "editor/vehicle/rig/GizmoTools.h"

#include "editor/vehicle/boxes/BoxEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/Picking.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"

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

class GizmoDrag : public EditGesture<VehicleSession> {
public:
    GizmoDrag(VehicleSession& session, const ToolSettings& settings, GizmoHandle handle, const Vec2& fromPx)
        : EditGesture(session, gizmoStepName(session.view.selection, settings.tool)),
          selection_(session.view.selection), gizmo_(gizmoOf(session, settings.tool)), handle_(handle), fromPx_(fromPx),
          mirroring_(settings.pointMirroring) {}

    void update(const Pointer& pointer) override {
        const Camera& camera = session().view.camera;
        // Each step starts from the state at the press, so that the mirror twin is looked up at its original position.
        session().document.dropDraft();
        session().document.draft([&](Vehicle& vehicle) -> Result<> {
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

Gizmo gizmoOf(const VehicleSession& session, ToolKind tool) {
    const Vehicle& vehicle = session.vehicle();
    const Selection& selection = session.view.selection;
    if (const Box* box = findById(vehicle.boxes, selection.box)) {
        const Transform& frame = session.posed().transformOf(box->part);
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
               ? Gizmo(MoveGizmo{session.posed().transformOf(part->parent), part->pivotM})
               : Gizmo();
}

void hoverGizmo(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    context.feedback.handle =
        gizmoHandleAt(gizmoOf(session, context.settings.tool), session.view.camera, pointer.pixel);
}

std::unique_ptr<Gesture> pressGizmo(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    const std::optional<GizmoHandle> handle =
        gizmoHandleAt(gizmoOf(session, context.settings.tool), session.view.camera, pointer.pixel);
    return handle ? std::make_unique<GizmoDrag>(session, context.settings, *handle, pointer.pixel) : nullptr;
}

void clickGizmoSubject(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    if (context.settings.tool != ToolKind::Move) {
        session.view.selection = {.box = boxAt(session, pointer.pixel, BoxPicking::Anywhere)};
    } else if (const Selection fitting = fittingAt(session, pointer.pixel); fitting != Selection{}) {
        session.view.selection = fitting;
    } else {
        session.view.selection = {.part = session.hitAt(pointer.pixel).value_or(SurfaceHit{}).part};
    }
}

} // namespace glacis
