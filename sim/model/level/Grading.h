#pragma once

#include "sim/model/level/Earthworks.h"
#include "sim/model/level/Level.h"
#include "sim/model/level/Profiles.h"

#include <map>

namespace glacis {

/// Applies a level's shapes to its terrain. The result is the ground that is drawn, driven on and exported, with its
/// waters and structures. Asked again, it works only on the chunks that have changed.
class Grader {
public:
    Terrain groundOf(const Level& level);

private:
    struct Graded {
        SharedChunk bare;
        Earthworks works;
        SharedChunk graded;
    };
    struct LaidRoad {
        Road road;
        GridRect places; ///< Of the chunks that it takes its heights from.
        Profile profile;
    };

    void layRoads(const Level& level);
    SharedChunk regrade(GridPoint place, const Earthworks& works) const;

    Terrain bare_;
    SurfaceTable surfaces_;
    std::vector<LaidRoad> roads_;
    std::vector<KindId> trees_;
    std::map<GridPoint, Graded> chunks_;
};

inline Terrain groundOf(const Level& level) {
    return Grader().groundOf(level);
}

/// A placed prefab's content, moved to its place in the level.
PrefabContent contentAt(const PrefabContent& content, const PlacedPrefab& place);

} // namespace glacis
