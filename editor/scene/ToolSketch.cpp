#include "editor/scene/ToolSketch.h"

#include "editor/scene/ShotSketch.h"
#include "editor/tools/FireTools.h"
#include "editor/tools/GizmoTools.h"
#include "editor/tools/RigTools.h"
#include "sim/ballistics/Explanation.h"

namespace glacis {
namespace {

constexpr std::array axisColours{hexColour(0xFF6B57), hexColour(0x8BE05A), hexColour(0x5AA9FF)};

Rgba colourOfHandle(GizmoHandle handle, std::optional<GizmoHandle> lit) {
    return lit == handle ? colours::path : axisColours[static_cast<std::size_t>(axisOf(handle))];
}

void sketchGizmo(const Sketcher& /*sketcher*/, std::monostate /*none*/, std::optional<GizmoHandle> /*lit*/) {}

void sketchGizmo(const Sketcher& sketcher, const RotateGizmo& gizmo, std::optional<GizmoHandle> lit) {
    for (const GizmoHandle axis : gizmoArrows) {
        sketcher.line(gizmo.ring(sketcher.camera(), axis), colourOfHandle(axis, lit), 2.5, Sketcher::Depth::OnTop);
    }
}

void sketchGizmo(const Sketcher& sketcher, const ResizeGizmo& gizmo, std::optional<GizmoHandle> lit) {
    for (const GizmoHandle face : gizmoFaces) {
        sketcher.line({gizmo.frame.point(gizmo.box.centreM), gizmo.knob(face)},
                      withAlpha(colourOfHandle(face, lit), 170), 1.2, Sketcher::Depth::OnTop);
        if (const std::optional<Vec2> at = sketcher.camera().project(gizmo.knob(face))) {
            sketcher.overlay().add(Overlay::Disc{*at, 6, colourOfHandle(face, lit), colours::backing});
        }
    }
}

void sketchGizmo(const Sketcher& sketcher, const MoveGizmo& gizmo, std::optional<GizmoHandle> lit) {
    const Camera& camera = sketcher.camera();
    for (const GizmoHandle arrow : gizmoArrows) {
        if (arrow == GizmoHandle::Y && !gizmo.hasUpArrow) {
            continue;
        }
        const auto axis = static_cast<std::size_t>(arrow);
        const Rgba colour = colourOfHandle(arrow, lit);
        const Vec3 tip = gizmo.tip(camera, arrow);
        sketcher.line({gizmo.origin(), glm::mix(gizmo.origin(), tip, 0.9)}, colour, 2.5, Sketcher::Depth::OnTop);
        sketcher.arrowHead(gizmo.origin(), tip, colour);
        if (const std::optional<Vec2> at = camera.project(glm::mix(gizmo.origin(), tip, 1.14))) {
            sketcher.overlay().add(
                Overlay::Label{.at = *at, .text = std::string(1, "XYZ"[axis]), .colour = colour, .bold = true});
        }
    }
    if (const std::optional<Vec2> at = camera.project(gizmo.origin())) {
        sketcher.overlay().add(
            Overlay::Disc{*at, 6, lit == GizmoHandle::Free ? colours::path : colours::text, colours::backing});
    }
}

void sketchGunMarker(const Sketcher& sketcher, const GunMarker& marker, bool lit) {
    const Vec3 position = marker.position();
    const Vec3 ringCentre(marker.centre.x, position.y, marker.centre.z);
    sketcher.circle(ringCentre, axisY, glm::distance(ringCentre, position), withAlpha(colours::accent, 200),
                    Sketcher::Depth::Tested);
    const std::optional<Vec2> at = sketcher.camera().project(position);
    if (!at) {
        return;
    }
    const Rgba colour = lit ? colours::path : colours::accent;
    const double barrelM = sketcher.camera().metresPerPixel(position) * 40;
    sketcher.line({position, position + marker.ray.direction * barrelM}, colour, 7, Sketcher::Depth::OnTop);
    sketcher.overlay().add(Overlay::Disc{*at, lit ? 14.0 : 12.0, colour, colours::backing});
    sketcher.overlay().add(Overlay::Disc{*at, 4, colours::backing});
    sketcher.overlay().add(Overlay::Label{.at = *at + Vec2(0, 20),
                                          .text = fmt::format("Gun at {}°", formatNumber(marker.azimuthDeg(), 0)),
                                          .anchor = {0.5, 0},
                                          .sizePx = 11,
                                          .boxed = true});
}

void sketchProbe(const Sketcher& sketcher, const ShotResult& shot, const Vec2& pixel) {
    const Layer* layer = decidingLayer(shot);
    const std::string text =
        layer == nullptr
            ? "No armour on this line"
            : fmt::format("{}\n{} · {}% to penetrate{}", layerSummary(*layer), capitalised(nameOf(shot.outcome)),
                          formatNumber(shot.chance * 100, 0), shot.leak ? " · leak" : "");
    sketcher.overlay().add(Overlay::Label{.at = pixel + Vec2(16, -14),
                                          .text = text,
                                          .colour = colours::of(shot.outcome),
                                          .anchor = {0, 1},
                                          .boxed = true});
}

} // namespace

void sketchMoveGizmo(const Sketcher& sketcher, const MoveGizmo& gizmo, std::optional<GizmoHandle> lit) {
    sketchGizmo(sketcher, gizmo, lit);
}

void sketchTool(const Sketcher& sketcher, const Workbench& bench, const ToolSettings& settings,
                const Feedback& feedback) {
    std::visit([&](const auto& gizmo) { sketchGizmo(sketcher, gizmo, feedback.handle); },
               gizmoOf(bench, settings.tool));
    if (!feedback.outlinePx.empty()) {
        sketcher.overlay().add(Overlay::Polygon{feedback.outlinePx, withAlpha(colours::accent, 40), colours::accent});
    }
    if (settings.tool == ToolKind::Gun) {
        sketchGunMarker(sketcher, gunMarkerOf(bench), feedback.onGunMarker);
    }
    if (settings.markShape() == MarkShape::Brush && feedback.hit) {
        sketcher.circle(feedback.hit->point, feedback.hit->normal, settings.brushRadiusM,
                        feedback.erases ? colours::error : colours::text, Sketcher::Depth::OnTop);
    }
    // Just after a shot the pointer is still on its marker, whose own label says the same.
    if (const SavedShot* current = bench.currentShot();
        feedback.wouldFire &&
        (current == nullptr || glm::distance(current->ray.direction, feedback.wouldFire->ray.direction) > 1e-9 ||
         glm::length(glm::cross(current->ray.origin - feedback.wouldFire->ray.origin, current->ray.direction)) >
             1e-6)) {
        sketchProbe(sketcher, feedback.wouldFire->result, feedback.pixel);
    }
}

std::string describeHover(const Vehicle& vehicle, const Feedback& feedback) {
    const Part* part = feedback.hit ? findById(vehicle.parts, feedback.hit->part) : nullptr;
    if (!feedback.hit || part == nullptr) {
        return {};
    }
    const Plate* plate = findById(vehicle.plates, vehicle.trianglePlate[feedback.hit->triangle]);
    const std::string armour = plate == nullptr
                                   ? "Unmarked"
                                   : fmt::format("{}: {} mm {}, {}", plate->name, formatNumber(plate->thicknessMm),
                                                 plate->material.label(), nameOf(plate->kind));
    return fmt::format("{} · {}, triangle {}{}", armour, part->name, feedback.hit->triangle,
                       feedback.hit->fromFront ? "" : ", from behind");
}

} // namespace glacis
