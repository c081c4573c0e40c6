#pragma once

#include "sim/model/level/Level.h"

#include <bitset>

namespace glacis {

enum class LevelLayer : std::uint8_t {
    Terrain,
    Roads,
    Trees,
    Props,
    Units,
    Markers,
    Buildings,
    Waters,
    Fences,
    Fields,
    Prefabs
};
constexpr std::array<std::string_view, 11> spellings(LevelLayer) {
    return {"terrain",   "roads",  "trees",  "props",  "units",  "markers",
            "buildings", "waters", "fences", "fields", "prefabs"};
}

inline LevelLayer layerOf(const ObjectKind& kind) {
    return kind.isTree() ? LevelLayer::Trees : LevelLayer::Props;
}

inline LevelLayer layerOf(const Road& /*shape*/) {
    return LevelLayer::Roads;
}
inline LevelLayer layerOf(const Building& /*shape*/) {
    return LevelLayer::Buildings;
}
inline LevelLayer layerOf(const Water& /*shape*/) {
    return LevelLayer::Waters;
}
inline LevelLayer layerOf(const Fence& /*shape*/) {
    return LevelLayer::Fences;
}
inline LevelLayer layerOf(const Plot& /*shape*/) {
    return LevelLayer::Fields;
}
inline LevelLayer layerOf(const PlacedPrefab& /*shape*/) {
    return LevelLayer::Prefabs;
}

struct LayerSet {
    std::bitset<enumCount<LevelLayer>> bits;

    bool has(LevelLayer layer) const { return bits[static_cast<std::size_t>(layer)]; }
    void toggle(LevelLayer layer) { bits.flip(static_cast<std::size_t>(layer)); }
    bool operator==(const LayerSet&) const = default;
};

} // namespace glacis
