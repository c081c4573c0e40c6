#include "sim/ballistics/TriangleIndex.h"

#if GLACIS_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>
#include <cmath>

namespace glacis {
namespace {

#if GLACIS_EMBREE_MAJOR >= 4
using EmbreeContext = RTCRayQueryContext;
void intersect(RTCScene scene, EmbreeContext& context, RTCRayHit& query) {
    rtcInitRayQueryContext(&context);
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.context = &context;
    rtcIntersect1(scene, &query, &arguments);
}
#else
using EmbreeContext = RTCIntersectContext;
void intersect(RTCScene scene, EmbreeContext& context, RTCRayHit& query) {
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
}
#endif

RTCDevice sharedDevice() {
    // Never released: an index may outlive any static object.
    static RTCDevice device = rtcNewDevice(nullptr);
    return device;
}

/// Moves each edge outward by the margin. A sliver grows to twice its size at most, and its neighbours cover it.
Triangle grown(const Triangle& t, double marginM) {
    const Vec3 sides{glm::distance(t.b, t.c), glm::distance(t.c, t.a), glm::distance(t.a, t.b)};
    const double perimeter = sides.x + sides.y + sides.z;
    const double area = t.area();
    if (area <= 0) {
        return t;
    }
    const Vec3 incentre = (t.a * sides.x + t.b * sides.y + t.c * sides.z) / perimeter;
    const double scale = 1 + std::min(1.0, marginM * perimeter / (2 * area));
    return {incentre + (t.a - incentre) * scale, incentre + (t.b - incentre) * scale,
            incentre + (t.c - incentre) * scale};
}

struct CrossingQuery {
    EmbreeContext context; // First, since Embree hands back a pointer to it.
    const Mesh* mesh;
    const Ray* ray;
    double fromM;
    double edgeToleranceM;
    const TriangleIndex::Filter* isWanted;
    const TriangleIndex::Visitor* visit;
};

std::optional<TriangleCrossing> exactCrossing(const CrossingQuery& query, TriangleNumber number) {
    const Triangle t = query.mesh->triangle(number);
    const Vec3 normal = t.normal();
    const double approach = glm::dot(normal, query.ray->direction);
    if (std::abs(approach) < 1e-9) {
        return std::nullopt;
    }
    const double distanceM = glm::dot(t.a - query.ray->origin, normal) / approach;
    const Vec3 point = query.ray->at(distanceM);
    const auto within = [&](const Vec3& from, const Vec3& to) {
        const double side = glm::dot(glm::cross(to - from, point - from), normal);
        if (side >= 0 || -side <= query.edgeToleranceM * glm::distance(from, to)) {
            return true;
        }
        // A front's tolerance is measured across the ray. Otherwise a ray that grazes a closed mesh could be within
        // that of the face behind the edge and not of the one before it, and seem to have come in by a hole.
        return approach < 0 && side * std::min(approach, -0.02) <=
                                   query.edgeToleranceM * glm::length(glm::cross(to - from, query.ray->direction));
    };
    if (distanceM >= query.fromM && within(t.a, t.b) && within(t.b, t.c) && within(t.c, t.a)) {
        return TriangleCrossing{number, distanceM, normal};
    }
    return std::nullopt;
}

void filterCandidate(const RTCFilterFunctionNArguments* arguments) {
    const auto& query = *reinterpret_cast<const CrossingQuery*>(arguments->context);
    const TriangleNumber number = RTCHitN_primID(arguments->hit, arguments->N, 0);
    const std::optional<TriangleCrossing> crossing =
        (*query.isWanted)(number) ? exactCrossing(query, number) : std::nullopt;
    if (!crossing || (*query.visit)(*crossing) == TriangleIndex::Search::Everywhere) {
        arguments->valid[0] = 0;
    }
}

} // namespace

TriangleIndex::TriangleIndex(std::shared_ptr<const Model> model)
    : model_(std::move(model)), bounds_(model_->mesh.bounds()),
      // The tolerance closes the cracks that rounding to single precision opens where a corner lies on an edge.
      marginM_(bounds_.radius() * 4e-5),
      edgeToleranceM_(largest(glm::max(glm::abs(bounds_.min), glm::abs(bounds_.max))) * 2.5e-7),
      scene_(rtcNewScene(sharedDevice())) {
    marginM_ += edgeToleranceM_;
    const Mesh& mesh = model_->mesh;
    const std::size_t count = mesh.triangles.size();
    RTCGeometry geometry = rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* corners = static_cast<glm::vec3*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), count * 3));
    auto* indices = static_cast<glm::uvec3*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, sizeof(glm::uvec3), count));
    // Embree's copy is centred, where single precision is finest.
    const Vec3 centre = bounds_.centre();
    for (TriangleNumber number = 0; number < count; ++number) {
        const Triangle triangle = grown(mesh.triangle(number), marginM_);
        indices[number] = glm::uvec3(0, 1, 2) + number * 3;
        *corners++ = triangle.a - centre;
        *corners++ = triangle.b - centre;
        *corners++ = triangle.c - centre;
    }
    rtcSetGeometryIntersectFilterFunction(geometry, filterCandidate);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene_);
}

TriangleIndex::~TriangleIndex() {
    rtcReleaseScene(scene_);
}

void TriangleIndex::visitCrossings(const Ray& ray, double fromM, const Filter& isWanted, const Visitor& visit,
                                   double toM) const {
    // Starting at the bounds keeps a ray from far away as exact as one from near by.
    const double slackM = marginM_ * 16;
    const std::optional<Passage> passage = passageThrough({bounds_.min - slackM, bounds_.max + slackM}, ray);
    if (!passage || passage->leaveM < fromM || passage->enterM > toM) {
        return;
    }
    const double startM = std::max(passage->enterM, fromM - slackM);
    const auto lengthM = static_cast<float>(toM - startM + slackM);
    const glm::vec3 start = ray.at(startM) - bounds_.centre();
    const glm::vec3 direction = ray.direction;
    RTCRayHit embreeRay{};
    embreeRay.ray = {start.x, start.y, start.z, 0, direction.x, direction.y, direction.z, 0, lengthM, ~0U, 0, 0};
    embreeRay.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    CrossingQuery query{{}, &model_->mesh, &ray, fromM, edgeToleranceM_, &isWanted, &visit};
    intersect(scene_, query.context, embreeRay);
}

std::optional<TriangleCrossing> TriangleIndex::crossingOf(const Ray& ray, double fromM, TriangleNumber number) const {
    return exactCrossing({{}, &model_->mesh, &ray, fromM, edgeToleranceM_, nullptr, nullptr}, number);
}

TriangleList TriangleIndex::near(const Vec3& centre, double radiusM) const {
    TriangleList found;
    visitNear(centre, radiusM, [&](TriangleNumber number) {
        found.push_back(number);
        return radiusM;
    });
    return found;
}

void TriangleIndex::visitNear(const Vec3& centre, double radiusM, const NearVisitor& visit) const {
    const glm::vec3 at = centre - bounds_.centre();
    RTCPointQuery query{at.x, at.y, at.z, 0, static_cast<float>(radiusM + marginM_)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    auto narrow = [&](TriangleNumber number) { return static_cast<float>(visit(number) + marginM_); };
    const auto onTriangle = [](RTCPointQueryFunctionArguments* arguments) {
        const float radius = (*static_cast<decltype(narrow)*>(arguments->userPtr))(arguments->primID);
        return std::exchange(arguments->query->radius, std::min(radius, arguments->query->radius)) > radius;
    };
    rtcPointQuery(scene_, &query, &context, onTriangle, &narrow);
}

} // namespace glacis
