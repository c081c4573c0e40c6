#pragma once

#include "editor/import/map/MapFeatures.h"
#include "sim/model/level/Level.h"

#include <bitset>

namespace glacis {

/// A map's features in a level's metres, cut to its edges.
struct LevelMap {
    std::vector<MapFeature> features;
    std::vector<std::string> credits;
    std::vector<std::string> warnings;

    std::size_t countOf(FeatureKind kind) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(features, [kind](const MapFeature& each) { return each.traits.kind == kind; }));
    }
};

/// Fails if the level has no georeference, or if nothing in the files can be put on it.
Result<LevelMap> readMapsFor(const Level& level, std::span<const Path> files, const Progress& progress = {});

using FeatureKinds = std::bitset<enumCount<FeatureKind>>;

/// Replaces all that earlier maps added with this one's features, but for the kinds left out. Returns a summary.
Result<std::string> addMap(Level& level, const LevelMap& map, FeatureKinds leftOut = {}, const Progress& progress = {});

} // namespace glacis
