#include "sim/world/UnitIndex.h"

#include "sim/world/BulletMaths.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <deque>

namespace glacis {

struct UnitIndex::Tree {
    struct Entry {
        std::size_t unit = 0;
        Transform pose;
        Bounds boxM;
        btDbvtNode* leaf = nullptr;
    };

    btDbvt volumes;
    std::deque<Entry> entries;
    std::size_t balancedCount = 0;
};

UnitIndex::UnitIndex() : tree_(std::make_unique<Tree>()) {}

UnitIndex::~UnitIndex() = default;

void UnitIndex::put(std::size_t unit, const Transform& pose, const Bounds& boxM) {
    constexpr double slackM = 2;
    btDbvtVolume volume = btDbvtVolume::FromCR(toBullet(pose.point(boxM.centre())), boxM.radius());
    if (unit < tree_->entries.size()) {
        Tree::Entry& entry = tree_->entries[unit];
        entry.pose = pose;
        entry.boxM = boxM;
        tree_->volumes.update(entry.leaf, volume, slackM);
        return;
    }
    Tree::Entry& entry = tree_->entries.emplace_back(Tree::Entry{unit, pose, boxM});
    entry.leaf = tree_->volumes.insert(volume, &entry);
    // Units that are added in rows would make a lopsided tree.
    if (unit > tree_->balancedCount * 5 / 4) {
        tree_->balancedCount = unit;
        tree_->volumes.optimizeTopDown(4);
    }
}

std::vector<UnitIndex::Hit> UnitIndex::onRay(const Ray& ray, double reachM, double leewayM) const {
    const auto entersAtM = [&](const Bounds& bounds, const Ray& along) {
        const std::optional<Passage> passage = passageThrough(bounds, along);
        return passage && passage->leaveM >= 0 && passage->enterM <= reachM
                   ? std::optional(std::max(passage->enterM, 0.0))
                   : std::nullopt;
    };
    std::vector<Hit> hits;
    std::vector<const btDbvtNode*> open(tree_->entries.empty() ? 0 : 1, tree_->volumes.m_root);
    while (!open.empty()) {
        const btDbvtNode& node = *open.back();
        open.pop_back();
        if (!entersAtM(Bounds{fromBullet(node.volume.Mins()), fromBullet(node.volume.Maxs())}.grown(leewayM * 1.74),
                       ray)) {
            continue;
        }
        if (node.isinternal()) {
            open.insert(open.end(), {node.childs[0], node.childs[1]});
        } else if (const auto& entry = *static_cast<const Tree::Entry*>(node.data);
                   const std::optional<double> distanceM =
                       entersAtM(entry.boxM.grown(leewayM), entry.pose.inverse().ray(ray))) {
            hits.push_back({entry.unit, *distanceM});
        }
    }
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.distanceM, hit.unit); });
    return hits;
}

} // namespace glacis
