#include "editor/level/LevelTool.h"
#include "editor/level/objects/Arranging.h"
#include "editor/level/units/UnitEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "sim/core/Random.h"

namespace glacis {
namespace {

/// Places a thing at the press. A drag from there turns it or sizes it.
class PlacingDrag : public LevelGesture {
public:
    /// The callback gets the map vector from the press to the pointer, or nothing before the drag starts.
    using Put = std::function<Result<LevelSelection>(Level&, const std::optional<Vec2>& wayM)>;

    PlacingDrag(LevelToolContext& context, std::string stepName, const Pointer& start, const Vec3& atM, Put put)
        : LevelGesture(context, std::move(stepName)), put_(std::move(put)), startPx_(start.pixel), atM_(atM) {
        redraft([this](Level& level) { return put_(level, std::nullopt); });
    }

    void update(const Pointer& pointer) override {
        const Ray ray = session().view.camera.rayThrough(pointer.pixel);
        const std::optional<Vec3> groundM = session().groundUnder(pointer.pixel);
        const bool isOnGround = groundM && std::abs(session().onGround(onMap(atM_)).y - atM_.y) < 0.1;
        const Vec3 toM = isOnGround ? *groundM : ray.at(distanceToPlane(ray, atM_, axisY).value_or(0));
        if (glm::distance(pointer.pixel, startPx_) > clickSlackPx * 2 && isInSpace(toM * 1000.0)) {
            context().feedback.drag.lineM = {onMap(atM_), onMap(toM)};
            redraft([&](Level& level) { return put_(level, onMap(toM - atM_)); });
        }
    }

private:
    Put put_;
    Vec2 startPx_;
    Vec3 atM_;
};

double wholeHeading(const std::optional<Vec2>& wayM, double fallbackDeg) {
    return asCompass(std::round(wayM ? headingOf(*wayM) : fallbackDeg));
}

/// Passes the ground point under the pointer to a callback that updates the view.
class ViewPointDrag : public Gesture {
public:
    ViewPointDrag(LevelSession& session, const Pointer& start, std::function<void(const Vec3&)> set)
        : session_(session), before_(session.view), set_(std::move(set)) {
        ViewPointDrag::update(start);
    }

