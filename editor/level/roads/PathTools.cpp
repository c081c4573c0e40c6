#include "editor/level/LevelTool.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/units/UnitEdits.h"

// Roads and routes are both lists of points, and are edited alike.

namespace glacis {
namespace {

class PathPointDrag : public LevelGesture {
public:
    /// `prepare` makes the point, if it is new, and returns the selection that names it.
    PathPointDrag(LevelToolContext& context, std::string stepName, const Pointer& start,
                  std::function<LevelSelection(Level&)> prepare)
        : LevelGesture(context, std::move(stepName)), prepare_(std::move(prepare)), startPx_(start.pixel) {
        redraft(prepare_);
    }

    void update(const Pointer& pointer) override {
        hasMoved_ = hasMoved_ || glm::distance(pointer.pixel, startPx_) > clickSlackPx;
        if (const std::optional<Vec3> point = hasMoved_ ? session().groundUnder(pointer.pixel) : std::nullopt) {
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
    std::size_t nextPoint = 0; ///< The index of the path's next control point.
};

/// Returns the nearest spot on the path, if the pointer is on it. `road` is null for a unit's route.
std::optional<PathSpot> spotOnPath(const LevelSession& session, const std::vector<Vec2>& path, const Road* road,
                                   const Vec3& atM) {
    double reachM = std::max(session.view.camera.metresPerPixel(atM) * 7, road != nullptr ? road->widthM * 0.6 : 0);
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

std::unique_ptr<Gesture> addPathPoint(LevelToolContext& context, const Pointer& pointer, const LevelSelection& after,
                                      const Vec2& atM) {
    return std::make_unique<PathPointDrag>(
        context, after.road ? "Add a road's point" : "Add a waypoint", pointer, [after, atM](Level& level) {
            std::vector<Vec2>& points = *selectedPath(level, after);
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(after.point.value()), tidiedOnMap(atM));
            return after;
        });
}

/// A point placed on a road snaps to its centre line, so that the two meet. Only a Shift-click bends a road.
std::unique_ptr<Gesture> pressForRoad(LevelToolContext& context, const Pointer& pointer, const Vec3& groundM) {
    LevelSession& session = context.session;
    const Road* drawn = findById(session.level().roads, session.view.selection.road);
    const Road* under = nullptr;
    Vec2 atM = onMap(groundM);
    for (const Road& road : session.level().roads) {
        if (const std::optional<PathSpot> spot = spotOnPath(session, road.pointsM, &road, groundM);
            spot && (under == nullptr || &road == drawn)) {
            if (pointer.shift) {
                return addPathPoint(context, pointer, {.road = road.id, .point = spot->nextPoint}, onMap(groundM));
            }
            under = &road;
            atM = spot->atM;
        }
    }
    if (drawn != nullptr && under != drawn) {
        const bool isAtStart = session.view.selection.point == 0 && drawn->pointsM.size() > 1;
        return addPathPoint(context, pointer, {.road = drawn->id, .point = isAtStart ? 0 : drawn->pointsM.size()}, atM);
    }
    // A click on a road's end resumes drawing that road.
    for (const std::size_t end :
         under != nullptr ? std::vector{std::size_t{0}, under->pointsM.size() - 1} : std::vector<std::size_t>()) {
        if (glm::distance(under->pointsM[end], atM) < under->widthM / 2) {
            session.view.selection = {.road = under->id, .point = end};
            return nullptr;
        }
    }
    return std::make_unique<PathPointDrag>(
        context, under != nullptr ? "Start a side road" : "Start a road", pointer, [atM](Level& level) {
            return LevelSelection{.road = addRoad(level, {.pointsM = {tidiedOnMap(atM)}}), .point = 0};
        });
}

} // namespace

std::optional<std::size_t> pathPointAt(const LevelSession& session, const Vec2& pixel) {
    const std::vector<Vec2>* path = selectedPath(session.level(), session.view.selection);
    std::optional<std::size_t> nearest;
    double nearestPx = 10;
    for (std::size_t i = 0; path != nullptr && i < path->size(); ++i) {
        const double distancePx =
            glm::distance(session.view.camera.project(session.onGround((*path)[i])).value_or(Vec2(infinity)), pixel);
        nearest = distancePx < nearestPx ? i : nearest;
        nearestPx = std::min(nearestPx, distancePx);
    }
    return nearest;
}

std::unique_ptr<Gesture> dragPathPoint(LevelToolContext& context, const Pointer& pointer, std::size_t point) {
    LevelSelection selection = context.session.view.selection;
    selection.point = point;
    const std::string noun = selection.road ? "a road's point" : "a waypoint";
    if (!context.mayEdit(selection.road ? LevelLayer::Roads : LevelLayer::Units)) {
        return nullptr;
    }
    if (pointer.ctrl) {
        context.reportError(context.session.editAndSelect("Remove " + noun, [&](Level& level) {
            removeSelected(level, selection);
            selection.point.reset();
            return stillIn(level, selection);
        }));
        return nullptr;
    }
    return std::make_unique<PathPointDrag>(context, "Move " + noun, pointer, [selection](Level&) { return selection; });
}

std::unique_ptr<Gesture> pressOnPath(LevelToolContext& context, const Pointer& pointer) {
    LevelSession& session = context.session;
    LevelSelection& selection = session.view.selection;
    const bool laysRoad = context.settings.tool == LevelToolKind::Road;
    if (context.feedback.point) {
        return dragPathPoint(context, pointer, *context.feedback.point);
    }
    if (!context.feedback.groundM || !context.mayEdit(laysRoad ? LevelLayer::Roads : LevelLayer::Units)) {
        return nullptr;
    }
    const Vec3 groundM = *context.feedback.groundM;
    if (laysRoad) {
        return pressForRoad(context, pointer, groundM);
    }
    if (const std::optional<LevelHit> hit = session.hitAt(pointer.pixel); hit && !hit->thing.units.empty()) {
        selection = hit->thing;
        return nullptr;
    }
    const std::vector<Vec2>* route = selection.road ? nullptr : selectedPath(session.level(), selection);
    if (route == nullptr) {
        context.reportError(fail("Click a unit first, and then the ground where it is to drive"));
        return nullptr;
    }
    LevelSelection after = selection;
    after.point =
        spotOnPath(session, *route, nullptr, groundM).value_or(PathSpot{.nextPoint = route->size()}).nextPoint;
    return addPathPoint(context, pointer, after, onMap(groundM));
}

} // namespace glacis
