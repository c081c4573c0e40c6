#include "sim/world/UnitIndex.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <numeric>

namespace glacis {

namespace {

constexpr std::size_t unitsPerLeaf = 4;

} // namespace

/// Halves the units across their longest extent. Each leaf takes `unitsPerLeaf` places of `order_`.
void UnitIndex::split(std::size_t node, std::size_t first, std::size_t last) {
    const std::size_t end = std::min(last, order_.size());
    if (first >= end) {
        return;
    }
    const std::span<std::size_t> units = std::span(order_).subspan(first, end - first);
    if (last - first == unitsPerLeaf) {
        for (const std::size_t unit : units) {
            entries_[unit].leaf = static_cast<std::uint32_t>(node);
            nodes_[node].add(entries_[unit].reachM());
        }
        return;
    }
    const std::size_t middle = (first + last) / 2;
    if (middle < end) {
        Bounds anchorsM;
        std::ranges::for_each(units, [&](std::size_t unit) { anchorsM.add(entries_[unit].anchorM); });
        const Vec3 sizeM = anchorsM.size();
        const int axis = sizeM.x == largest(sizeM) ? 0 : sizeM.z == largest(sizeM) ? 2 : 1;
        std::ranges::nth_element(units, units.begin() + static_cast<std::ptrdiff_t>(middle - first), {},
                                 [&](std::size_t unit) { return entries_[unit].anchorM[axis]; });
        split(node * 2 + 1, middle, last);
    }
    split(node * 2, first, middle);
    nodes_[node] = nodes_[node * 2];
    if (middle < end) {
        nodes_[node].add(nodes_[node * 2 + 1]);
    }
}

void UnitIndex::rebuild() {
    order_.resize(entries_.size());
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    const std::size_t leaves = std::bit_ceil((order_.size() + unitsPerLeaf - 1) / unitsPerLeaf);
    nodes_.assign(leaves * 2, {});
    split(1, 0, leaves * unitsPerLeaf);
    growths_ = 0;
}

void UnitIndex::add(const Vec3& positionM, double radiusM) {
    entries_.push_back({positionM, static_cast<float>(radiusM * 1.001)});
}

void UnitIndex::move(std::size_t unit, const Vec3& positionM) {
    Entry& entry = entries_[unit];
    entry.anchorM = positionM;
    // A leaf only ever grows, so the tree gets worse as the units spread, and is built again now and then.
    constexpr std::size_t mostGrowthsEach = 16;
    if (order_.size() < entries_.size() || ++growths_ > entries_.size() * mostGrowthsEach) {
        rebuild();
    }
    const Bounds reachM = entry.reachM();
    for (std::size_t node = entry.leaf; node > 0 && !nodes_[node].contains(reachM); node /= 2) {
        nodes_[node].add(reachM);
    }
}

template <typename Test, typename Visit>
void UnitIndex::search(Test passes, Visit visit) const {
    const std::size_t leaves = nodes_.size() / 2;
    std::array<std::size_t, 64> open{1};
    for (std::size_t count = nodes_.empty() ? 0 : 1; count > 0;) {
        const std::size_t node = open[--count];
        if (nodes_[node].empty() || !passes(nodes_[node])) {
            continue;
        }
        if (node < leaves) {
            open[count++] = node * 2;
            open[count++] = node * 2 + 1;
        } else {
            const std::size_t first = (node - leaves) * unitsPerLeaf;
            std::ranges::for_each(std::span(order_).subspan(first, std::min(unitsPerLeaf, order_.size() - first)),
                                  visit);
        }
    }
    for (std::size_t unit = order_.size(); unit < entries_.size(); ++unit) {
        visit(unit);
    }
}

void UnitIndex::forEachNear(const Bounds& boundsM, const std::function<void(std::size_t)>& visit) const {
    const auto overlaps = [&](const Bounds& other) {
        return largest(glm::max(boundsM.min - other.max, other.min - boundsM.max)) <= 0;
    };
    search(overlaps, [&](std::size_t unit) {
        if (overlaps(entries_[unit].reachM())) {
            visit(unit);
        }
    });
}

std::vector<UnitIndex::Hit> UnitIndex::onRay(const Ray& ray, double reachM, double leewayM, const BoxOf& boxOf) const {
    const auto distanceTo = [reachM](const Bounds& boundsM, const Ray& along) -> std::optional<double> {
        const std::optional<Passage> passage = passageThrough(boundsM, along);
        return passage && passage->leaveM >= 0 && passage->enterM <= reachM
                   ? std::optional(std::max(passage->enterM, 0.0))
                   : std::nullopt;
    };
    // A box may be turned any way, so its leeway may reach this far along an axis.
    const auto mayMeet = [&](const Bounds& boundsM) {
        return distanceTo(boundsM.grown(leewayM * std::numbers::sqrt3), ray).has_value();
    };
    std::vector<Hit> hits;
    search(mayMeet, [&](std::size_t unit) {
        if (mayMeet(entries_[unit].reachM())) {
            const auto [pose, boxM] = boxOf(unit);
            if (const std::optional<double> distanceM = distanceTo(boxM.grown(leewayM), pose.inverse().ray(ray))) {
                hits.push_back({unit, *distanceM});
            }
        }
    });
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.distanceM, hit.unit); });
    return hits;
}

} // namespace glacis
