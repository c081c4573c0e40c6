#include "editor/level/LevelTool.h"
#include "editor/level/roads/RoadEdits.h"
#include "editor/level/units/UnitEdits.h"

// Shapes and routes are all lists of points, and are edited alike.

namespace glacis {
namespace {

Result<> checkSelectedShape(const Level& level, const LevelSelection& selection) {
    Result<> result;
    withDrawable(level, selection.onlyShape(), [&](const auto& shape) { result = checkShape(shape); });
    return result;
}

/// What the points of the selection are called, and the layer that they are in.
std::pair<std::string, LevelLayer> pointsOfSelection(const Level& level, const LevelSelection& selection) {
    std::pair<std::string, LevelLayer> found{"a waypoint", LevelLayer::Units};
    withDrawable(level, selection.onlyShape(), [&]<typename Thing>(const Thing& shape) {
        found = {fmt::format("a {}'s point", Thing::noun), layerOf(shape)};
    });
    return found;
}

class PathPointDrag : public LevelGesture {
public:
    /// `prepare` makes the point, if it is new, and returns the selection that names it.
    PathPointDrag(LevelToolContext& context, std::string stepName, const Pointer& start,
                  std::function<LevelSelection(Level&)> prepare)
        : LevelGesture(context, std::move(stepName)), prepare_(std::move(prepare)), startPx_(start.pixel) {
        moveTo(std::nullopt);
    }

    void update(const Pointer& pointer) override {
        hasMoved_ = hasMoved_ || glm::distance(pointer.pixel, startPx_) > clickSlackPx;
        if (const std::optional<Vec3> point = hasMoved_ ? session().groundUnder(pointer.pixel) : std::nullopt) {
            moveTo(onMap(*point));
        }
    }

private:
    void moveTo(const std::optional<Vec2>& pointM) const {
        redraft([&](Level& level) -> Result<LevelSelection> {
            // An outline that came from a map with a fault must still be open to mending.
            const bool wasSound = checkSelectedShape(level, selectionBefore()).has_value();
            LevelSelection selection = prepare_(level);
            if (std::vector<Vec2>* path = selectedPath(level, selection); pointM && path != nullptr) {
                (*path)[selection.point.value()] = tidiedOnMap(*pointM);
            }
            GLACIS_CHECK(wasSound ? checkSelectedShape(level, selection) : Result<>());
            return selection;
        });
    }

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
    const std::vector<Vec2> line = road != nullptr ? splineThrough(path, reachM / 2) : path;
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
        context, "Add " + pointsOfSelection(context.session.level(), after).first, pointer, [after, atM](Level& level) {
            std::vector<Vec2>& points = *selectedPath(level, after);
            points.insert(points.begin() + static_cast<std::ptrdiff_t>(after.point.value()), tidiedOnMap(atM));
            return after;
        });
}

/// A point placed on a road snaps to its centre line, so that the two meet. Only a Shift-click bends a road.
std::unique_ptr<Gesture> pressForRoad(LevelToolContext& context, const Pointer& pointer, const Vec3& groundM) {
    LevelSession& session = context.session;
    const Road* drawn = findById(session.level().roads, RoadId{session.view.selection.onlyShape().value});
    const Road* under = nullptr;
    Vec2 atM = onMap(groundM);
    for (const Road& road : session.level().roads) {
        if (const std::optional<PathSpot> spot = spotOnPath(session, road.pointsM, &road, groundM);
            spot && (under == nullptr || &road == drawn)) {
            if (pointer.shift) {
                return addPathPoint(context, pointer, {.shapes = {shapeIdOf(road)}, .point = spot->nextPoint},
                                    onMap(groundM));
            }
            under = &road;
            atM = spot->atM;
        }
    }
    if (drawn != nullptr && under != drawn) {
        const bool isAtStart = session.view.selection.point == 0 && drawn->pointsM.size() > 1;
        return addPathPoint(context, pointer,
                            {.shapes = {shapeIdOf(*drawn)}, .point = isAtStart ? 0 : drawn->pointsM.size()}, atM);
    }
    // A click on a road's end resumes drawing that road.
    for (const std::size_t end :
         under != nullptr ? std::vector{std::size_t{0}, under->pointsM.size() - 1} : std::vector<std::size_t>()) {
        if (glm::distance(under->pointsM[end], atM) < under->widthM / 2) {
            session.view.selection = {.shapes = {shapeIdOf(*under)}, .point = end};
            return nullptr;
        }
    }
    return std::make_unique<PathPointDrag>(
        context, under != nullptr ? "Start a side road" : "Start a road", pointer, [atM](Level& level) {
            return LevelSelection{.shapes = {ShapeId{addRoad(level, {.pointsM = {tidiedOnMap(atM)}}).value}},
                                  .point = 0};
        });
}

/// Starts a shape at the press. For an outline, a drag from there makes it a rectangle that is square to the view.
template <Drawable Thing>
class NewShapeDrag : public LevelGesture {
public:
    NewShapeDrag(LevelToolContext& context, const Pointer& start, Thing shape)
        : LevelGesture(context, fmt::format("Start a {}", Thing::noun)), shape_(std::move(shape)),
          startPx_(start.pixel), cornerM_(tidiedOnMap(onMap(*context.feedback.groundM))) {
        draw({cornerM_});
    }

