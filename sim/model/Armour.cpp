#include "sim/model/Armour.h"

namespace glacis {

namespace {

/// Widens a passage to hold a crossing.
void include(std::optional<Passage>& passage, double distanceM, const Vec3& normal) {
    Passage& own = passage ? *passage : passage.emplace(Passage{infinity, -infinity});
    own.enterNormal = distanceM < own.enterM ? normal : own.enterNormal;
    own.enterM = std::min(own.enterM, distanceM);
    own.leaveM = std::max(own.leaveM, distanceM);
}

/// Works in a space that is scaled so that the capsule's radius is 1. Distances stay those along the ray.
std::optional<Passage> passageThroughCapsule(const Vec3& radiiM, const Vec3& endM, const Ray& ray) {
    const Vec3 origin = ray.origin / radiiM;
    const Vec3 direction = ray.direction / radiiM;
    const Vec3 end = endM / radiiM;
    std::optional<Passage> passage;
    // `across` keeps all three axes for a sphere, and drops the capsule's own for its cylinder.
    const auto crossRound = [&](const Vec3& centre, const Vec3& across) {
        const Vec3 way = direction * across;
        const double square = glm::dot(way, way);
        const double nearestM = square > 1e-18 ? -glm::dot((origin - centre) * across, way) / square : 0;
        const Vec3 miss = (origin + direction * nearestM - centre) * across;
        if (square <= 1e-18 || glm::dot(miss, miss) > 1) {
            return;
        }
        const double halfM = std::sqrt((1 - glm::dot(miss, miss)) / square);
        for (const double distanceM : {nearestM - halfM, nearestM + halfM}) {
            const Vec3 point = origin + direction * distanceM - centre;
            if (glm::length(point * (1.0 - across)) <= glm::length(end)) {
                include(passage, distanceM, glm::normalize(point * across / radiiM));
            }
        }
    };
    crossRound(end, Vec3(1));
    crossRound(-end, Vec3(1));
    crossRound(Vec3(0), 1.0 - glm::sign(end));
    return passage;
}

std::optional<Passage> passageThroughMesh(const ModuleMesh& mesh, const Vec3& sizeM, const Ray& ray) {
    const Vec3 origin = ray.origin / sizeM;
    const Vec3 direction = ray.direction / sizeM;
    std::optional<Passage> passage;
    for (const Triangle& t : mesh.triangles()) {
        const Vec3 turns(glm::dot(glm::cross(t.a - origin, t.b - origin), direction),
                         glm::dot(glm::cross(t.b - origin, t.c - origin), direction),
                         glm::dot(glm::cross(t.c - origin, t.a - origin), direction));
        if (smallest(turns) < 0 && largest(turns) > 0) {
            continue;
        }
        const Vec3 normal = glm::cross(t.b - t.a, t.c - t.a);
        if (const double approach = glm::dot(normal, direction); std::abs(approach) > 1e-15) {
            include(passage, glm::dot(t.a - origin, normal) / approach,
                    glm::normalize(normal / sizeM) * (approach > 0 ? -1.0 : 1.0));
        }
    }
    return passage;
}

} // namespace

double Plate::thicknessAtMm(const Vec3& modelledM) const {
    double weights = 0;
    double weightedMm = 0;
    for (const ThicknessPoint& point : thicknessPoints) {
        if (point.radiusM == 0) {
            const double weight = 1 / (glm::dot(point.atM - modelledM, point.atM - modelledM) + 1e-12);
            weights += weight;
            weightedMm += weight * point.thicknessMm;
        }
    }
    double hereMm = weights > 0 ? weightedMm / weights : thicknessMm;
    for (const ThicknessPoint& dab : thicknessPoints) {
        if (const double offM = glm::distance(dab.atM, modelledM); offM < dab.radiusM) {
            hereMm = std::lerp(dab.thicknessMm, hereMm, glm::smoothstep(0.6, 1.0, offM / dab.radiusM));
        }
    }
    return hereMm;
}

std::pair<Vec3, Vec3> Box::capsuleRadiiAndEndM() const {
    const int axis = sizeM.z == largest(sizeM) ? 2 : sizeM.y == largest(sizeM) ? 1 : 0;
    Vec3 radiiM = sizeM / 2.0;
    radiiM[axis] = smallest(radiiM);
    return {radiiM, sizeM / 2.0 - radiiM};
}

std::optional<Passage> Box::passageOf(const Ray& ray) const {
    const std::optional<Passage> outer = passageThrough(ownBounds(), ray);
    if (!outer || shape == BoxShape::Box) {
        return outer;
    }
    if (shape == BoxShape::Mesh) {
        return passageThroughMesh(mesh, sizeM, ray);
    }
    const auto [radiiM, endM] = capsuleRadiiAndEndM();
    return passageThroughCapsule(radiiM, endM, ray);
}

} // namespace glacis
