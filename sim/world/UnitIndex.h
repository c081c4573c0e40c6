#pragma once

#include "sim/core/Geometry.h"

#include <functional>
#include <vector>

namespace glacis {

/// A bounding-volume tree of moving units. Units count from 0, and moving one a little costs next to nothing.
class UnitIndex {
public:
    struct Hit {
        std::size_t unit = 0;
        double distanceM = 0;

        bool operator==(const Hit&) const = default;
    };

    /// Returns a unit's pose, and its box in its own space.
    using BoxOf = std::function<std::pair<Transform, Bounds>(std::size_t unit)>;

    /// Adds the next unit. `radiusM` is how far its box reaches from its position.
    void add(const Vec3& positionM, double radiusM);

    /// No query finds it after this.
    void remove(std::size_t unit) { entries_[unit].radiusM = -std::numeric_limits<float>::infinity(); }

    /// Whether the tree still holds the unit at that position. If not, `move` must be called before the next query.
    bool holds(std::size_t unit, const Vec3& positionM) const {
        return largest(glm::abs(positionM - entries_[unit].anchorM)) <= slackM && order_.size() == entries_.size();
    }
    void move(std::size_t unit, const Vec3& positionM);

    /// Every unit whose box the ray comes within `leewayM` of, the nearest first.
    std::vector<Hit> onRay(const Ray& ray, double reachM, double leewayM, const BoxOf& boxOf) const;

    /// Visits every unit that may reach into the bounds.
    void forEachNear(const Bounds& boundsM, const std::function<void(std::size_t)>& visit) const;

private:
    static constexpr double slackM = 4;

    struct Entry {
        Vec3 anchorM{0}; ///< The tree holds the unit while its position stays within `slackM` of this.
        float radiusM = 0;
        std::uint32_t leaf = 0;

        Bounds reachM() const { return Bounds{anchorM, anchorM}.grown(radiusM + slackM); }
    };

    /// Visits the units in each leaf whose bounds, and whose ancestors' bounds, pass a test.
    template <typename Test, typename Visit>
    void search(Test passes, Visit visit) const;
    void rebuild();
    void split(std::size_t node, std::size_t first, std::size_t last);

    std::vector<Entry> entries_;

    /// The units that are in the tree, leaf by leaf. Those that were added since it was built are tested one by one.
    std::vector<std::size_t> order_;
    /// A complete binary tree: the root is 1, node n has 2n and 2n + 1, and the second half are the leaves.
    std::vector<Bounds> nodes_;
    std::size_t growths_ = 0; ///< How often a leaf has been widened since the tree was built.
};

} // namespace glacis
