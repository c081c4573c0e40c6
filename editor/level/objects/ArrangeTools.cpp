#include "editor/level/objects/LevelGizmo.h"

// The tools that select, move, turn and scale things.

namespace glacis {
namespace {

void combineSelection(LevelSelection& selection, const LevelSelection& picked, const Pointer& pointer) {
    if (pointer.ctrl) {
        const LevelSelection before = selection;
        selection.remove(picked);
        if (selection == before) {
            selection.add(picked);
        }
    } else if (pointer.shift) {
        selection.add(picked);
    } else {
        selection = picked;
    }
}

/// A click selects the thing under the pointer, and a drag selects everything in its box.
class BoxOfThings : public Gesture {
public:
    BoxOfThings(LevelToolContext& context, const Pointer& start, LevelSelection under)
        : context_(context), start_(start), endPx_(start.pixel), under_(std::move(under)) {}

    void update(const Pointer& pointer) override {
        endPx_ = pointer.pixel;
        context_.feedback.drag.outlinePx = {
            start_.pixel, {endPx_.x, start_.pixel.y}, endPx_, {start_.pixel.x, endPx_.y}};
    }
    void end() override {
        const bool isClick = glm::distance(start_.pixel, endPx_) <= clickSlackPx;
        combineSelection(context_.session.view.selection,
                         isClick ? under_ : context_.session.thingsWithin(start_.pixel, endPx_), start_);
    }
    void cancel() override {}

private:
    LevelToolContext& context_;
    Pointer start_;
    Vec2 endPx_;
    LevelSelection under_;
};

class HandleDrag : public LevelGesture {
public:
    HandleDrag(LevelToolContext& context, const LevelGizmo& gizmo, GizmoHandle handle, const Pointer& start)
        : LevelGesture(context, std::string(toolOf(gizmo.tool).name)), gizmo_(gizmo), handle_(handle),
          startPx_(start.pixel) {}

    void update(const Pointer& pointer) override {
        const Rearrangement change =
            gizmo_.dragged(session().view.camera, handle_, startPx_, pointer.pixel, pointer.ctrl);
        context().feedback.drag.label =
            gizmo_.tool == LevelToolKind::Move     ? formatNumber(glm::length(change.shiftM)) + " m"
            : gizmo_.tool == LevelToolKind::Rotate ? formatNumber(std::remainder(change.turnDeg, 360)) + "°"
                                                   : formatNumber(change.growth * 100) + "%";
        redraft([&](Level& level) { return rearrange(level, selectionBefore(), change); });
    }

private:
    LevelGizmo gizmo_;
    GizmoHandle handle_;
    Vec2 startPx_;
};

/// Slides the selection over the ground. One prop alone can be put on top of another.
class GroundDrag : public LevelGesture {
public:
    GroundDrag(LevelToolContext& context, const Pointer& start, const Vec3& grabbedM, LevelSelection under)
        : LevelGesture(context, "Move"), under_(std::move(under)), startPx_(start.pixel), grabbedM_(grabbedM),
          aboveM_(grabbedM.y - context.session.onGround(onMap(grabbedM)).y) {}

    void update(const Pointer& pointer) override {
        hasMoved_ = hasMoved_ || glm::distance(pointer.pixel, startPx_) > clickSlackPx;
        const Ray ray = session().view.camera.rayThrough(pointer.pixel);
        // The point that was grabbed stays as high over the ground as it was, and under the pointer.
        const std::optional<double> distanceM =
            distanceToGround(session().ground(), {ray.origin - axisY * aboveM_, ray.direction});
        if (!hasMoved_ || !distanceM) {
            return;
        }
        const Vec2 shiftM = onMap(ray.at(*distanceM) - grabbedM_);
        redraft([&](Level& level) -> Result<LevelSelection> {
            if (std::optional<LevelSelection> stacked = stackOnWhatIsUnder(level, ray, *distanceM)) {
                return *stacked;
            }
            return rearrange(level, selectionBefore(),
                             {.shiftM = atHeight(pointer.ctrl ? glm::round(shiftM) : shiftM, 0)});
        });
    }

    void end() override {
        LevelGesture::end();
        session().view.selection = hasMoved_ || under_.count() == 0 ? session().view.selection : under_;
    }

private:
    std::optional<LevelSelection> stackOnWhatIsUnder(Level& level, const Ray& ray, double reachM) const {
        const LevelSelection& moved = selectionBefore();
        const ObjectKind* kind =
            moved.count() == 1 && moved.objects ? findById(level.kinds, moved.objects->front().instance.kind) : nullptr;
        if (kind == nullptr || kind->isTree()) {
            return std::nullopt;
        }
        // A prop stacks only on one at least as large, so that a tower is not put on a barrel that it passes.
        const auto bears = [&](const ObjectKind& other) {
            return !other.isTree() && other.shape->boundsM.radius() >= kind->shape->boundsM.radius();
        };
        Level without = level;
        removeObjects(without, *moved.objects);
        const std::vector<ObjectHit> hits = objectsOnRay(without, without.terrain, ray, reachM + 100, bears);
        const Result<LevelObject> placed = hits.empty() ? fail("Nothing is there")
                                                        : placeObject(without, moved.objects->front().instance,
                                                                      ray.at(hits[0].distanceM), hits[0].object);
        if (!placed) {
            return std::nullopt;
        }
        level = std::move(without);
        LevelSelection selection;
        selection.setObjects({*placed});
        return selection;
    }

    LevelSelection under_;
    Vec2 startPx_;
    Vec3 grabbedM_;
    double aboveM_;
    bool hasMoved_ = false;
};

} // namespace

std::unique_ptr<Gesture> pressToSelect(LevelToolContext& context, const Pointer& pointer) {
    LevelSession& session = context.session;
    const LevelToolKind tool = context.settings.tool;
    const std::optional<LevelGizmo> gizmo = gizmoOf(session, tool);
    if (gizmo && context.feedback.handle == GizmoHandle::Free) {
        return std::make_unique<GroundDrag>(context, pointer, gizmo->originM, LevelSelection{});
    }
    if (gizmo && context.feedback.handle) {
        return std::make_unique<HandleDrag>(context, *gizmo, *context.feedback.handle, pointer);
    }
    if (context.feedback.isOnRoofHandle) {
        return pullBuildingUp(context, pointer);
    }
    if (context.feedback.point) {
        return dragPathPoint(context, pointer, *context.feedback.point);
    }
    const std::optional<LevelHit> hit = session.hitAt(pointer.pixel);
    const LevelSelection under = hit ? hit->thing : LevelSelection{};
    const bool isSelected = session.view.selection.contains(under);
    // In a wood every press hits a tree, so a selection box may start on an unselected one.
    const bool grabs =
        tool == LevelToolKind::Move ? isSelected || under.shapes.empty() : tool == LevelToolKind::Select && isSelected;
    if (under.count() > 0 && grabs && !pointer.shift && !pointer.ctrl) {
        session.view.selection = isSelected ? session.view.selection : under;
        return std::make_unique<GroundDrag>(context, pointer, hit->pointM, under);
    }
    return std::make_unique<BoxOfThings>(context, pointer, under);
}

} // namespace glacis
