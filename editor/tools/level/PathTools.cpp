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

/// A place on the line through a path's points.
struct PathSpot {
    Vec2 atM{0};
    std::size_t nextPoint = 0; ///< The first of the path's own points after it.
};

/// The nearest, if the pointer is on that line. The path is a road's, if there is one.
std::optional<PathSpot> spotOnPath(const LevelBench& bench, const std::vector<Vec2>& path, const Road* road,
                                   const Vec3& atM) {
    double reachM = std::max(bench.view.camera.metresPerPixel(atM) * 7, road != nullptr ? road->widthM * 0.6 : 0);
    const std::vector<Vec2> line = road != nullptr ? roadLine(path, reachM / 2) : path;
    std::optional<PathSpot> nearest;
    for (std::size_t i = 0, next = 0; i + 1 < line.size(); ++i) {
        next += next < path.size() && line[i] == path[next] ? 1 : 0;
        if (const Vec3 closest = closestOnSegment(atM, atHeight(line[i], atM.y), atHeight(line[i + 1], atM.y));
            glm::distance(closest, atM) < reachM) {
            reachM = glm::distance(closest, atM);
            nearest = {onMap(closest), next};
        }
    }
    return nearest;
}

std::unique_ptr<Gesture> addPathPoint(LevelHand& hand, const Pointer& pointer, const LevelSelection& after,
                                      const Vec2& atM) {
    return std::make_unique<PathPointDrag>(
        hand, after.road ? "Add a road's point" : "Add a waypoint", pointer, [after, atM](Level& level) {
            std::vector<Vec2>& points = *selectedPath(level, after);
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(after.point.value()), tidiedOnMap(atM));
            return after;
        });
}

/// A point that is put on a road goes to its middle, so that the two meet. No click bends a road but with Shift.
std::unique_ptr<Gesture> pressForRoad(LevelHand& hand, const Pointer& pointer, const Vec3& groundM) {
    LevelBench& bench = hand.bench;
    const Road* drawn = findById(bench.level().roads, bench.view.selection.road);
    const Road* under = nullptr;
    Vec2 atM = onMap(groundM);
    for (const Road& road : bench.level().roads) {
        if (const std::optional<PathSpot> spot = spotOnPath(bench, road.pointsM, &road, groundM);
            spot && (under == nullptr || &road == drawn)) {
            if (pointer.shift) {
                return addPathPoint(hand, pointer, {.road = road.id, .point = spot->nextPoint}, onMap(groundM));
            }
            under = &road;
            atM = spot->atM;
        }
    }
    if (drawn != nullptr && under != drawn) {
        const bool isAtStart = bench.view.selection.point == 0 && drawn->pointsM.size() > 1;
        return addPathPoint(hand, pointer, {.road = drawn->id, .point = isAtStart ? 0 : drawn->pointsM.size()}, atM);
    }
    // A click on a road's end takes that road up again.
    for (const std::size_t end :
         under != nullptr ? std::vector{std::size_t{0}, under->pointsM.size() - 1} : std::vector<std::size_t>()) {
        if (glm::distance(under->pointsM[end], atM) < under->widthM / 2) {
            bench.view.selection = {.road = under->id, .point = end};
            return nullptr;
        }
    }
    return std::make_unique<PathPointDrag>(
        hand, under != nullptr ? "Start a side road" : "Start a road", pointer, [atM](Level& level) {
            return LevelSelection{.road = addRoad(level, {.pointsM = {tidiedOnMap(atM)}}), .point = 0};
        });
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
    const Vec3 groundM = *hand.feedback.groundM;
    if (laysRoad) {
        return pressForRoad(hand, pointer, groundM);
    }
    if (const std::optional<LevelHit> hit = bench.hitAt(pointer.pixel); hit && !hit->thing.units.empty()) {
        selection = hit->thing;
        return nullptr;
    }
    const std::vector<Vec2>* route = selection.road ? nullptr : selectedPath(bench.level(), selection);
    if (route == nullptr) {
        hand.heed(fail("Click a unit first, and then the ground where it is to drive"));
        return nullptr;
    }
    LevelSelection after = selection;
    after.point = spotOnPath(bench, *route, nullptr, groundM).value_or(PathSpot{.nextPoint = route->size()}).nextPoint;
    return addPathPoint(hand, pointer, after, onMap(groundM));
}

} // namespace glacis
