#include "sim/ballistics/PosedVehicle.h"

namespace glacis {

PosedVehicle::PosedVehicle(const Vehicle& vehicle, std::shared_ptr<const TriangleIndex> index, const Pose& pose)
    : PosedVehicle(vehicle, std::move(index), poseParts(vehicle, pose)) {}

PosedVehicle::PosedVehicle(Vehicle vehicle, std::shared_ptr<const TriangleIndex> index, PartTransforms transforms)
    : vehicle_(std::move(vehicle)), index_(std::move(index)), transforms_(std::move(transforms)),
      frameOfPart_(vehicle_, noFrame) {
    for (const Part& part : vehicle_.parts) {
        if (part.role == Role::Ignored) {
            continue;
        }
        const auto same = std::ranges::find(frames_, transforms_[part.id]);
        frameOfPart_[part.id] = static_cast<std::size_t>(same - frames_.begin());
        if (same == frames_.end()) {
            frames_.push_back(transforms_[part.id]);
        }
    }
}

Triangle PosedVehicle::triangle(TriangleNumber number) const {
    const Transform& transform = transforms_[vehicle_.trianglePart[number]];
    const Triangle modelled = vehicle_.mesh().triangle(number);
    return {transform.point(modelled.a), transform.point(modelled.b), transform.point(modelled.c)};
}

template <typename Visit>
void PosedVehicle::visitHits(const Ray& ray, double fromM, Visit visit) const {
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        const auto onCrossing = [&](const TriangleCrossing& crossing) {
            const PartId part = vehicle_.trianglePart[crossing.triangle];
            if (frameOfPart_[part] != frame) {
                return TriangleIndex::Search::Everywhere;
            }
            const Vec3 normal = frames_[frame].rotation * crossing.normal;
            return visit(SurfaceHit{crossing.triangle, part, vehicle_.trianglePlate[crossing.triangle],
                                    crossing.distanceM, ray.at(crossing.distanceM), normal,
                                    glm::dot(normal, ray.direction) < 0});
        };
        index_->visitCrossings(frames_[frame].inverse().ray(ray), fromM, std::cref(onCrossing));
    }
}

std::optional<SurfaceHit> PosedVehicle::firstHit(const Ray& ray, const std::vector<bool>* hidden) const {
    std::optional<SurfaceHit> nearest;
    visitHits(ray, 0, [&](const SurfaceHit& hit) {
        const Model& model = *vehicle_.model;
        if (hidden != nullptr && (*hidden)[hit.triangle]) {
            return TriangleIndex::Search::Everywhere;
        }
        if (!hit.fromFront && !hit.plate &&
            model.appearances[model.mesh.pieceOf(hit.triangle).appearance].backsHidden) {
            return TriangleIndex::Search::Everywhere;
        }
        if (!nearest || hit.distanceM < nearest->distanceM) {
            nearest = hit;
        }
        return TriangleIndex::Search::OnlyNearer;
    });
    return nearest;
}

std::vector<SurfaceHit> PosedVehicle::armourHits(const Ray& ray, double fromM) const {
    std::vector<SurfaceHit> hits;
    visitHits(ray, fromM, [&](const SurfaceHit& hit) {
        if (hit.plate) {
            hits.push_back(hit);
        }
        return TriangleIndex::Search::Everywhere;
    });
    return hits;
}

TriangleList PosedVehicle::trianglesWithin(const Vec3& centre, double radiusM) const {
    TriangleList found;
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        const Vec3 modelled = frames_[frame].inverse().point(centre);
        for (const TriangleNumber number : index_->near(modelled, radiusM)) {
            if (frameOfPart_[vehicle_.trianglePart[number]] == frame &&
                glm::distance(vehicle_.mesh().triangle(number).closestPoint(modelled), modelled) <= radiusM) {
                found.push_back(number);
            }
        }
    }
    return found;
}

} // namespace glacis
