#include "sim/world/UnitIndex.h"

#include "sim/core/Noise.h"
#include "sim/world/BulletMaths.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <deque>
#include <numbers>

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

    /// Units that are added in rows make a lopsided tree, and scattered ones do not. Bullet's own balancing splits by
    /// height as readily as across the map, which is several times slower to search.
    void rebuild() {
        std::vector<std::pair<Entry*, btDbvtVolume>> all;
        all.reserve(entries.size());
        for (Entry& entry : entries) {
            all.emplace_back(&entry, entry.leaf->volume);
        }
        std::ranges::sort(all, {}, [](const auto& each) {
            return std::pair(hashNoise({static_cast<int>(each.first->unit), 0}, 0), each.first->unit);
        });
        volumes.clear();
        for (const auto& [entry, volume] : all) {
            entry->leaf = volumes.insert(volume, entry);
        }
        balancedCount = entries.size();
    }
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
    if (unit > tree_->balancedCount * 5 / 4) {
        tree_->rebuild();
    }
}

std::vector<UnitIndex::Hit> UnitIndex::onRay(const Ray& ray, double reachM, double leewayM) const {
    struct Leaves : btDbvt::ICollide {
        std::vector<const Tree::Entry*> entries;

        using ICollide::Process;
        void Process(const btDbvtNode* leaf) override {
            entries.push_back(static_cast<const Tree::Entry*>(leaf->data));
        }
    };
    const Vec3 perM = glm::clamp(1.0 / ray.direction, -1e30, 1e30);
    std::array<unsigned, 3> isFalling{perM.x < 0 ? 1U : 0U, perM.y < 0 ? 1U : 0U, perM.z < 0 ? 1U : 0U};
    // A box may be turned any way, so its leeway may reach this far along an axis.
    const Vec3 marginM(leewayM * std::numbers::sqrt3);
    btAlignedObjectArray<const btDbvtNode*> stack;
    Leaves leaves;
    tree_->volumes.rayTestInternal(tree_->volumes.m_root, toBullet(ray.origin), toBullet(ray.at(1)), toBullet(perM),
                                   isFalling.data(), reachM, toBullet(-marginM), toBullet(marginM), stack, leaves);
    std::vector<Hit> hits;
    for (const Tree::Entry* entry : leaves.entries) {
        if (const std::optional<Passage> passage =
                passageThrough(entry->boxM.grown(leewayM), entry->pose.inverse().ray(ray));
            passage && passage->leaveM >= 0 && passage->enterM <= reachM) {
            hits.push_back({entry->unit, std::max(passage->enterM, 0.0)});
        }
    }
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.distanceM, hit.unit); });
    return hits;
}

} // namespace glacis
