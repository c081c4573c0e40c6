#pragma once

#include "sim/core/Geometry.h"

#include <vector>

namespace glacis {

/// Finds the oriented boxes on a ray. Boxes count from 0, and moving one a little costs next to nothing.
class UnitIndex {
public:
    struct Hit {
        std::size_t unit = 0;
        double distanceM = 0;

        bool operator==(const Hit&) const = default;
    };

    /// Moves one, or adds the next.
    void put(std::size_t unit, const Transform& pose, const Bounds& boxM);
    /// Every one that the ray comes within `leewayM` of, the nearest first.
    std::vector<Hit> onRay(const Ray& ray, double reachM, double leewayM = 0) const;

private:
    /// Every unit is put in every step, so this is kept small.
    struct Entry {
        Transform pose;
        Vec3 anchorM{0}; ///< The tree holds it for as long as its origin stays near this.
        std::uint32_t box = 0;
        std::uint32_t leaf = 0;
    };

    /// However it is turned, and wherever it goes near its anchor.
    Bounds reachOf(const Entry& entry) const;
    std::uint32_t numberOf(const Bounds& boxM);
    void rebuild();
    void split(std::size_t node, std::size_t first, std::size_t last);

    std::vector<Entry> entries_;
    std::vector<Bounds> boxesM_; ///< Units of one type share theirs.
    /// The units that are in the tree, leaf by leaf. Those that were added since it was built are tested one by one.
    std::vector<std::size_t> order_;
    /// A complete binary tree: the root is 1, node n has 2n and 2n + 1, and the second half are the leaves.
    std::vector<Bounds> nodes_;
    std::size_t growths_ = 0; ///< How often a leaf has been widened since the tree was built.
};

} // namespace glacis
