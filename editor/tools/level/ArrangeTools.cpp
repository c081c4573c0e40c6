#include "editor/tools/level/LevelGizmo.h"

// Selecting things, and moving, turning and scaling them.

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

/// A click picks what is under it, and a drag whatever stands in its box.
class BoxOfThings : public Gesture {
public:
    BoxOfThings(LevelHand& hand, const Pointer& start, LevelSelection under)
        : hand_(hand), start_(start), endPx_(start.pixel), under_(std::move(under)) {}

    void update(const Pointer& pointer) override {
        endPx_ = pointer.pixel;
        hand_.feedback.drag.outlinePx = {start_.pixel, {endPx_.x, start_.pixel.y}, endPx_, {start_.pixel.x, endPx_.y}};
    }
    void end() override {
        const bool isClick = glm::distance(start_.pixel, endPx_) <= clickSlackPx;
        combineSelection(hand_.bench.view.selection, isClick ? under_ : hand_.bench.thingsWithin(start_.pixel, endPx_),
                         start_);
    }
    void cancel() override {}

private:
    LevelHand& hand_;
    Pointer start_;
    Vec2 endPx_;
    LevelSelection under_;
};

class HandleDrag : public LevelGesture {
public:
    HandleDrag(LevelHand& hand, const LevelGizmo& gizmo, GizmoHandle handle, const Pointer& start)
        : LevelGesture(hand, std::string(toolOf(gizmo.tool).name)), gizmo_(gizmo), handle_(handle),
          startPx_(start.pixel) {}

    void update(const Pointer& pointer) override {
        const Rearrangement change =
            gizmo_.dragged(bench().view.camera, handle_, startPx_, pointer.pixel, pointer.ctrl);
        hand().feedback.drag.label =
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
    GroundDrag(LevelHand& hand, const Pointer& start, const Vec3& grabbedM, LevelSelection under)
        : LevelGesture(hand, "Move"), under_(std::move(under)), startPx_(start.pixel), grabbedM_(grabbedM),
          aboveM_(grabbedM.y - hand.bench.onGround(onMap(grabbedM)).y) {}

    void update(const Pointer& pointer) override {
        hasMoved_ = hasMoved_ || glm::distance(pointer.pixel, startPx_) > clickSlackPx;
        const Ray ray = bench().view.camera.rayThrough(pointer.pixel);
        // The point that was grabbed stays as high over the ground as it was, and under the pointer.
        const std::optional<double> distanceM =
            distanceToGround(bench().ground(), {ray.origin - axisY * aboveM_, ray.direction});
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
        bench().view.selection = hasMoved_ || under_.count() == 0 ? bench().view.selection : under_;
    }

private:
    std::optional<LevelSelection> stackOnWhatIsUnder(Level& level, const Ray& ray, double reachM) const {
        const LevelSelection& moved = selectionBefore();
        const ObjectKind* kind =
            moved.count() == 1 && moved.objects ? findById(level.kinds, moved.objects->front().planted.kind) : nullptr;
        if (kind == nullptr || kind->isTree()) {
            return std::nullopt;
        }
        // It goes only onto what is no smaller, so that a tower is not put on a barrel that it passes.
        const auto bears = [&](const ObjectKind& other) {
            return !other.isTree() && other.shape->boundsM.radius() >= kind->shape->boundsM.radius();
        };
        Level without = level;
        removeObjects(without, *moved.objects);
        const std::vector<ObjectHit> hits = objectsOnRay(without, without.terrain, ray, reachM + 100, bears);
        const Result<LevelObject> placed = hits.empty() ? fail("Nothing is there")
                                                        : placeObject(without, moved.objects->front().planted,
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

std::unique_ptr<Gesture> pressToSelect(LevelHand& hand, const Pointer& pointer) {
    LevelBench& bench = hand.bench;
    const LevelToolKind tool = hand.settings.tool;
    const std::optional<LevelGizmo> gizmo = gizmoOf(bench, tool);
    if (gizmo && hand.feedback.handle == GizmoHandle::Free) {
        return std::make_unique<GroundDrag>(hand, pointer, gizmo->originM, LevelSelection{});
    }
    if (gizmo && hand.feedback.handle) {
        return std::make_unique<HandleDrag>(hand, *gizmo, *hand.feedback.handle, pointer);
    }
    if (hand.feedback.point) {
        return dragPathPoint(hand, pointer, *hand.feedback.point);
    }
    const std::optional<LevelHit> hit = bench.hitAt(pointer.pixel);
    const LevelSelection under = hit ? hit->thing : LevelSelection{};
    const bool isSelected = bench.view.selection.contains(under);
    // In a wood every press is on a tree, so a box can start on one that is not selected.
    const bool grabs =
        tool == LevelToolKind::Move ? isSelected || !under.road : tool == LevelToolKind::Select && isSelected;
    if (under.count() > 0 && grabs && !pointer.shift && !pointer.ctrl) {
        bench.view.selection = isSelected ? bench.view.selection : under;
        return std::make_unique<GroundDrag>(hand, pointer, hit->pointM, under);
    }
    return std::make_unique<BoxOfThings>(hand, pointer, under);
}

} // namespace glacis