    void update(const Pointer& pointer) override {
        const std::optional<Vec3> toM = session().mapPointUnder(pointer.pixel);
        if (!toM || glm::distance(pointer.pixel, startPx_) <= clickSlackPx * 2) {
            return;
        }
        const Vec2 right = glm::normalize(onMap(session().view.camera.right()));
        const Vec2 endM = tidiedOnMap(onMap(*toM));
        const Vec2 acrossM = right * glm::dot(endM - cornerM_, right);
        draw(shape_.isClosed() ? Outline{cornerM_, tidiedOnMap(cornerM_ + acrossM), endM, tidiedOnMap(endM - acrossM)}
                               : Outline{cornerM_, endM});
    }

private:
    void draw(Outline pointsM) {
        shape_.pointsM = std::move(pointsM);
        redraft([this](Level& level) -> Result<LevelSelection> {
            if constexpr (std::is_same_v<Thing, Plot>) {
                shape_.surface = level.surfaces.builtIn(context().settings.crop);
            }
            GLACIS_CHECK(checkShape(shape_));
            GLACIS_TRY(const ShapeId id, addShape(level, shape_));
            return LevelSelection{.shapes = {id}, .point = shape_.pointsM.size() - 1};
        });
    }

    Thing shape_;
    Vec2 startPx_;
    Vec2 cornerM_;
};

/// Adds a point to the selected shape if it is of this type, and otherwise starts a copy of `fresh`.
template <Drawable Thing>
std::unique_ptr<Gesture> pressForShape(LevelToolContext& context, const Pointer& pointer,
                                       const std::vector<Thing>& shapes, Thing fresh) {
    LevelSelection after = context.session.view.selection;
    const Vec2 atM = onMap(*context.feedback.groundM);
    const Thing* drawn = findById(shapes, Id<Thing>{after.onlyShape().value});
    if (!context.mayEdit(layerOf(fresh))) {
        return nullptr;
    }
    if (drawn == nullptr || drawn->isClosed() != fresh.isClosed()) {
        return std::make_unique<NewShapeDrag<Thing>>(context, pointer, std::move(fresh));
    }
    const std::vector<Vec2>& points = drawn->pointsM;
    after.point = after.point == 0 && points.size() > 1 && !drawn->isClosed() ? 0 : points.size();
    double nearestM = infinity;
    for (std::size_t i = 1; pointer.shift && i < points.size() + (drawn->isClosed() ? 1 : 0); ++i) {
        if (const double distanceM = distanceToLine(std::array{points[i - 1], points[i % points.size()]}, atM);
            distanceM < nearestM) {
            nearestM = distanceM;
            after.point = i;
        }
    }
    return addPathPoint(context, pointer, after, atM);
}

std::unique_ptr<Gesture> pressToDraw(LevelToolContext& context, const Pointer& pointer) {
    const LevelToolSettings& tools = context.settings;
    const Level& level = context.session.level();
    switch (tools.tool) {
    case LevelToolKind::Building:
        return pressForShape(context, pointer, level.buildings, {.style = tools.buildingStyle, .roof = tools.roof});
    case LevelToolKind::Water:
        return pressForShape(context, pointer, level.waters, {.kind = tools.waterKind});
    case LevelToolKind::Fence:
        return pressForShape(context, pointer, level.fences, Fence::of(tools.fenceKind));
    case LevelToolKind::Field:
        return pressForShape(context, pointer, level.plots, {});
    default:
        return context.mayEdit(LevelLayer::Roads) ? pressForRoad(context, pointer, *context.feedback.groundM) : nullptr;
    }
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
    const auto [noun, layer] = pointsOfSelection(context.session.level(), selection);
    if (!context.mayEdit(layer)) {
        return nullptr;
    }
    if (pointer.ctrl) {
        context.reportError(
            context.session.editAndSelect("Remove " + noun, [&](Level& level) -> Result<LevelSelection> {
                const bool wasSound = checkSelectedShape(level, selection).has_value();
                removeSelected(level, selection);
                GLACIS_CHECK(wasSound ? checkSelectedShape(level, selection) : Result<>());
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
    if (context.feedback.isOnRoofHandle) {
        return pullBuildingUp(context, pointer);
    }
    if (context.feedback.point) {
        return dragPathPoint(context, pointer, *context.feedback.point);
    }
    if (context.feedback.groundM && context.settings.drawsShapes()) {
        return pressToDraw(context, pointer);
    }
    if (!context.feedback.groundM || !context.mayEdit(LevelLayer::Units)) {
        return nullptr;
    }
    const Vec3 groundM = *context.feedback.groundM;
    if (const std::optional<LevelHit> hit = session.hitAt(pointer.pixel); hit && !hit->thing.units.empty()) {
        selection = hit->thing;
        return nullptr;
    }
    const std::vector<Vec2>* route = selection.onlyShape() ? nullptr : selectedPath(session.level(), selection);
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
