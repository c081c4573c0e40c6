#pragma once

#include "sim/ballistics/TriangleIndex.h"
#include "sim/model/Rig.h"

namespace glacis {

/// A search may stop this far past a crossing. It leaves room for fifty crossings of one seam.
constexpr double wellBeyondM = 5e-3;

/// Where a ray crosses a vehicle's triangle, in vehicle space.
struct SurfaceHit {
    TriangleNumber triangle = 0;
    PartId part;
    PlateId plate;
    double distanceM = 0;
    Vec3 point{0};
    Vec3 normal{0}; ///< Of the triangle's front.
    bool fromFront = true;
};

/// A vehicle with its turret and gun set, ready for rays. It is cheap to make: the index holds the mesh as modelled,
/// and rays are taken into each moving part's own space, so no edit but a new mesh needs a new index.
class PosedVehicle {
public:
    PosedVehicle(const Vehicle& vehicle, std::shared_ptr<const TriangleIndex> index, const Pose& pose);
    PosedVehicle(Vehicle vehicle, std::shared_ptr<const TriangleIndex> index, PartTransforms transforms);

    const Vehicle& vehicle() const { return vehicle_; }
    const TriangleIndex& index() const { return *index_; }
    const std::shared_ptr<const TriangleIndex>& sharedIndex() const { return index_; }
    const PartTransforms& transforms() const { return transforms_; }
    const Transform& transformOf(PartId part) const { return transforms_[part]; }
    /// Ignored parts are not, and no ray meets them.
    bool isInUse(PartId part) const { return frameOfPart_[part] != noFrame; }
    Triangle triangle(TriangleNumber number) const;

    /// The nearest triangle that is drawn, marked or not. `hidden`, if given, has a flag for each triangle.
    std::optional<SurfaceHit> firstHit(const Ray& ray, const std::vector<bool>* hidden = nullptr) const;
    /// Every marked triangle from `fromM` on, in no order. Those well beyond a final one may be left out.
    void findArmourHits(const Ray& ray, double fromM, std::vector<SurfaceHit>& hits,
                        const std::function<bool(const SurfaceHit&)>& isFinal = {},
                        std::optional<TriangleNumber> skipped = {}) const;
    /// Every marked triangle on a stretch of a ray, in no order.
    void findArmourHitsWithin(const Ray& ray, Range stretchM, std::vector<SurfaceHit>& hits) const;
    /// The nearest marked triangle that passes a test.
    std::optional<SurfaceHit> firstArmourHit(const Ray& ray,
                                             const std::function<bool(const SurfaceHit&)>& counts) const {
        return nearestHit(ray, Marks::Needed, counts);
    }
    bool crosses(const Ray& ray, TriangleNumber number) const;
    /// The triangles in use that reach into a sphere.
    TriangleList trianglesWithin(const Vec3& centre, double radiusM) const;

private:
    static constexpr std::size_t noFrame = ~std::size_t{0};

    enum class Marks : std::uint8_t { Any, Needed };

    template <typename Visit>
    void visitHits(const Ray& ray, Range stretchM, Marks marks, std::optional<TriangleNumber> skipped,
                   Visit visit) const;
    std::optional<SurfaceHit> nearestHit(const Ray& ray, Marks marks,
                                         const std::function<bool(const SurfaceHit&)>& counts) const;

    Vehicle vehicle_;
    std::shared_ptr<const TriangleIndex> index_;
    PartTransforms transforms_;
    std::vector<Transform> frames_; ///< The distinct transforms: parts that move together share one search.
    std::vector<Transform> intoFrames_;
    IdTable<Part, std::size_t> frameOfPart_;
};

} // namespace glacis
