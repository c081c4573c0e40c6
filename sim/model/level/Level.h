#pragma once

#include "sim/model/Vehicle.h"
#include "sim/model/level/Landform.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

struct Road;
using RoadId = Id<Road>;

/// A spline through points on the map. It is applied over the heights, and changes none of them.
struct Road {
    static constexpr Range widthRangeM{1, 100};
    static constexpr Range shoulderRangeM{0, 100};
    static constexpr Range evenRangeM{0, 1000};

    RoadId id;
    std::string name;
    std::vector<Vec2> pointsM;
    double widthM = 6;
    double shoulderM = 5; ///< On each side, over which it meets the ground.
    double evenM = 40;    ///< The length over which it evens out the ground's rise and fall.
    Surface surface = Surface::Road;
    bool operator==(const Road&) const = default;
};

enum class UnitRole : std::uint8_t { Computer, Player, Target };
constexpr std::array<std::string_view, 3> spellings(UnitRole) {
    return {"computer", "player", "target"};
}

constexpr Range teamRange{0, 8};

struct Unit;
using UnitId = Id<Unit>;

struct Unit {
    UnitId id;
    std::string name;
    Reference<Vehicle> vehicle;         ///< A file, or the name of a sample.
    UnitRole role = UnitRole::Computer; ///< One unit at most is the player.
    int team = 1;                       ///< 0 is no team.
    Vec2 atM{0};
    double headingDeg = 0;
    std::vector<Vec2> waypointsM;
    Properties properties;
    bool operator==(const Unit&) const = default;
};

enum class MarkerKind : std::uint8_t { Spawn, Objective, Bounds, Other };
constexpr std::array<std::string_view, 4> spellings(MarkerKind) {
    return {"spawn", "objective", "bounds", "other"};
}

enum class ZoneShape : std::uint8_t { Point, Circle, Rectangle };
constexpr std::array<std::string_view, 3> spellings(ZoneShape) {
    return {"point", "circle", "rectangle"};
}

struct Marker;
using MarkerId = Id<Marker>;

/// A point or a zone that means something to the game.
struct Marker {
    static constexpr Range sizeRangeM{0.1, 1e7};

    MarkerId id;
    std::string name;
    MarkerKind kind = MarkerKind::Spawn;
    ZoneShape shape = ZoneShape::Point;
    int team = 0;
    Vec2 atM{0};
    double headingDeg = 0;
    Vec2 sizeM{40}; ///< Across its heading and along it. A circle's diameter is the first.
    Properties properties;

    bool contains(const Vec2& point) const;
    /// A closed loop, or none for a point.
    std::vector<Vec2> outlineM() const;
    bool operator==(const Marker&) const = default;
};

struct Stamp;
using StampId = Id<Stamp>;

/// A group of chunks that is kept to be placed again. Their places count from 0.
struct Stamp {
    StampId id;
    std::string name;
    ChunkMap chunks;
    bool operator==(const Stamp&) const = default;
};

/// A plain value. Its bulk is shared and immutable, so a copy is cheap.
struct Level {
    static constexpr Range windRangeMps{0, 200};

    std::string name;
    Terrain terrain; ///< Without its roads: see RoadGrader.
    Landform landform;
    SurfaceTable surfaces;
    std::optional<double> waterM;
    double windMps = 0;
    double windFromDeg = 270;
    Reference<Rules> rules{"arcade"};
    std::vector<ObjectKind> kinds;
    std::vector<Road> roads;
    std::vector<Unit> units;
    std::vector<Marker> markers;
    std::vector<Stamp> stamps;
    std::uint32_t lastId = 0;
    std::shared_ptr<const UnknownFields> unknownFields;

    double waterDepthM(double groundM) const { return std::max(waterM.value_or(groundM) - groundM, 0.0); }

    template <typename Thing>
    Id<Thing> newId() {
        return {++lastId};
    }
    bool operator==(const Level&) const = default;
};

} // namespace glacis
