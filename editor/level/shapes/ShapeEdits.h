#pragma once

#include "editor/core/Names.h"
#include "sim/model/level/Level.h"

namespace glacis {

/// A shape that is given by its points, as all but a placed prefab are.
template <typename Thing>
concept Drawable = requires(Thing thing) { thing.pointsM; };

template <typename Thing>
std::vector<Thing>& shapesOf(Level& level) {
    std::vector<Thing>* found = nullptr;
    forEachShapeList(level, [&]<typename Other>(std::vector<Other>& list) {
        if constexpr (std::is_same_v<Other, Thing>) {
            found = &list;
        }
    });
    return *found;
}

/// `ids` must be sorted.
template <typename AnyLevel, typename Visit>
void forEachShapeAmong(AnyLevel& level, std::span<const ShapeId> ids, Visit visit) {
    if (!ids.empty()) {
        forEachShape(level, [&](auto& shape) {
            if (std::ranges::binary_search(ids, shapeIdOf(shape))) {
                visit(shape);
            }
        });
    }
}

/// Calls `visit` with the shape, if the level has it and it is given by its points.
template <typename AnyLevel, typename Visit>
void withDrawable(AnyLevel& level, ShapeId id, Visit visit) {
    forEachShapeAmong(level, {&id, id ? 1U : 0U}, [&]<typename Thing>(Thing& shape) {
        if constexpr (Drawable<Thing>) {
            visit(shape);
        }
    });
}

/// Visits the points of a shape, or the place of a prefab.
template <typename Thing, typename Visit>
void forEachPointOf(Thing& shape, Visit visit) {
    if constexpr (Drawable<Thing>) {
        std::ranges::for_each(shape.pointsM, visit);
    } else {
        visit(shape.atM);
    }
}

/// An outline of one or two points passes, since it is still being drawn.
template <Drawable Thing>
Result<> checkShape(const Thing& shape) {
    const std::string subject = shape.name.empty() ? fmt::format("The {}", Thing::noun) : shape.name;
    if (shape.pointsM.size() > limits::shapePoints) {
        return fail("{} has more than the limit of {} points", subject, withThousands(limits::shapePoints));
    }
    if (std::is_same_v<Thing, Building> && lengthOf(shape.pointsM) > Building::widestM * 4) {
        return fail("{} has more than the limit of {} m of wall", subject, Building::widestM * 4);
    }
    return shape.isClosed() && shape.pointsM.size() > 2 ? withContext(subject, checkOutline(shape.pointsM))
                                                        : Result<>();
}

/// Adds a shape with a new id and a unique name. Its points are not checked.
template <typename Thing>
Result<ShapeId> addShape(Level& level, Thing shape) {
    std::vector<Thing>& list = shapesOf<Thing>(level);
    if (list.size() >= limits::shapes) {
        return fail("A level has a limit of {} {}s", withThousands(limits::shapes), Thing::noun);
    }
    if constexpr (requires { shape.kind; }) {
        shape.name = shape.name.empty() ? capitalised(nameOf(shape.kind)) : shape.name;
    }
    return ShapeId{addNamed(level, list, std::move(shape), capitalised(Thing::noun)).value};
}

/// A building that is this kind's model, on the rectangle that the model covers.
inline Building buildingOf(const ObjectKind& kind, const Vec2& atM, double headingDeg) {
    Building building{
        .name = kind.name,
        .heightM = std::clamp(kind.shape->boundsM.size().y, Building::heightRangeM.min, Building::heightRangeM.max),
        .model = kind.id};
    const Vec2 halfM = glm::max(onMap(kind.shape->boundsM.size()) / 2.0, 0.2);
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        building.pointsM.push_back(atM + turnedOnMap(corner * halfM, headingDeg));
    }
    return building;
}

} // namespace glacis
