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
            intoFrames_.push_back(frames_.back().inverse());
        }
    }
}

Triangle PosedVehicle::triangle(TriangleNumber number) const {
    const Transform& transform = transforms_[vehicle_.trianglePart[number]];
    const Triangle modelled = vehicle_.mesh().triangle(number);
    return {transform.point(modelled.a), transform.point(modelled.b), transform.point(modelled.c)};
}

template <typename Visit>
void PosedVehicle::visitHits(const Ray& ray, Range stretchM, Marks marks, std::optional<TriangleNumber> skipped,
                             Visit visit) const {
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        const auto isWanted = [&](TriangleNumber number) {
            return number != skipped && (marks == Marks::Any || vehicle_.trianglePlate[number]) &&
                   frameOfPart_[vehicle_.trianglePart[number]] == frame;
        };
        const auto onCrossing = [&](const TriangleCrossing& crossing) {
            const PartId part = vehicle_.trianglePart[crossing.triangle];

            const Vec3 normal = frames_[frame].rotation * crossing.normal;
            return visit(SurfaceHit{crossing.triangle, part, vehicle_.trianglePlate[crossing.triangle],
                                    crossing.distanceM, ray.at(crossing.distanceM), normal,
                                    glm::dot(normal, ray.direction) < 0});
        };
        index_->visitCrossings(intoFrames_[frame].ray(ray), stretchM.min, std::cref(isWanted), std::cref(onCrossing),
                               stretchM.max);
    }
}

std::optional<SurfaceHit> PosedVehicle::firstHit(const Ray& ray, const std::vector<bool>* hidden) const {
    return nearestHit(ray, Marks::Any, [this, hidden](const SurfaceHit& hit) {
        const Model& model = *vehicle_.model;
        const bool isUnseenBack =
            !hit.fromFront && !hit.plate && model.appearances[model.mesh.pieceOf(hit.triangle).appearance].backsHidden;
        return !isUnseenBack && (hidden == nullptr || !(*hidden)[hit.triangle]);
    });
}

std::optional<SurfaceHit> PosedVehicle::nearestHit(const Ray& ray, Marks marks,
                                                   const std::function<bool(const SurfaceHit&)>& counts) const {
    std::optional<SurfaceHit> nearest;
    visitHits(ray, {0, infinity}, marks, {}, [&](const SurfaceHit& hit) {
        if (!counts(hit)) {
            return TriangleIndex::Search::Everywhere;
        }
        if (!nearest || hit.distanceM < nearest->distanceM) {
            nearest = hit;
        }
        return TriangleIndex::Search::OnlyNearer;
    });
    return nearest;
}

bool PosedVehicle::crosses(const Ray& ray, TriangleNumber number) const {
    return index_->crossingOf(intoFrames_[frameOfPart_[vehicle_.trianglePart[number]]].ray(ray), 0, number).has_value();
}

void PosedVehicle::findArmourHits(const Ray& ray, double fromM, std::vector<SurfaceHit>& hits,
                                  const std::function<bool(const SurfaceHit&)>& isFinal,
                                  std::optional<TriangleNumber> skipped) const {
    hits.clear();
    double furthestM = infinity;
    visitHits(ray, {fromM, infinity}, Marks::Needed, skipped, [&](const SurfaceHit& hit) {
        if (hit.distanceM > furthestM) {
            return TriangleIndex::Search::OnlyNearer;
        }
        hits.push_back(hit);
        furthestM = isFinal && isFinal(hit) ? std::min(furthestM, hit.distanceM + wellBeyondM) : furthestM;
        return TriangleIndex::Search::Everywhere;
    });
}

void PosedVehicle::findArmourHitsWithin(const Ray& ray, Range stretchM, std::vector<SurfaceHit>& hits) const {
    hits.clear();
    visitHits(ray, stretchM, Marks::Needed, {}, [&](const SurfaceHit& hit) {
        if (hit.distanceM <= stretchM.max) {
            hits.push_back(hit);
        }
        return TriangleIndex::Search::Everywhere;
    });
}

TriangleList PosedVehicle::trianglesWithin(const Vec3& centre, double radiusM) const {
    TriangleList found;
    for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
        const Vec3 modelled = intoFrames_[frame].point(centre);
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
