#pragma once

#include "sim/model/level/Shapes.h"

namespace glacis {

// The meshes of buildings, bridges and fences. All of them share one texture.

/// That texture is a stack of these rows, which repeat sideways every `masonryRepeatM`. A wall's row is one storey.
enum class MasonryRow : std::uint8_t {
    // For each of `BuildingStyle`: a ground floor with a door in its first bay, an upper floor, and a blank wall.
    Tiles = enumCount<BuildingStyle> * 3,
    Slates,
    Stone,
    Plain,
    Leaves,
    Count
};
constexpr double masonryRepeatM = 12;
constexpr int masonryBays = 4;

/// Measured from `originM`, whose height is that of the floor. The outline must pass `checkOutline`.
Mesh buildingMesh(const Building& building, const Vec2& originM);
/// These two run along z from `-halfM` to `halfM`, whose heights make them follow a slope.
Mesh fenceMesh(FenceKind kind, const Vec3& halfM, double heightM, double widthM);
Mesh bridgeMesh(const Vec3& halfM, double widthM, const Vec3& deckColour, bool hasPier);

} // namespace glacis
