#include "editor/tools/SuspensionTools.h"

#include "editor/edits/SuspensionEdits.h"
#include "editor/edits/TriangleQueries.h"
#include "editor/import/rig/Shape.h"
#include "editor/view/Picking.h"

namespace glacis {
namespace {

class PointDrag : public EditGesture {
public:
    PointDrag(Workbench& bench, const SuspensionPoint& point, const Vec2& fromPx, Mirroring mirroring)
        : EditGesture(bench, "Move suspension point"), point_(point), fromPx_(fromPx), mirroring_(mirroring) {}

    void update(const Pointer& pointer) override {
        const Camera& camera = bench().view.camera;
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
        // Each step starts from the press, so that a twin is looked for where it was.
        bench().document.dropDraft();
        if (moved != point_) {
            bench().document.draft([&](Vehicle& vehicle) {
                return putSuspensionPoint(vehicle, moved, mirroring_).map([](SuspensionId) {});
            });
        }
    }

private:
    SuspensionPoint point_;
    Vec2 fromPx_;
    Mirroring mirroring_;
};

SuspensionPoint pointForClick(const Workbench& bench, const SurfaceHit& hit) {
    const Vehicle& vehicle = bench.vehicle();
    if (const Part* part = findById(vehicle.parts, hit.part); part->role == Role::Wheel) {
        const Vec3 size = bench.partMeasures()[part->id].boundsM.size();
        if (size.z < size.y * 1.3 && size.x < bench.bounds().size().x / 2) {
            return likelySuspensionPoint(vehicle, part->pivotM, tidied(size / 2.0).y);
        }
    }
    const MeshTopology& topology = *bench.aids().topology;
    const rig::Shape shape(*vehicle.model, nullptr, Mat3(1), {trianglesWhere(vehicle, [&](TriangleNumber number) {
        return topology.islandOf(number) == topology.islandOf(hit.triangle);
    })});
    const double usualM = vehicle.suspension.empty() ? chassisBounds(vehicle, bench.partMeasures()).size().z * 0.06
                                                     : vehicle.suspension.front().radiusM;
    const std::optional<double> radiusM = rig::discRadius(shape, shape.islands()[0], 0);
    const bool isWheel = radiusM && Range{0.4, 3}.contains(*radiusM / usualM) && shape.bounds().size().x < *radiusM * 4;
    const Vec3 modelled = bench.posed().transformOf(hit.part).inverse().point(hit.point);
    return likelySuspensionPoint(vehicle, tidied(isWheel ? shape.bounds().centre() : modelled),
                                 std::max(tidied(Vec3(isWheel ? *radiusM : usualM)).x, 0.001));
}

} // namespace

void hoverSuspension(const Workbench& bench, const ToolSettings& /*settings*/, const Pointer& pointer,
                     Feedback& feedback) {
    feedback.point = suspensionPointAt(bench, pointer.pixel);
}

std::unique_ptr<Gesture> pressSuspension(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    const SuspensionPoint* point = findById(bench.vehicle().suspension, suspensionPointAt(bench, pointer.pixel));
    if (point == nullptr) {
        return nullptr;
    }
    bench.view.selection = {.point = point->id};
    return std::make_unique<PointDrag>(bench, *point, pointer.pixel, settings.pointMirroring);
}

void clickAddSuspension(Workbench& bench, const ToolSettings& settings, const Pointer& pointer) {
    const std::optional<SurfaceHit> hit = bench.hitAt(pointer.pixel);
    bench.view.selection = {};
    if (!hit) {
        return;
    }
    const SuspensionPoint point = pointForClick(bench, *hit);
    for (const SuspensionPoint& other : bench.vehicle().suspension) {
        if (glm::distance(other.positionM, point.positionM) < point.radiusM * 0.3) {
            bench.view.selection = {.point = other.id};
            return;
        }
    }
    bench.document.edit("Add suspension point", [&](Vehicle& vehicle) -> Result<> {
        GLACIS_TRY(bench.view.selection.point, putSuspensionPoint(vehicle, point, settings.pointMirroring));
        return {};
    });
}

} // namespace glacis
