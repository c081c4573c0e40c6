#include "sim/world/UnitIndex.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <numeric>

namespace glacis {

namespace {

constexpr double indexSlackM = 4;
constexpr std::size_t unitsPerLeaf = 4;

} // namespace

std::uint32_t UnitIndex::numberOf(const Bounds& boxM) {
    const auto number = static_cast<std::size_t>(std::ranges::find(boxesM_, boxM) - boxesM_.begin());
    boxesM_.resize(std::max(boxesM_.size(), number + 1), boxM);
    return static_cast<std::uint32_t>(number);
}

Bounds UnitIndex::reachOf(const Entry& entry) const {
    const Bounds& boxM = boxesM_[entry.box];
    return Bounds{entry.anchorM, entry.anchorM}.grown(glm::length(glm::max(boxM.max, -boxM.min)) + indexSlackM);
}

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
            nodes_[node].add(reachOf(entries_[unit]));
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

void UnitIndex::put(std::size_t unit, const Transform& pose, const Bounds& boxM) {
    if (unit == entries_.size()) {
        entries_.push_back({pose, pose.translation, numberOf(boxM)});
        return;
    }
    // A leaf only ever grows, so the tree gets worse as the units spread, and is built again now and then.
    constexpr std::size_t mostGrowthsEach = 16;
    if (order_.size() < entries_.size() || growths_ > entries_.size() * mostGrowthsEach) {
        rebuild();
    }
    Entry& entry = entries_[unit];
    entry.pose = pose;
    if (largest(glm::abs(pose.translation - entry.anchorM)) > indexSlackM || boxM != boxesM_[entry.box]) {
        entry.box = numberOf(boxM);
        entry.anchorM = pose.translation;
        ++growths_;
        const Bounds reachM = reachOf(entry);
        for (std::size_t node = entry.leaf; node > 0 && !nodes_[node].contains(reachM); node /= 2) {
            nodes_[node].add(reachM);
        }
    }
}

std::vector<UnitIndex::Hit> UnitIndex::onRay(const Ray& ray, double reachM, double leewayM) const {
    const auto distanceTo = [reachM](const Bounds& boundsM, const Ray& along) -> std::optional<double> {
        const std::optional<Passage> passage = passageThrough(boundsM, along);
        return passage && passage->leaveM >= 0 && passage->enterM <= reachM
                   ? std::optional(std::max(passage->enterM, 0.0))
                   : std::nullopt;
    };
    std::vector<Hit> hits;
    const auto test = [&](std::size_t unit) {
        const Entry& entry = entries_[unit];
        if (const std::optional<double> distanceM =
                distanceTo(boxesM_[entry.box].grown(leewayM), entry.pose.inverse().ray(ray))) {
            hits.push_back({unit, *distanceM});
        }
    };
    const std::size_t leaves = nodes_.size() / 2;
    std::vector<std::size_t> open(nodes_.empty() ? 0 : 1, 1);
    while (!open.empty()) {
        const std::size_t node = open.back();
        open.pop_back();
        // A box may be turned any way, so its leeway may reach this far along an axis.
        if (nodes_[node].empty() || !distanceTo(nodes_[node].grown(leewayM * std::numbers::sqrt3), ray)) {
            continue;
        }
        if (node < leaves) {
            open.insert(open.end(), {node * 2, node * 2 + 1});
        } else {
            const std::size_t first = (node - leaves) * unitsPerLeaf;
            std::ranges::for_each(std::span(order_).subspan(first, std::min(unitsPerLeaf, order_.size() - first)),
                                  test);
        }
    }
    for (std::size_t unit = order_.size(); unit < entries_.size(); ++unit) {
        test(unit);
    }
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.distanceM, hit.unit); });
    return hits;
}

} // namespace glacis