    void update(const Pointer& pointer) override {
        if (const std::optional<Vec3> point = session_.groundUnder(pointer.pixel)) {
            set_(*point);
        }
    }
    void cancel() override { session_.view = before_; }

private:
    LevelSession& session_;
    LevelView before_;
    std::function<void(const Vec3&)> set_;
};

} // namespace

std::unique_ptr<Gesture> pressToPlace(LevelToolContext& context, const Pointer& pointer) {
    const LevelSession& session = context.session;
    if (session.view.kinds.empty()) {
        context.reportError(fail("Choose a tree or a prop in the palette first"));
        return nullptr;
    }
    Random random(session.document.revision());
    const Scattering how = context.settings.scattering(session.view);
    const ObjectKind kind = *findById(session.level().kinds, how.kinds[random.next() % how.kinds.size()]);
    const Ray ray = session.view.camera.rayThrough(pointer.pixel);
    const std::optional<Vec3>& groundM = context.feedback.groundM;
    const std::vector<ObjectHit> props =
        objectsOnRay(session.level(), session.ground(), ray, groundM ? glm::distance(*groundM, ray.origin) : infinity,
                     [&](const ObjectKind& other) {
                         return !kind.isTree() && !other.isTree() && !session.view.hidden.has(LevelLayer::Props);
                     });
    if (groundM && context.settings.placesBuildings && !kind.isTree() && context.mayEdit(LevelLayer::Buildings)) {
        return std::make_unique<PlacingDrag>(
            context, "Place " + kind.name, pointer, *groundM,
            [kind, atM = onMap(*groundM)](Level& level, const std::optional<Vec2>& wayM) {
                return addShape(level, buildingOf(kind, atM, wholeHeading(wayM, 180))).map([](ShapeId id) {
                    return LevelSelection{.shapes = {id}};
                });
            });
    }
    if ((!groundM && props.empty()) || !context.mayEdit(layerOf(kind))) {
        return nullptr;
    }
    const std::optional<LevelObject> support = props.empty() ? std::nullopt : std::optional(props[0].object);
    const Vec3 atM = support ? ray.at(props[0].distanceM) : *groundM;
    // A road may have graded the ground under the support.
    const double gradedM =
        support ? positionOf(session.ground(), *support).y - positionOf(session.level().terrain, *support).y : 0;
    const auto scale =
        static_cast<float>(kind.isTree() ? std::round(random.between(how.scale.min, how.scale.max) * 100) / 100 : 1);
    const double headingDeg = kind.isTree() && how.turns ? random.between(0, 360) : 180;
    return std::make_unique<PlacingDrag>(
        context, "Place " + kind.name, pointer, atM,
        [=](Level& level, const std::optional<Vec2>& wayM) -> Result<LevelSelection> {
            GLACIS_CHECK(checkObjectCount(level.terrain, 1));
            const PropInstance instance{
                .kind = kind.id, .headingDeg = static_cast<float>(wholeHeading(wayM, headingDeg)), .scale = scale};
            GLACIS_TRY(const LevelObject placed, placeObject(level, instance, atM - axisY * gradedM, support));
            LevelSelection selection;
            selection.setObjects({placed});
            return selection;
        });
}

std::unique_ptr<Gesture> pressForUnit(LevelToolContext& context, const Pointer& pointer) {
    if (!context.feedback.groundM || !context.mayEdit(LevelLayer::Units)) {
        return nullptr;
    }
    const LevelView& view = context.session.view;
    const bool isTarget = context.settings.role == UnitRole::Target;
    const Result<Sample> sample = parseEnum<Sample>(view.vehicle.builtIn);
    const Unit unit{.name = isTarget ? "Target"
                            : sample ? std::string(titleOf(*sample))
                                     : asUtf8(view.vehicle.file.stem().string()),
                    .vehicle = view.vehicle,
                    .role = context.settings.role,
                    .team = isTarget ? 0 : context.settings.team,
                    .atM = tidiedOnMap(onMap(*context.feedback.groundM)),
                    .headingDeg = view.camera.azimuthDeg};
    return std::make_unique<PlacingDrag>(
        context, "Place a unit", pointer, *context.feedback.groundM,
        [unit](Level& level, const std::optional<Vec2>& wayM) {
            Unit turned = unit;
            turned.headingDeg = wholeHeading(wayM, unit.headingDeg);
            return addUnit(level, turned).map([](UnitId id) { return LevelSelection{.units = {id}}; });
        });
}

std::unique_ptr<Gesture> pressForMarker(LevelToolContext& context, const Pointer& pointer) {
    if (!context.feedback.groundM || !context.mayEdit(LevelLayer::Markers)) {
        return nullptr;
    }
    const LevelToolSettings settings = context.settings;
    const Vec2 atM = tidiedOnMap(onMap(*context.feedback.groundM));
    return std::make_unique<PlacingDrag>(
        context, "Place a marker", pointer, *context.feedback.groundM,
        [=](Level& level, const std::optional<Vec2>& wayM) {
            Marker marker{.kind = settings.markerKind,
                          .shape = wayM ? settings.zoneShape : ZoneShape::Point,
                          .team = settings.markerKind == MarkerKind::Spawn ? settings.team : 0,
                          .atM = atM};
            if (marker.shape == ZoneShape::Point) {
                marker.headingDeg = wholeHeading(wayM, 0);
            } else {
                const bool isRound = marker.shape == ZoneShape::Circle;
                marker.sizeM = glm::max(glm::round(isRound ? Vec2(glm::length(*wayM) * 2) : glm::abs(*wayM)), 1.0);
                marker.atM = isRound ? atM : tidiedOnMap(atM + *wayM / 2.0);
            }
            return LevelSelection{.markers = {addMarker(level, marker)}};
        });
}

std::unique_ptr<Gesture> pressForSight(LevelToolContext& context, const Pointer& pointer) {
    if (!context.feedback.groundM || !context.mayEdit(LevelLayer::Markers)) {
        return nullptr;
    }
    LevelView& view = context.session.view;
    view.analysis = view.showsSight() ? view.analysis : TerrainAnalysis::Sight;
    const Vec2 atM = onMap(*context.feedback.groundM);
    const Marker* nearest = nullptr;
    for (const Marker& marker : pointer.shift ? std::span<const Marker>() : context.session.level().markers) {
        if (marker.kind == MarkerKind::Sight &&
            (nearest == nullptr || glm::distance(marker.atM, atM) < glm::distance(nearest->atM, atM))) {
            nearest = &marker;
        }
    }
    return std::make_unique<PlacingDrag>(
        context, nearest != nullptr ? "Move a sight point" : "Place a sight point", pointer, *context.feedback.groundM,
        [atM, moved = nearest != nullptr ? nearest->id : MarkerId()](Level& level, const std::optional<Vec2>& wayM) {
            const MarkerId id =
                moved ? moved : addMarker(level, {.kind = MarkerKind::Sight, .shape = ZoneShape::Point});
            findById(level.markers, id)->atM = tidiedOnMap(atM + wayM.value_or(Vec2(0)));
            return LevelSelection{.markers = {id}};
        });
}

std::unique_ptr<Gesture> pressToWatch(LevelToolContext& context, const Pointer&) {
    constexpr double reachPx = 10;
    const LevelSession& session = context.session;
    if (const std::optional<Vec3> groundM = context.feedback.groundM) {
        context.moment = momentNear(session.runOnGround(), session.view.heat, onMap(*groundM),
                                    session.view.camera.metresPerPixel(*groundM) * reachPx);
        context.reportError(context.moment      ? Result<>()
                            : session.latestRun ? fail("Nothing happened there. Click a coloured square")
                                                : fail("Press Test first"));
    }
    return nullptr;
}

std::unique_ptr<Gesture> pressForRuler(LevelToolContext& context, const Pointer& pointer) {
    if (!context.feedback.groundM) {
        return nullptr;
    }
    return std::make_unique<ViewPointDrag>(
        context.session, pointer, [&view = context.session.view, fromM = *context.feedback.groundM](const Vec3& point) {
            view.rulerM = {fromM, point};
        });
}

std::unique_ptr<Gesture> pressForPrefab(LevelToolContext& context, const Pointer& pointer) {
    const Prefab* prefab = findById(context.session.level().prefabs, context.session.view.prefab);
    context.reportError(prefab == nullptr ? fail("Choose a prefab in the palette first") : Result<>());
    if (prefab == nullptr || !context.feedback.groundM || !context.mayEdit(LevelLayer::Prefabs)) {
        return nullptr;
    }
    const PlacedPrefab placed{
        .name = prefab->name, .prefab = prefab->id, .atM = tidiedOnMap(onMap(*context.feedback.groundM))};
    return std::make_unique<PlacingDrag>(
        context, "Place " + prefab->name, pointer, *context.feedback.groundM,
        [placed](Level& level, const std::optional<Vec2>& wayM) {
            PlacedPrefab turned = placed;
            turned.headingDeg = wholeHeading(wayM, 0);
            return addShape(level, turned).map([](ShapeId id) { return LevelSelection{.shapes = {id}}; });
        });
}

std::unique_ptr<Gesture> pressToRepeat(LevelToolContext& context, const Pointer& pointer) {
    const LevelSelection& selection = context.session.view.selection;
    context.reportError(selection.count() == 0 ? fail("Select what to duplicate first") : Result<>());
    if (selection.count() == 0 || !context.feedback.groundM) {
        return nullptr;
    }
    return std::make_unique<PlacingDrag>(
        context, "Duplicate along a line", pointer, *context.feedback.groundM,
        [selection, fromM = onMap(*context.feedback.groundM),
         everyM = context.settings.repeatEveryM](Level& level, const std::optional<Vec2>& wayM) {
            return duplicateAlong(level, selection, fromM, fromM + wayM.value_or(Vec2(0)), everyM).map([&] {
                return selection;
            });
        });
}

} // namespace glacis
