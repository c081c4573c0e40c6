#include "editor/scene/WorkbenchScene.h"

#include "editor/scene/Hud.h"
#include "editor/scene/ShotSketch.h"
#include "editor/scene/ToolSketch.h"
#include "sim/ballistics/Explanation.h"

namespace glacis {
namespace {

/// Past this, triangles are smaller than pixels, and their edges would only darken the model.
constexpr std::size_t mostTrianglesWithEdges = 250'000;

void sketchBoxes(const Sketcher& sketcher, const Workbench& bench, const Layer* deciding) {
    for (const Box& box : bench.vehicle().boxes) {
        const bool singledOut = box.id == bench.view.selection.box || (deciding != nullptr && deciding->box == box.id);
        if (bench.view.showsBoxes || singledOut) {
            sketcher.box(bench.posed().transformOf(box.part) * box.placement(), box.ownBounds(),
                         singledOut ? colours::accent : colours::of(box.kind), singledOut ? 2 : 1.2);
        }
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

Scene workbenchScene(const Workbench& bench, const ToolSettings& settings, const Feedback& feedback,
                     VehicleDrawing& drawing) {
    const ViewState& view = bench.view;
    const Vehicle& vehicle = bench.vehicle();
    const bool marking = settings.markShape().has_value();
    const SavedShot* saved = bench.currentShot();
    const Result<SolvedShot> shot =
        saved != nullptr ? bench.solve(saved->ray, saved->firing) : fail("There is no shot");
    const Layer* deciding = shot ? decidingLayer(shot->result) : nullptr;

    // While marking, the struck plate is left as it is, so that a stroke does not change the whole picture.
    const TintStyle style{view.shading, view.selection, deciding != nullptr && !marking ? deciding->plate : PlateId{}};
    Scene scene{.models = {drawing.draw(vehicle, bench.aids().textures, style)},
                .bounds = bench.bounds(),
                .camera = view.camera};
    if (view.selection.part) {
        scene.bounds.add(bench.partMeasures()[view.selection.part].boundsM.transformed(
            bench.posed().transformOf(view.selection.part).matrix()));
    }
    scene.models[0].showsEdges = marking && vehicle.mesh().triangles.size() <= mostTrianglesWithEdges;
    previewMarks(scene.models[0], feedback.wouldMark);

    const Sketcher sketcher(bench, scene.overlay);
    sketchBoxes(sketcher, bench, deciding);
    if (shot) {
        sketchShot(sketcher, *shot, scene.bounds.radius() * 0.9);
    }
    if (view.shading == Shading::Armour) {
        addThicknessLegend(scene.overlay, view.camera.viewportPx, ThicknessScale(vehicle.plates));
    } else if (view.shading == Shading::Parts) {
        addRoleLegend(scene.overlay, view.camera.viewportPx);
    }
    addViewCube(scene.overlay, view.camera, feedback.viewCubeSide);
    sketchTool(sketcher, bench, settings, feedback);
    return scene;
}

} // namespace glacis
