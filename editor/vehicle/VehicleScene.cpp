#include "editor/vehicle/VehicleScene.h"

#include "editor/render/Hud.h"
#include "editor/vehicle/ToolOverlay.h"
#include "editor/vehicle/armour/ArmourOverlay.h"
#include "editor/vehicle/balance/MapPicture.h"
#include "editor/vehicle/boxes/FittingOverlay.h"
#include "editor/vehicle/leaks/LeakOverlay.h"
#include "editor/vehicle/shots/Replay.h"
#include "editor/vehicle/shots/ShotOverlay.h"
#include "sim/ballistics/Explanation.h"

namespace glacis {
namespace {

/// Above this count, triangles are smaller than pixels, and their edges would only darken the model.
constexpr std::size_t mostTrianglesWithEdges = 250'000;

/// Adds a notice of what is hidden from the view, so that the user does not think it lost.
void addViewNotice(Overlay& overlay, const VehicleSession& session) {
    std::vector<std::string_view> notices;
    if (!session.vehicle().armourNodes.empty() && session.view.shading == Shading::Armour) {
        notices.emplace_back("Showing the armour mesh");
    }
    if (session.view.hidden) {
        notices.emplace_back("Some is hidden: View, Show everything");
    }
    if (!notices.empty()) {
        overlay.add(Overlay::Label{.at = {10, 10},
                                   .text = fmt::to_string(fmt::join(notices, "\n")),
                                   .colour = colours::accent,
                                   .anchor = {0, 0},
                                   .sizePx = 11,
                                   .boxed = true});
    }
}

void previewMarks(ModelDrawing& model, const TriangleList& triangles) {
    for (const TriangleNumber number : triangles) {
        const std::uint32_t slot = model.order->slotOf[number];
        Tint tint = model.tints[slot];
        tint.flags |= Tint::previewed;
        model.tints.set(slot, tint);
    }
}

} // namespace

Scene vehicleScene(const VehicleSession& session, const ToolSettings& settings, const Feedback& feedback,
                   VehicleDrawing& drawing, const Findings& findings) {
    const ViewState& view = session.view;
    const Vehicle& vehicle = session.vehicle();
    const bool marking = settings.markShape().has_value();
    // A shot is solved in the modelled stance, and would not line up with a hull settled on its springs.
    const SavedShot* saved = session.showsStance() ? nullptr : session.currentShot();
    const Result<SolvedShot> shot =
        saved != nullptr ? session.solve(saved->ray, saved->firing) : fail("There is no shot");
    const Layer* deciding = shot ? decidingLayer(shot->result) : nullptr;

    // While marking, the struck plate is left as it is, so that a stroke does not change the whole picture.
    const TintStyle style{view.shading, view.selection,
                          deciding != nullptr && !marking && view.shading != Shading::Protection &&
                                  (view.shading != Shading::XRay || !shot->result.aftermath)
                              ? deciding->plate
                              : PlateId{},
                          session.hidden()};
    Scene scene{.models = {drawing.draw(vehicle, session.posed().transforms(), session.meshCache().textures, style)},
                .bounds = session.bounds(),
                .camera = view.camera};
    if (view.selection.part) {
        scene.bounds.add(session.partMeasures()[view.selection.part].boundsM.transformed(
            session.posed().transformOf(view.selection.part).matrix()));
    }
    scene.models[0].showsEdges = marking && vehicle.mesh().triangles.size() <= mostTrianglesWithEdges;
    previewMarks(scene.models[0], feedback.wouldMark);

    const OverlayBuilder builder(
        session.view.camera, [&session](const Vec3& point) { return session.canSee(point); }, scene.overlay);
    if (findings.map) {
        scene.overlay.add(Overlay::Picture{findings.map->image, Vec2(0), view.camera.viewportPx});
    }
    if (view.shading == Shading::Armour) {
        addThicknessOverlay(builder, session);
    }
    if (const std::optional<CutPlane> cut = session.cutPlane()) {
        scene.models[0].cut = *cut;
        addSectionOverlay(builder, session, *cut);
    }
    addBoxesOverlay(builder, session, shot ? &shot->result : nullptr);
    if (view.fixPreview) {
        addFixPreviewOverlay(builder, session, *view.fixPreview);
    }
    if (view.showsSuspension || view.selection.point) {
        addSuspensionOverlay(builder, session, feedback.point, settings.tool == ToolKind::Suspension || view.rests);
    }
    addJointOverlay(builder, session);
    const bool showsReplay = shot && !shot->result.layers.empty() && view.shading == Shading::XRay &&
                             (shot->result.aftermath || view.replay < 1);
    if (findings.leaks && view.showsLeaks && !showsReplay && view.shading != Shading::Textured &&
        view.shading != Shading::Parts) {
        addLeaksOverlay(builder, session, *findings.leaks);
    }
    addSpotOverlay(builder, view.spotM);
    // Seen through the hull, what happens inside takes the place of the marks on the plate.
    if (showsReplay) {
        addFlightOverlay(builder, shot->result, view.replay);
    } else if (shot) {
        addShotOverlay(builder, *shot, scene.bounds.radius() * 0.9);
    }
    if (view.shading == Shading::Armour) {
        addThicknessLegend(scene.overlay, view.camera.viewportPx);
    } else if (view.shading == Shading::Parts) {
        addRoleLegend(scene.overlay, view.camera.viewportPx);
    } else if (findings.map) {
        addMapLegendStrip(scene.overlay, view.camera.viewportPx, *findings.map);
    } else if (view.shading == Shading::Protection) {
        scene.overlay.add(Overlay::Label{.at = {10, view.camera.viewportPx.y - 10},
                                         .text = findings.whyNoMap,
                                         .colour = colours::error,
                                         .anchor = {0, 1},
                                         .boxed = true});
    }
    addViewNotice(scene.overlay, session);
    addViewCube(scene.overlay, view.camera, feedback.viewCubeSide);
    addToolOverlay(builder, session, settings, feedback);
    return scene;
}

} // namespace glacis
