#pragma once

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/terrain/ChunkEdits.h"

namespace glacis {

struct LevelSelection {
    std::shared_ptr<const ObjectList> objects; ///< Sorted. Null if no objects are selected.
    std::vector<UnitId> units;
    std::vector<MarkerId> markers;
    RoadId road;
    std::optional<std::size_t> point; ///< An index into the road's points or the only unit's waypoints.
    ChunkPlaces chunks;
    KindId kind; ///< The kind and the stamp are selected in the palette.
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

/// Returns the bounding box of the selected things' positions, which is empty for an empty selection.
Bounds boundsOf(const Level& level, const Terrain& ground, const LevelSelection& selection);

/// Returns the selection without the things that the level no longer has.
LevelSelection stillIn(const Level& level, LevelSelection selection);

/// Both functions return the selection after the change. A unit's waypoints do not move with it.
Result<LevelSelection> rearrange(Level& level, LevelSelection selection, const Rearrangement& change);
Result<LevelSelection> duplicate(Level& level, const LevelSelection& selection, const Vec2& shiftM);

/// Removes the selected things. If a path point is selected, only that point is removed.
void removeSelected(Level& level, const LevelSelection& selection);

/// The points of the selected road, or the waypoints of the one selected unit, or null.
template <typename LevelType>
auto* selectedPath(LevelType& level, const LevelSelection& selection) {
    auto* road = selection.count() == 1 ? findById(level.roads, selection.road) : nullptr;
    auto* unit = findById(level.units, selection.onlyUnit());
    return road != nullptr ? &road->pointsM : unit != nullptr ? &unit->waypointsM : nullptr;
}

} // namespace glacis
