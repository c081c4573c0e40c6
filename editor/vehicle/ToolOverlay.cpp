#include "editor/vehicle/ToolOverlay.h"

#include "editor/render/GizmoOverlay.h"
#include "editor/vehicle/rig/GizmoTools.h"
#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/shots/FireTools.h"
#include "editor/vehicle/shots/ShotOverlay.h"
#include "sim/ballistics/Explanation.h"
#include "sim/ballistics/Story.h"
#include "sim/format/Catalogue.h"

namespace glacis {
namespace {

void addGizmoOverlay(const OverlayBuilder& /*builder*/, std::monostate /*none*/, std::optional<GizmoHandle> /*lit*/) {}

void addGizmoOverlay(const OverlayBuilder& builder, const RotateGizmo& gizmo, std::optional<GizmoHandle> lit) {
    for (const GizmoHandle axis : gizmoArrows) {
        builder.line(gizmo.ring(builder.camera(), axis), colourOfHandle(axis, lit), 2.5, OverlayBuilder::Depth::OnTop);
    }
}

void addGizmoOverlay(const OverlayBuilder& builder, const ResizeGizmo& gizmo, std::optional<GizmoHandle> lit) {
    for (const GizmoHandle face : gizmoFaces) {
        builder.line({gizmo.frame.point(gizmo.box.centreM), gizmo.knob(face)},
                     withAlpha(colourOfHandle(face, lit), 170), 1.2, OverlayBuilder::Depth::OnTop);
        if (const std::optional<Vec2> at = builder.camera().project(gizmo.knob(face))) {
            builder.overlay().add(Overlay::Disc{*at, 6, colourOfHandle(face, lit), colours::backing});
        }
    }
}

void addGunMarkerOverlay(const OverlayBuilder& builder, const GunMarker& marker, bool lit) {
    const Vec3 position = marker.position();
    const Vec3 ringCentre(marker.centre.x, position.y, marker.centre.z);
    builder.circle(ringCentre, axisY, glm::distance(ringCentre, position), withAlpha(colours::accent, 200),
                   OverlayBuilder::Depth::Tested);
    const std::optional<Vec2> at = builder.camera().project(position);
    if (!at) {
        return;
    }
    const Rgba colour = lit ? colours::path : colours::accent;
    const double barrelM = builder.camera().metresPerPixel(position) * 40;
    builder.line({position, position + marker.ray.direction * barrelM}, colour, 7, OverlayBuilder::Depth::OnTop);
    builder.overlay().add(Overlay::Disc{*at, lit ? 14.0 : 12.0, colour, colours::backing});
    builder.overlay().add(Overlay::Disc{*at, 4, colours::backing});
    builder.overlay().add(Overlay::Label{.at = *at + Vec2(0, 20),
                                         .text = fmt::format("Gun at {}°", formatNumber(marker.azimuthDeg(), 0)),
                                         .anchor = {0.5, 0},
                                         .sizePx = 11,
                                         .boxed = true});
}

void addProbeOverlay(const OverlayBuilder& builder, const ShotResult& shot, const Vec2& pixel) {
    const Layer* layer = decidingLayer(shot);
    const std::string text =
        layer == nullptr ? "No armour on this line"
                         : fmt::format("{}\n{} · {}% to penetrate{}{}", layerSummary(*layer),
                                       capitalised(nameOf(shot.outcome)), formatNumber(shot.chance * 100, 0),
                                       shot.leak ? " · leak" : "", shot.aftermath ? '\n' + titleOf(shot.kill()) : "");
    builder.overlay().add(Overlay::Label{.at = pixel + Vec2(16, -14),
                                         .text = text,
                                         .colour = colours::of(shot.outcome),
                                         .anchor = {0, 1},
                                         .boxed = true});
}

} // namespace

void addToolOverlay(const OverlayBuilder& builder, const VehicleSession& session, const ToolSettings& settings,
                    const Feedback& feedback) {
    std::visit([&](const auto& gizmo) { addGizmoOverlay(builder, gizmo, feedback.handle); },
               gizmoOf(session, settings.tool));
    if (!feedback.outlinePx.empty()) {
        builder.overlay().add(Overlay::Polygon{feedback.outlinePx, withAlpha(colours::accent, 40), colours::accent});
    }
    if (settings.tool == ToolKind::Gun) {
        addGunMarkerOverlay(builder, gunMarkerOf(session), feedback.onGunMarker);
    }
    if ((settings.markShape() == MarkShape::Brush || settings.paintsThickness()) && feedback.hit) {
        builder.circle(feedback.hit->point, feedback.hit->normal, settings.brushRadiusM,
                       feedback.erases ? colours::error : colours::text, OverlayBuilder::Depth::OnTop);
    }
    // Just after a shot the pointer is still on its marker, whose own label says the same.
    if (const SavedShot* current = session.currentShot();
        feedback.wouldFire &&
        (current == nullptr || glm::distance(current->ray.direction, feedback.wouldFire->ray.direction) > 1e-9 ||
         glm::length(glm::cross(current->ray.origin - feedback.wouldFire->ray.origin, current->ray.direction)) >
             1e-6)) {
        addProbeOverlay(builder, feedback.wouldFire->result, feedback.pixel);
    }
}

std::string describeHover(const VehicleSession& session, const Feedback& feedback) {
    const Vehicle& vehicle = session.vehicle();
    const Part* part = feedback.hit ? findById(vehicle.parts, feedback.hit->part) : nullptr;
    if (!feedback.hit || part == nullptr) {
        return {};
    }
    const Plate* plate = findById(vehicle.plates, vehicle.trianglePlate[feedback.hit->triangle]);
    const std::string armour =
        plate == nullptr ? "Unmarked"
                         : fmt::format("{}: {} mm {}, {}", plate->name,
                                       formatNumber(plate->thicknessAtMm(
                                           session.posed().transformOf(part->id).inverse().point(feedback.hit->point))),
                                       titleOf(plate->material), nameOf(plate->kind));
    return fmt::format("{} · {}, triangle {}{}", armour, part->name, feedback.hit->triangle,
                       feedback.hit->fromFront ? "" : ", from behind");
}

} // namespace glacis
