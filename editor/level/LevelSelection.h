#pragma once

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/terrain/ChunkEdits.h"

namespace glacis {

struct LevelSelection {
    std::shared_ptr<const ObjectList> objects; ///< In order. Null where there are none.
    std::vector<UnitId> units;
    std::vector<MarkerId> markers;
    RoadId road;
    std::optional<std::size_t> point; ///< Of the road, or among the waypoints of the one unit.
    ChunkPlaces chunks;
    KindId kind; ///< These two are of the palette.
    StampId stamp;

    std::span<const LevelObject> objectList() const { return objects ? *objects : std::span<const LevelObject>(); }
    void setObjects(ObjectList list);
    /// How many things are selected that can be moved and turned.
    std::size_t count() const { return objectList().size() + units.size() + markers.size() + (road ? 1 : 0); }
    UnitId onlyUnit() const { return count() == 1 && !units.empty() ? units.front() : UnitId{}; }
    void add(const LevelSelection& more);
    void remove(const LevelSelection& some);
    bool contains(const LevelSelection& some) const;
    bool operator==(const LevelSelection&) const = default;
};

/// Spans where the selected things stand. Empty with none.
Bounds boundsOf(const Level& level, const Terrain& ground, const LevelSelection& selection);

/// Without whatever the level no longer has.
LevelSelection stillIn(const Level& level, LevelSelection selection);

/// Each returns the selection as it is after the change. A unit's waypoints do not move with it.
Result<LevelSelection> rearrange(Level& level, LevelSelection selection, const Rearrangement& change);
Result<LevelSelection> duplicate(Level& level, const LevelSelection& selection, const Vec2& shiftM);

/// With a point selected, that alone.
void removeSelected(Level& level, const LevelSelection& selection);

/// The points of the selected road, or the waypoints of the one selected unit, or null.
template <typename LevelType>
auto* selectedPath(LevelType& level, const LevelSelection& selection) {
    auto* road = selection.count() == 1 ? findById(level.roads, selection.road) : nullptr;
    auto* unit = findById(level.units, selection.onlyUnit());
    return road != nullptr ? &road->pointsM : unit != nullptr ? &unit->waypointsM : nullptr;
}

} // namespace glacis
