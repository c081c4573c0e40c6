#pragma once

#include "sim/model/level/Chunk.h"
#include "sim/model/level/Shapes.h"
#include "sim/platform/Files.h"

#include <atomic>

namespace glacis {

/// Trees, props, buildings and fences, measured from their middle, with the kinds that they use.
struct PrefabContent {
    std::vector<ObjectKind> kinds;
    std::vector<PropInstance> objects;
    std::vector<Building> buildings;
    std::vector<Fence> fences;
};

/// The places of its objects, and the points of its buildings and fences.
inline std::vector<Vec2> pointsOf(const PrefabContent& content) {
    std::vector<Vec2> pointsM;
    std::ranges::for_each(content.objects,
                          [&](const PropInstance& object) { pointsM.emplace_back(object.xM, object.zM); });
    std::ranges::for_each(content.buildings, [&](const Building& each) {
        pointsM.insert(pointsM.end(), each.pointsM.begin(), each.pointsM.end());
    });
    std::ranges::for_each(content.fences, [&](const Fence& each) {
        pointsM.insert(pointsM.end(), each.pointsM.begin(), each.pointsM.end());
    });
    return pointsM;
}

/// A level keeps a copy of a prefab's content, which it uses until the file changes.
struct Prefab {
    Id<Prefab> id;
    std::string name;
    Path file;
    std::shared_ptr<const PrefabContent> content;
    /// The fingerprint of the file as this level last read or wrote it. All undo steps share it, so the content of a
    /// step that is gone back to is not taken for out of date.
    std::shared_ptr<std::atomic<std::uint32_t>> seenFile = std::make_shared<std::atomic<std::uint32_t>>();
    bool operator==(const Prefab&) const = default;
};

struct PlacedPrefab {
    static constexpr std::string_view noun = "prefab";

    Id<PlacedPrefab> id;
    std::string name;
    Id<Prefab> prefab;
    Vec2 atM{0};
    double headingDeg = 0;
    bool isMirrored = false; ///< Whether its left and right are swapped.

    static void fields(auto declare) {
        declare(&PlacedPrefab::id, Field{"id"}.required());
        declare(&PlacedPrefab::name, Field{"name", "Name"}.required());
        declare(&PlacedPrefab::prefab, Field{"prefab"}.required().fileOnly());
        declare(&PlacedPrefab::atM, Field{"at_m", "At x z"}.in("m", limits::coordinateM, 0.1).required().fileOnly());
        declare(&PlacedPrefab::headingDeg, Field{"heading_deg", "Heading"}.in("°", limits::angleDeg, 1, 1));
        declare(&PlacedPrefab::isMirrored, Field{"mirrored", "Mirrored"});
    }
    bool operator==(const PlacedPrefab&) const = default;
};

} // namespace glacis
