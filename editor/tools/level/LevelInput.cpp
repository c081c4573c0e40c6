#include "editor/tools/level/LevelInput.h"

#include "editor/tools/level/LevelGizmo.h"
#include "editor/view/ViewCube.h"
#include "editor/view/level/Minimap.h"

namespace glacis {
namespace {

class MinimapDrag : public Gesture {
public:
    MinimapDrag(LevelBench& bench, const MinimapFrame& frame, const Pointer& start)
        : bench_(bench), frame_(frame), before_(bench.view.camera) {
        MinimapDrag::update(start);
    }

    void update(const Pointer& pointer) override {
        bench_.view.camera = bench_.cameraOn(frame_.pointAt(pointer.pixel), before_.distanceM);
    }
    void cancel() override { bench_.view.camera = before_; }

private:
    LevelBench& bench_;
    MinimapFrame frame_;
    Camera before_;
};

} // namespace

const LevelTool& toolOf(LevelToolKind kind) {
    static const std::array<LevelTool, enumCount<LevelToolKind>> tools{{
        {"Select", "Click or drag a box: select · Shift: add · Ctrl: add or take away · Drag a selected thing: move it",
         pressToSelect},
        {"Move", "Drag an arrow or the thing itself: move · Ctrl: snap to a metre", pressToSelect},
        {"Rotate", "Drag the ring: turn · Ctrl: snap to 15°", pressToSelect},
        {"Scale", "Drag the knob: scale · Ctrl: snap to a tenth", pressToSelect},
        {"Chunks", "Click or drag empty cells: add · Chunks: select · Drag selected ones: move · with Ctrl: copy",
         pressOnChunks},
        {"Sculpt", "Drag: sculpt · Ctrl: invert, or pick the height · Shift: smooth · [ and ]: size", pressToSculpt},
        {"Paint", "Drag: paint the surface · Ctrl: paint grass · [ and ]: size", pressToPaint},
        {"Road",
         "Click: add a point, or start a side road · Shift+click: insert one · Ctrl+click: remove it · Esc: finish",
         pressOnPath},
        {"Place", "Click the ground or a prop: place one · Drag: turn it", pressToPlace},
        {"Scatter", "Drag: plant to the density · Ctrl: erase · [ and ]: size", pressToScatter},
        {"Fill an area", "Draw round an area: plant it", pressToFill},
        {"Erase", "Drag: erase trees and props · [ and ]: size", pressToScatter},
        {"Unit", "Click: place the chosen vehicle · Drag: turn it", pressForUnit},
        {"Waypoints", "Click a unit, then the ground: add a waypoint · Drag one: move it · Ctrl+click: remove it",
         pressOnPath},
        {"Marker", "Click: place a point · Drag: draw a zone", pressForMarker},
        {"Sight point", "Click or drag: where the gun looks from", pressForSight},
        {"Ruler", "Drag: measure the distance, the slope and the line of sight", pressForRuler},
    }};
    return tools[static_cast<std::size_t>(kind)];
}

std::unique_ptr<Gesture> LevelInput::pressTool(const Pointer& pointer) {
    if (const std::optional<MinimapFrame> frame = minimapFrame(hand_.bench); frame && frame->contains(pointer.pixel)) {
        return std::make_unique<MinimapDrag>(hand_.bench, *frame, pointer);
    }
    return hand_.feedback.viewCubeSide ? nullptr : toolOf(hand_.settings.tool).press(hand_, pointer);
}

void LevelInput::refreshFeedback() {
    const LevelBench& bench = hand_.bench;
    LevelFeedback& feedback = hand_.feedback;
    feedback = gesture() != nullptr ? LevelFeedback{.handle = feedback.handle, .drag = std::move(feedback.drag)}
                                    : LevelFeedback{};
    if (!lastPointer() || movesCamera()) {
        return;
    }
    const Vec2 pixel = feedback.pixel = lastPointer()->pixel;
    const LevelToolKind tool = hand_.settings.tool;
    if (gesture() == nullptr) {
        feedback.viewCubeSide = viewCubeSideAt(camera(), pixel);
        if (const std::optional<MinimapFrame> frame = minimapFrame(bench);
            feedback.viewCubeSide || (frame && frame->contains(pixel))) {
            return;
        }
        const std::optional<LevelGizmo> gizmo = gizmoOf(bench, tool);
        feedback.handle = gizmo ? gizmo->handleAt(camera(), pixel) : std::nullopt;
        const bool editsPaths =
            hand_.settings.selects() || tool == LevelToolKind::Road || tool == LevelToolKind::Waypoints;
        feedback.point = editsPaths ? pathPointAt(bench, pixel) : std::nullopt;
    }
    feedback.inverts = lastPointer()->ctrl;
    feedback.groundM = bench.groundUnder(pixel);
    if (const std::optional<Vec3> point = tool == LevelToolKind::Chunks ? bench.mapPointUnder(pixel) : std::nullopt) {
        // Toward the horizon, a click would add ground that is miles from the rest.
        constexpr int reachChunks = 8;
        const GridPoint place = bench.ground().chunkAt(onMap(*point));
        const GridRect& places = bench.ground().chunks.bounds();
        feedback.place =
            places.empty() || places.grown(reachChunks).clamped(place) == place ? std::optional(place) : std::nullopt;
    }
}

void LevelInput::letGo() {
    LevelView& view = hand_.bench.view;
    view.selection = {};
    view.held.reset();
    view.rulerM.reset();
}

double LevelInput::flySpeedMps() const {
    const Vec3 eye = camera().eye();
    return 15 + std::abs(eye.y - hand_.bench.onGround(onMap(eye)).y);
}

/// The eye stays above the ground, and the camera turns about the ground that it looks at.
void LevelInput::settleCamera() {
    constexpr double clearanceM = 1.5;
    Camera& view = camera();
    const Terrain& ground = hand_.bench.ground();
    if (view.orthographic) {
        return;
    }
    view.target.y += std::max(heightAt(ground, onMap(view.eye())).value_or(-infinity) + clearanceM - view.eye().y, 0.0);
    // During an orbit the centre must stay where it is.
    if (const std::optional<double> distanceM =
            movesCamera() ? std::nullopt : distanceToGround(ground, {view.eye(), view.forward()});
        distanceM && *distanceM > clearanceM) {
        view.target = view.eye() + view.forward() * *distanceM;
        view.distanceM = *distanceM;
    }
}

} // namespace glacis
