#pragma once

#if GLACIS_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include "sim/core/Geometry.h"

namespace glacis::bench {

/// Returns whether the ray hit anything.
inline bool castInEmbree(RTCScene scene, const Ray& ray) {
    const glm::vec3 from = ray.origin;
    const glm::vec3 along = ray.direction;
    RTCRayHit query{};
    query.ray = {from.x, from.y, from.z, 0, along.x, along.y, along.z, 0, INFINITY, ~0U, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if GLACIS_EMBREE_MAJOR >= 4
    rtcIntersect1(scene, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
#endif
    return query.hit.geomID != RTC_INVALID_GEOMETRY_ID;
}

} // namespace glacis::bench
