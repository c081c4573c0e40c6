#include "editor/vehicle/suspension/SuspensionTools.h"

#include "editor/import/rig/Shape.h"
#include "editor/vehicle/selection/Picking.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"

namespace glacis {
namespace {

class PointDrag : public EditGesture<VehicleSession> {
public:
    PointDrag(VehicleSession& session, const SuspensionPoint& point, const Vec2& fromPx, Mirroring mirroring)
        : EditGesture(session, "Move suspension point"), point_(point), fromPx_(fromPx), mirroring_(mirroring) {}

    void update(const Pointer& pointer) override {
        const Camera& camera = session().view.camera;
        SuspensionPoint moved = point_;
        // Seen from ahead or from above, the side is edge on, and the point moves across the view instead.
        const Vec3 normal = std::abs(camera.forward().x) > 0.3 ? axisX : camera.forward();
        const Ray from = camera.rayThrough(fromPx_);
        const Ray to = camera.rayThrough(pointer.pixel);
        const std::optional<double> fromM = distanceToPlane(from, point_.positionM, normal);
        const std::optional<double> toM = distanceToPlane(to, point_.positionM, normal);
        if (fromM && toM && glm::distance(fromPx_, pointer.pixel) > 3) {
            Vec3 shiftM = to.at(*toM) - from.at(*fromM);
            shiftM.y = pointer.shift ? 0 : shiftM.y;
            moved.positionM = tidied(point_.positionM + (pointer.ctrl ? glm::round(shiftM * 10.0) / 10.0 : shiftM));
        }
        // Each step starts from the state at the press, so that the mirror twin is looked up at its original position.
        session().document.dropDraft();
        if (moved != point_) {
            session().document.draft([&](Vehicle& vehicle) {
                return putSuspensionPoint(vehicle, moved, mirroring_).map([](SuspensionId) {});
            });
        }
    }

private:
    SuspensionPoint point_;
    Vec2 fromPx_;
    Mirroring mirroring_;
};

SuspensionPoint pointForClick(const VehicleSession& session, const SurfaceHit& hit) {
    const Vehicle& vehicle = session.vehicle();
    if (const Part* part = findById(vehicle.parts, hit.part); part->role == Role::Wheel) {
        const Vec3 size = session.partMeasures()[part->id].boundsM.size();
        if (size.z < size.y * 1.3 && size.x < session.bounds().size().x / 2) {
            return likelySuspensionPoint(vehicle, part->pivotM, tidied(size / 2.0).y);
        }
    }
    const MeshTopology& topology = *session.meshCache().topology;
    const rig::Shape shape(*vehicle.model, nullptr, Mat3(1), {trianglesWhere(vehicle, [&](TriangleNumber number) {
        return topology.islandOf(number) == topology.islandOf(hit.triangle);
    })});
    const double usualM = vehicle.suspension.empty() ? chassisBounds(vehicle, session.partMeasures()).size().z * 0.06
                                                     : vehicle.suspension.front().radiusM;
    const std::optional<double> radiusM = rig::discRadius(shape, shape.islands()[0], 0);
    const bool isWheel = radiusM && Range{0.4, 3}.contains(*radiusM / usualM) && shape.bounds().size().x < *radiusM * 4;
    const Vec3 modelled = session.posed().transformOf(hit.part).inverse().point(hit.point);
    return likelySuspensionPoint(vehicle, tidied(isWheel ? shape.bounds().centre() : modelled),
                                 std::max(tidied(Vec3(isWheel ? *radiusM : usualM)).x, 0.001));
}

} // namespace

void hoverSuspension(VehicleToolContext& context, const Pointer& pointer) {
    context.feedback.point = suspensionPointAt(context.session, pointer.pixel);
}

std::unique_ptr<Gesture> pressSuspension(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    const SuspensionPoint* point = findById(session.vehicle().suspension, suspensionPointAt(session, pointer.pixel));
    if (point == nullptr) {
        return nullptr;
    }
    session.view.selection = {.point = point->id};
    return std::make_unique<PointDrag>(session, *point, pointer.pixel, context.settings.pointMirroring);
}

void clickAddSuspension(VehicleToolContext& context, const Pointer& pointer) {
    VehicleSession& session = context.session;
    const std::optional<SurfaceHit> hit = session.hitAt(pointer.pixel);
    session.view.selection = {};
    if (!hit) {
        return;
    }
    const SuspensionPoint point = pointForClick(session, *hit);
    for (const SuspensionPoint& other : session.vehicle().suspension) {
        if (glm::distance(other.positionM, point.positionM) < point.radiusM * 0.3) {
            session.view.selection = {.point = other.id};
            return;
        }
    }
    session.document.edit("Add suspension point", [&](Vehicle& vehicle) -> Result<> {
        GLACIS_TRY(session.view.selection.point, putSuspensionPoint(vehicle, point, context.settings.pointMirroring));
        return {};
    });
}

} // namespace glacis
