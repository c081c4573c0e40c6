#pragma once

#include "sim/model/level/Objects.h"

namespace glacis {

using ObjectList = std::vector<LevelObject>;

/// The other objects that are stacked on top of these, the lowest first.
ObjectList ridersOf(const Level& level, const ObjectList& objects);

void addObjects(Terrain& terrain, ObjectList objects);
/// What stood on them stays where it is.
void takeOutObjects(Terrain& terrain, const ObjectList& objects);
/// Anything that stood on a removed object drops onto whatever is left under it.
void removeObjects(Level& level, const ObjectList& objects);

/// Places an object at a point on the ground, or on the surface of `support`.
Result<LevelObject> placeObject(Level& level, PropInstance instance, const Vec3& pointM,
                                const std::optional<LevelObject>& support = {});

/// A change to many things at once.
struct Rearrangement {
    Vec3 shiftM{0};
    Vec2 pivotM{0};
    double turnDeg = 0; ///< Clockwise about the pivot.
    double growth = 1;  ///< Scales each thing in place.

    Vec2 moved(const Vec2& point) const { return pivotM + turnedOnMap(point - pivotM, turnDeg) + onMap(shiftM); }
};

/// Returns the moved objects. Objects stacked on them move too, and an object that is taken off its stack drops.
Result<ObjectList> rearrangeObjects(Level& level, const ObjectList& objects, const Rearrangement& change);

/// The objects within a distance of a point on the map.
ObjectList objectsNear(const Terrain& terrain, const Vec2& atM, double reachM);

/// Adds the kind under a unique name, unless the level already has an identical one.
KindId addKind(Level& level, ObjectKind kind);
/// Removes the kind and all of its objects, including those in stamps.
void removeKind(Level& level, KindId kind);

} // namespace glacis
