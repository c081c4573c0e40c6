#include "sim/ballistics/Crossings.h"

namespace glacis {

const std::vector<Crossing>& CrossingFinder::findBoxes(const Ray& ray, double reachM) {
    crossings_.clear();
    for (const Target::PlacedBox& placed : target_.boxes()) {
        const Vec3 towardM = placed.placement.translation - ray.origin;
        const double aheadM = std::max(glm::dot(towardM, ray.direction), 0.0);
        if (glm::dot(towardM, towardM) - aheadM * aheadM > placed.ballM2) {
            continue;
        }
        const Box& box = target_.box(placed);
        const std::optional<Passage> passage = box.passageOf(placed.intoBox.ray(ray));
        if (passage && passage->leaveM > 0 && passage->enterM <= reachM &&
            (passage->enterM >= 0 || box.kind == BoxKind::Module)) {
            const double distanceM = std::max(passage->enterM, 0.0);
            crossings_.insert(
                std::ranges::upper_bound(crossings_, distanceM, {}, &Crossing::distanceM),
                {distanceM,
                 &placed,
                 {.point = ray.at(distanceM), .normal = placed.placement.rotation * passage->enterNormal}});
        }
    }
    return crossings_;
}

const std::vector<Crossing>& CrossingFinder::addPlates(const Ray& ray, Range stretchM) {
    constexpr double seamM = 1e-4;
    target_.posed().findArmourHitsWithin(ray, {stretchM.min, stretchM.max + 2 * seamM}, hits_);
    std::ranges::sort(hits_, {}, [](const SurfaceHit& hit) { return std::pair(hit.distanceM, hit.triangle); });
    std::erase_if(crossings_, [&](const Crossing& crossing) { return crossing.distanceM > stretchM.max; });
    for (const SurfaceHit& hit : hits_) {
        const auto twin = std::ranges::find_if(crossings_, [&](const Crossing& known) {
            return known.box == nullptr && known.hit.fromFront == hit.fromFront &&
                   hit.distanceM - known.hit.distanceM <= seamM;
        });
        if (twin == crossings_.end()) {
            // A plate that is flush with a box comes before it.
            const double orderM = hit.distanceM - seamM;
            crossings_.insert(std::ranges::upper_bound(crossings_, orderM, {}, &Crossing::distanceM),
                              {orderM, nullptr, hit});
        } else if (target_.thicknessAtMm(hit) > target_.thicknessAtMm(twin->hit)) {
            twin->hit = hit;
        }
    }
    return crossings_;
}

bool CrossingFinder::isWayOut(const Crossing& crossing, double wallM) const {
    // A wall that is modelled with both of its faces may have them marked as different plates.
    constexpr double thickestSheetM = 0.15;
    if (crossing.box != nullptr || crossing.hit.fromFront) {
        return false;
    }
    const SurfaceHit& exit = crossing.hit;
    return std::any_of(crossings_.data(), &crossing, [&](const Crossing& earlier) {
        const SurfaceHit& entry = earlier.hit;
        const bool isSameSolid =
            entry.plate == exit.plate && (!target_.isMain(exit.plate) || exit.distanceM - entry.distanceM < wallM);
        return earlier.box == nullptr && entry.fromFront &&
               (isSameSolid || (glm::dot(entry.normal, exit.normal) < -0.95 &&
                                glm::dot(entry.point - exit.point, entry.normal) < thickestSheetM));
    });
}

} // namespace glacis
