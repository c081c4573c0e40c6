#include "editor/level/LevelSession.h"

#include "sim/model/level/Mobility.h"

namespace glacis {

Result<> LevelView::checkEditable(LevelLayer layer) const {
    if (canEdit(layer)) {
        return {};
    }
    const bool isLocked = locked.has(layer);
    return fail("The {} layer is {}. {} it in the outliner first", nameOf(layer), isLocked ? "locked" : "hidden",
                isLocked ? "Unlock" : "Show");
}

LevelSession::LevelSession(DocumentOf<Level> opened, VehicleCache stocked)
    : SessionOf(std::move(opened)), vehicleCache(std::move(stocked)) {
    // This azimuth puts the sun to one side, where it shows the relief.
    view.camera = {.azimuthDeg = -28, .elevationDeg = 32};
    view.camera = cameraOn();
    const Range heightsM = level().terrain.heightRangeM();
    for (const double contourM : {1, 2, 5, 10, 20, 50, 100, 200}) {
        view.contourM = contourM * 8 <= heightsM.max - heightsM.min || contourM == 1 ? contourM : view.contourM;
    }
    if (const auto player = std::ranges::find(level().units, UnitRole::Player, &Unit::role);
        player != level().units.end()) {
        view.vehicle = player->vehicle;
    }
    tidyView();
}

const Terrain& LevelSession::ground() const {
    return ground_.get({document.revision(), view.hidden}, [this] {
        if (view.hidden == LayerSet{}) {
            return grader_.groundOf(level());
        }
        Level shown = level();
        forEachShapeList(shown, [this](auto& list) {
            std::erase_if(list, [this](const auto& shape) { return view.hidden.has(layerOf(shape)); });
        });
        return grader_.groundOf(shown);
    });
}

ShapeId LevelSession::shapeAt(const Vec3& pointM) const {
    const double slackM = view.camera.metresPerPixel(pointM) * 5;
    std::pair<double, ShapeId> nearest{1, {}};
    forEachShape(level(), [&]<typename Thing>(const Thing& shape) {
        double share = infinity;
        if constexpr (!Drawable<Thing>) {
            share = glm::distance(shape.atM, onMap(pointM)) / (slackM * 2);
        } else if constexpr (requires { shape.widthM; }) {
            const double reachM = std::max(shape.widthM * 0.6, slackM);
            share = shape.isClosed() && encloses(shape.pointsM, onMap(pointM))
                        ? 0.99
                        : distanceToLine(lineOf(shape, std::max(reachM, 4.0)), onMap(pointM)) / reachM;
        } else {
            share = std::abs(distanceToOutline(shape.pointsM, onMap(pointM))) / slackM;
        }
        nearest = share < nearest.first && view.canEdit(layerOf(shape)) ? std::pair(share, shapeIdOf(shape)) : nearest;
    });
    return nearest.second;
}

const Bounds& LevelSession::selectionBounds() const {
    return selectionBounds_.get({document.revision(), view.selection},
                                [this] { return boundsOf(level(), ground(), view.selection); });
}

Transform LevelSession::stanceOf(const Unit& unit) const {
    const std::optional<Transform> stance =
        standOn(ground(), unit.atM, unit.headingDeg, vehicleCache[unit.vehicle]->footprintM);
    return stance ? *stance : Transform{rotationToHeading(unit.headingDeg), onGround(unit.atM)};
}

std::optional<Vec3> LevelSession::groundUnder(const Vec2& pixel) const {
    const Ray ray = view.camera.rayThrough(pixel);
    const std::optional<double> distanceM = distanceToGround(ground(), ray);
    return distanceM ? std::optional(ray.at(*distanceM)) : std::nullopt;
}

Vec3 LevelSession::onGround(const Vec2& point) const {
    const Terrain& terrain = ground();
    std::optional<double> heightM = heightAt(terrain, point);
    if (const GridRect extent = terrain.extent(); !heightM && !extent.empty()) {
        heightM =
            heightAt(terrain, glm::clamp(point, extent.min.vec() * terrain.cellM, extent.max.vec() * terrain.cellM));
        heightM = heightM ? heightM : heightAt(terrain, nearestOnTerrain(terrain, point, 0));
    }
    return atHeight(point, heightM.value_or(0));
}

std::optional<Vec3> LevelSession::mapPointUnder(const Vec2& pixel) const {
    if (const std::optional<Vec3> point = groundUnder(pixel)) {
        return point;
    }
    const Ray ray = view.camera.rayThrough(pixel);
    Vec3 point = onGround(onMap(view.camera.target));
    for (int round = 0; round < 4; ++round) {
        const std::optional<double> distanceM = distanceToPlane(ray, point, axisY);
        if (!distanceM || !isInSpace(ray.at(*distanceM) * 100.0)) {
            return std::nullopt;
        }
        point = onGround(onMap(ray.at(*distanceM)));
    }
    return point;
}

std::optional<LevelHit> LevelSession::hitAt(const Vec2& pixel) const {
    constexpr double pinPx = 12;
    const Camera& camera = view.camera;
    const Ray ray = camera.rayThrough(pixel);
    const auto isAtPin = [&](const Vec3& point) {
        return glm::distance(camera.project(point).value_or(Vec2(infinity)), pixel) < pinPx;
    };
    for (const Marker& marker : level().markers) {
        if (view.canEdit(LevelLayer::Markers) && isAtPin(onGround(marker.atM))) {
            return LevelHit{onGround(marker.atM), {.markers = {marker.id}}};
        }
    }
    double nearestM = distanceToGround(ground(), ray).value_or(infinity);
    LevelSelection thing;
    for (const Unit& unit : view.canEdit(LevelLayer::Units) ? level().units : std::span<const Unit>()) {
        const Transform stance = stanceOf(unit);
        if (isAtPin(stance.point(axisY))) {
            return LevelHit{stance.translation, {.units = {unit.id}}};
        }
        const std::optional<double> distanceM =
            distanceToModel(*vehicleCache[unit.vehicle]->shape, stance.matrix(), ray);
        if (distanceM && *distanceM < nearestM) {
            nearestM = *distanceM;
            thing = {.units = {unit.id}};
        }
    }
    const std::vector<ObjectHit> objects = objectsOnRay(
        level(), ground(), ray, nearestM, [this](const ObjectKind& kind) { return view.canEdit(layerOf(kind)); });
    if (!objects.empty()) {
        nearestM = objects.front().distanceM;
        thing = {};
        thing.setObjects({objects.front().object});
    }
    for (const auto& [structure, distanceM] : structuresOnRay(ground(), ray, nearestM)) {
        bool isEditable = false;
        forEachShapeAmong(level(), {&structure->owner, 1},
                          [&](const auto& shape) { isEditable = view.canEdit(layerOf(shape)); });
        if (isEditable) {
            return LevelHit{ray.at(distanceM), {.shapes = {structure->owner}}};
        }
    }
    if (nearestM == infinity) {
        return std::nullopt;
    }
    if (const ShapeId shape = thing.count() == 0 ? shapeAt(ray.at(nearestM)) : ShapeId{}) {
        thing.shapes = {shape};
    }
    return LevelHit{ray.at(nearestM), thing};
}

LevelSelection LevelSession::thingsWithin(const Vec2& cornerPx, const Vec2& otherPx) const {
    const Camera& camera = view.camera;
    const Mat3 axes(camera.right(), -camera.up(), camera.forward());
    const Vec3 eye = camera.eye();
    const double scale = camera.metresPerPixel(camera.target);
    const auto isWithin = [&](const Vec3& point) {
        const Vec3 seen = (point - eye) * axes;
        const Vec2 pixel =
            camera.viewportPx / 2.0 + Vec2(seen) / (camera.orthographic ? scale : scale * seen.z / camera.distanceM);
        return (camera.orthographic || seen.z > 0) &&
               glm::clamp(pixel, glm::min(cornerPx, otherPx), glm::max(cornerPx, otherPx)) == pixel;
    };
    LevelSelection found;
    for (const Unit& unit : level().units) {
        if (view.canEdit(LevelLayer::Units) && isWithin(onGround(unit.atM))) {
            found.units.push_back(unit.id);
        }
    }
    for (const Marker& marker : level().markers) {
        if (view.canEdit(LevelLayer::Markers) && isWithin(onGround(marker.atM))) {
            found.markers.push_back(marker.id);
        }
    }
    forEachShape(level(), [&](const auto& shape) {
        bool isWhole = view.canEdit(layerOf(shape));
        forEachPointOf(shape, [&](const Vec2& point) { isWhole = isWhole && isWithin(onGround(point)); });
        found.shapes.resize(found.shapes.size() + (isWhole ? 1 : 0), shapeIdOf(shape));
    });
    std::ranges::sort(found.shapes);
    ObjectList objects;
    const Terrain& terrain = ground();
    forEachObject(terrain, [&](const LevelObject& object) {
        const ObjectKind* kind = findById(level().kinds, object.instance.kind);
        if (kind != nullptr && view.canEdit(layerOf(*kind)) && isWithin(positionOf(terrain, object))) {
            objects.push_back(object);
        }
    });
    found.setObjects(std::move(objects));
    return found;
}

Camera LevelSession::cameraOn(const LevelSelection& selection) const {
    Bounds bounds = boundsOf(level(), ground(), selection);
    Camera camera = view.camera;
    if (bounds.empty()) {
        bounds = ground().boundsM();
        camera.elevationDeg = std::max(camera.elevationDeg, 30.0);
    } else {
        double reachM = 6;
        for (const LevelObject& object :
             selection.objectList().first(std::min<std::size_t>(selection.objectList().size(), 1))) {
            const ObjectKind* kind = findById(level().kinds, object.instance.kind);
            reachM = kind != nullptr ? kind->shape->boundsM.size().y * object.instance.scale : reachM;
        }
        for (const MarkerId id : selection.markers) {
            reachM = std::max(reachM, findById(level().markers, id)->sizeM.x / 2);
        }
        bounds = {bounds.min - Vec3(reachM, 0, reachM), bounds.max + reachM};
    }
    camera.frame(bounds.corners());
    return camera;
}

Camera LevelSession::cameraOn(const Vec2& point, double distanceM) const {
    Camera camera = view.camera;
    camera.target = onGround(point);
    camera.distanceM = distanceM;
    camera.elevationDeg = std::max(camera.elevationDeg, 25.0);
    return camera;
}

Result<> LevelSession::editAndSelect(std::string stepName,
                                     const std::function<Result<LevelSelection>(Level&)>& change) {
    return document.edit(std::move(stepName), [&](Level& edited) -> Result<> {
        GLACIS_TRY(view.selection, change(edited));
        return {};
    });
}

void LevelSession::tidyView() {
    if (std::exchange(tidiedRevision_, document.revision()) == document.revision()) {
        return;
    }
    view.selection = stillIn(level(), view.selection);
    std::erase_if(view.kinds, [this](KindId id) { return findById(level().kinds, id) == nullptr; });
    if (view.kinds.empty() && !level().kinds.empty()) {
        view.kinds = {level().kinds.front().id};
    }
}

std::vector<Vec2> LevelSession::sightPointsM() const {
    std::vector<Vec2> pointsM;
    for (const Marker& marker : level().markers) {
        if (marker.kind == MarkerKind::Sight && heightAt(ground(), marker.atM)) {
            pointsM.push_back(marker.atM);
        }
    }
    return pointsM;
}

} // namespace glacis
