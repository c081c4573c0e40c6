#pragma once

#include "sim/core/Geometry.h"

#include <LinearMath/btTransform.h>

namespace glacis {

inline btVector3 toBullet(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline Vec3 fromBullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}
inline btTransform toBullet(const Transform& pose) {
    return btTransform(
        btMatrix3x3(toBullet(pose.rotation[0]), toBullet(pose.rotation[1]), toBullet(pose.rotation[2])).transpose(),
        toBullet(pose.translation));
}
inline Transform fromBullet(const btTransform& pose) {
    const btMatrix3x3& basis = pose.getBasis();
    return {{fromBullet(basis.getColumn(0)), fromBullet(basis.getColumn(1)), fromBullet(basis.getColumn(2))},
            fromBullet(pose.getOrigin())};
}

} // namespace glacis
