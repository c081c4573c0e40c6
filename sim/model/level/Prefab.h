#pragma once

#include "sim/model/level/Chunk.h"
#include "sim/model/level/Shapes.h"
#include "sim/platform/Files.h"

namespace glacis {

/// Trees, props, buildings and fences, measured from their middle, with the kinds that they use.
struct PrefabContent {
    std::vector<ObjectKind> kinds;
    std::vector<PropInstance> objects;
    std::vector<Building> buildings;
    std::vector<Fence> fences;
};

/// A level keeps a copy of a prefab's content, which it uses if the file is missing.
struct Prefab {
    Id<Prefab> id;
    std::string name;
    Path file;
    std::shared_ptr<const PrefabContent> content;
    bool operator==(const Prefab&) const = default;
};

struct PlacedPrefab {
    static constexpr std::string_view noun = "prefab";

    Id<PlacedPrefab> id;
    std::string name;
    Id<Prefab> prefab;
    Vec2 atM{0};
    double headingDeg = 0;

    static void fields(auto declare) {
        declare(&PlacedPrefab::id, Field{"id"}.required());
        declare(&PlacedPrefab::name, Field{"name", "Name"}.required());
        declare(&PlacedPrefab::prefab, Field{"prefab"}.required().fileOnly());
        declare(&PlacedPrefab::atM, Field{"at_m", "At x z"}.in("m", limits::coordinateM, 0.1).required().fileOnly());
        declare(&PlacedPrefab::headingDeg, Field{"heading_deg", "Heading"}.in("°", limits::angleDeg, 1, 1));
    }
    bool operator==(const PlacedPrefab&) const = default;
};

} // namespace glacis
