#pragma once

#include "sim/core/Geometry.h"

#include <memory>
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

    UnitIndex();
    ~UnitIndex();
    UnitIndex(const UnitIndex&) = delete;
    UnitIndex& operator=(const UnitIndex&) = delete;

    /// Moves one, or adds the next.
    void put(std::size_t unit, const Transform& pose, const Bounds& boxM);
    /// Every one that the ray comes within `leewayM` of, the nearest first.
    std::vector<Hit> onRay(const Ray& ray, double reachM, double leewayM = 0) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

} // namespace glacis
