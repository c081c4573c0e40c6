#include "editor/edits/level/ThingEdits.h"
#include "editor/tools/level/LevelTool.h"

// Roads and routes are both lists of points, and are edited alike.

namespace glacis {
namespace {

class PathPointDrag : public LevelGesture {
public:
    /// `prepare` makes the point, if it is new, and returns the selection that names it.
    PathPointDrag(LevelHand& hand, std::string stepName, const Pointer& start,
                  std::function<LevelSelection(Level&)> prepare)
        : LevelGesture(hand, std::move(stepName)), prepare_(std::move(prepare)), startPx_(start.pixel) {
        redraft(prepare_);
    }

    void update(const Pointer& pointer) override {
        hasMoved_ = hasMoved_ || glm::distance(pointer.pixel, startPx_) > clickSlackPx;
        if (const std::optional<Vec3> point = hasMoved_ ? bench().groundUnder(pointer.pixel) : std::nullopt) {
            redraft([&](Level& level) {
                LevelSelection selection = prepare_(level);
                (*selectedPath(level, selection))[selection.point.value()] = tidiedOnMap(onMap(*point));
                return selection;
            });
        }
    }

private:
    std::function<LevelSelection(Level&)> prepare_;
    Vec2 startPx_;
    bool hasMoved_ = false;
};

/// Between two points where the pixel is on the line that joins them, and otherwise at the end that is being drawn.
std::size_t placeForNewPoint(const LevelBench& bench, const std::vector<Vec2>& path, const Vec3& atM) {
    const LevelSelection& selection = bench.view.selection;
    const Road* road = findById(bench.level().roads, selection.road);
    const double reachM = std::max(bench.view.camera.metresPerPixel(atM) * 7, road != nullptr ? road->widthM * 0.6 : 0);
    const std::vector<Vec2> line = road != nullptr ? roadLine(path, reachM) : path;
    for (std::size_t i = 0, next = 0; i + 1 < line.size(); ++i) {
        next += next < path.size() && line[i] == path[next] ? 1 : 0;
        if (glm::distance(closestOnSegment(atM, atHeight(line[i], atM.y), atHeight(line[i + 1], atM.y)), atM) <
            reachM) {
            return next;
        }
    }
    return road != nullptr && selection.point == 0 && path.size() > 1 ? 0 : path.size();
}

} // namespace

std::optional<std::size_t> pathPointAt(const LevelBench& bench, const Vec2& pixel) {
    const std::vector<Vec2>* path = selectedPath(bench.level(), bench.view.selection);
    std::optional<std::size_t> nearest;
    double nearestPx = 10;
    for (std::size_t i = 0; path != nullptr && i < path->size(); ++i) {
        const double distancePx =
            glm::distance(bench.view.camera.project(bench.onGround((*path)[i])).value_or(Vec2(infinity)), pixel);
        nearest = distancePx < nearestPx ? i : nearest;
        nearestPx = std::min(nearestPx, distancePx);
    }
    return nearest;
}

std::unique_ptr<Gesture> dragPathPoint(LevelHand& hand, const Pointer& pointer, std::size_t point) {
    LevelSelection selection = hand.bench.view.selection;
    selection.point = point;
    const std::string noun = selection.road ? "a road's point" : "a waypoint";
    if (!hand.mayEdit(selection.road ? LevelLayer::Roads : LevelLayer::Units)) {
        return nullptr;
    }
    if (pointer.ctrl) {
        hand.heed(hand.bench.editAndSelect("Remove " + noun, [&](Level& level) {
            removeSelected(level, selection);
            selection.point.reset();
            return stillIn(level, selection);
        }));
        return nullptr;
    }
    return std::make_unique<PathPointDrag>(hand, "Move " + noun, pointer, [selection](Level&) { return selection; });
}

std::unique_ptr<Gesture> pressOnPath(LevelHand& hand, const Pointer& pointer) {
    LevelBench& bench = hand.bench;
    LevelSelection& selection = bench.view.selection;
    const bool laysRoad = hand.settings.tool == LevelToolKind::Road;
    if (hand.feedback.point) {
        return dragPathPoint(hand, pointer, *hand.feedback.point);
    }
    if (!hand.feedback.groundM || !hand.mayEdit(laysRoad ? LevelLayer::Roads : LevelLayer::Units)) {
        return nullptr;
    }
    const std::vector<Vec2>* path =
        laysRoad == static_cast<bool>(selection.road) ? selectedPath(bench.level(), selection) : nullptr;
    // With Shift, a new road starts on another, to make a junction.
    if (const std::optional<LevelHit> hit = bench.hitAt(pointer.pixel);
        hit && (laysRoad ? hit->thing.road && path == nullptr && !pointer.shift : !hit->thing.units.empty())) {
        selection = hit->thing;
        return nullptr;
    }
    const Vec2 atM = tidiedOnMap(onMap(*hand.feedback.groundM));
    if (path == nullptr && !laysRoad) {
        hand.heed(fail("Click a unit first, and then the ground where it is to drive"));
        return nullptr;
    }
    if (path == nullptr) {
        return std::make_unique<PathPointDrag>(hand, "Start a road", pointer, [atM](Level& level) {
            return LevelSelection{.road = addRoad(level, {.pointsM = {atM}}), .point = 0};
        });
    }
    LevelSelection after = selection;
    after.point = placeForNewPoint(bench, *path, *hand.feedback.groundM);
    return std::make_unique<PathPointDrag>(
        hand, laysRoad ? "Add a road's point" : "Add a waypoint", pointer, [after, atM](Level& level) {
            std::vector<Vec2>& points = *selectedPath(level, after);
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(after.point.value()), atM);
            return after;
        });
}

} // namespace glacis
