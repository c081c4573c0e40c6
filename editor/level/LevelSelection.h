#pragma once

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/level/terrain/ChunkEdits.h"

namespace glacis {

struct LevelSelection {
    std::shared_ptr<const ObjectList> objects; ///< Sorted. Null if no objects are selected.
    std::vector<UnitId> units;
    std::vector<MarkerId> markers;
    std::vector<ShapeId> shapes;      ///< Sorted.
    std::optional<std::size_t> point; ///< An index into the only shape's points or the only unit's waypoints.
    ChunkPlaces chunks;
    KindId kind; ///< These three are selected in the palette.
    StampId stamp;
    std::optional<Surface> surface;

    std::span<const LevelObject> objectList() const { return objects ? *objects : std::span<const LevelObject>(); }
    void setObjects(ObjectList list);
    /// How many things are selected that can be moved and turned.
    std::size_t count() const { return objectList().size() + units.size() + markers.size() + shapes.size(); }
    ShapeId onlyShape() const { return count() == 1 && !shapes.empty() ? shapes.front() : ShapeId{}; }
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

/// These functions return the selection after the change. A unit's waypoints do not move with it.
Result<LevelSelection> rearrange(Level& level, LevelSelection selection, const Rearrangement& change);
/// Copies what is selected in one level into another, or the same, with the kinds, surfaces and prefabs that it uses.
/// Trees and props that would land off the terrain are left out.
Result<LevelSelection> copyInto(Level& level, const Level& source, const LevelSelection& selection, const Vec2& shiftM);
inline Result<LevelSelection> duplicate(Level& level, const LevelSelection& selection, const Vec2& shiftM) {
    return copyInto(level, Level(level), selection, shiftM);
}

/// Removes the selected things. If a path point is selected, only that point is removed.
void removeSelected(Level& level, const LevelSelection& selection);

/// The points of the one selected shape, or the waypoints of the one selected unit, or null.
template <typename LevelType>
auto* selectedPath(LevelType& level, const LevelSelection& selection) {
    auto* unit = findById(level.units, selection.onlyUnit());
    auto* path = unit != nullptr ? &unit->waypointsM : nullptr;
    withDrawable(level, selection.onlyShape(), [&](auto& shape) { path = &shape.pointsM; });
    return path;
}

} // namespace glacis
