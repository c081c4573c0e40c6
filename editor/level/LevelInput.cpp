#include "editor/level/LevelInput.h"

#include "editor/core/ViewCube.h"
#include "editor/level/Minimap.h"
#include "editor/level/objects/LevelGizmo.h"

namespace glacis {
namespace {

class MinimapDrag : public Gesture {
public:
    MinimapDrag(LevelSession& session, const MinimapFrame& frame, const Pointer& start)
        : session_(session), frame_(frame), before_(session.view.camera) {
        MinimapDrag::update(start);
    }

    void update(const Pointer& pointer) override {
        session_.view.camera = session_.cameraOn(frame_.pointAt(pointer.pixel), before_.distanceM);
    }
    void cancel() override { session_.view.camera = before_; }

private:
    LevelSession& session_;
    MinimapFrame frame_;
    Camera before_;
};

} // namespace

std::unique_ptr<Gesture> LevelInput::pressTool(const Pointer& pointer) {
    if (const std::optional<MinimapFrame> frame = minimapFrame(context_.session);
        frame && frame->contains(pointer.pixel)) {
        return std::make_unique<MinimapDrag>(context_.session, *frame, pointer);
    }
    context_.settings.pressure = pointer.pressure;
    return ToolInput::pressTool(pointer);
}

void LevelInput::refreshFeedback() {
    const LevelSession& session = context_.session;
    LevelFeedback& feedback = context_.feedback;
    feedback = gesture() != nullptr ? LevelFeedback{.handle = feedback.handle, .drag = std::move(feedback.drag)}
                                    : LevelFeedback{};
    if (!lastPointer() || movesCamera()) {
        return;
    }
    const Vec2 pixel = feedback.pixel = lastPointer()->pixel;
    const LevelToolKind tool = context_.settings.tool;
    if (gesture() == nullptr) {
        feedback.viewCubeSide = viewCubeSideAt(camera(), pixel);
        if (const std::optional<MinimapFrame> frame = minimapFrame(session);
            feedback.viewCubeSide || (frame && frame->contains(pixel))) {
            return;
        }
        const std::optional<LevelGizmo> gizmo = gizmoOf(session, tool);
        feedback.handle = gizmo ? gizmo->handleAt(camera(), pixel) : std::nullopt;
        const bool editsPaths =
            context_.settings.selects() || context_.settings.drawsShapes() || tool == LevelToolKind::Waypoints;
        const std::optional<Vec3> roofM = editsPaths ? roofHandleOf(session) : std::nullopt;
        feedback.isOnRoofHandle = roofM && glm::distance(camera().project(*roofM).value_or(Vec2(infinity)), pixel) < 10;
        feedback.point = editsPaths ? pathPointAt(session, pixel) : std::nullopt;
    }
    feedback.inverts = lastPointer()->ctrl;
    feedback.groundM = session.groundUnder(pixel);
    if (const std::optional<Vec3> point = tool == LevelToolKind::Chunks ? session.mapPointUnder(pixel) : std::nullopt) {
        // Toward the horizon, a click would add ground that is miles from the rest.
        constexpr int reachChunks = 8;
        const GridPoint place = session.ground().chunkAt(onMap(*point));
        const GridRect& places = session.ground().chunks.bounds();
        feedback.place =
            places.empty() || places.grown(reachChunks).clamped(place) == place ? std::optional(place) : std::nullopt;
    }
}

void LevelInput::letGo() {
    LevelView& view = context_.session.view;
    view.selection = {};
    view.held.reset();
    view.rulerM.reset();
}

double LevelInput::flySpeedMps() const {
    const Vec3 eye = camera().eye();
    return 15 + std::abs(eye.y - context_.session.onGround(onMap(eye)).y);
}

/// The eye stays above the ground, and the camera turns about the ground that it looks at.
void LevelInput::settleCamera() {
    constexpr double clearanceM = 1.5;
    Camera& view = camera();
    const Terrain& ground = context_.session.ground();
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
