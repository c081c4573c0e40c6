#pragma once

#include "sim/core/Field.h"
#include "sim/model/Vehicle.h"
#include "sim/model/level/Landform.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

struct Road;
using RoadId = Id<Road>;

/// A spline through points on the map. It is applied over the heights, and changes none of them.
struct Road {
    static constexpr Range widthRangeM{1, 100};

    RoadId id;
    std::string name;
    std::vector<Vec2> pointsM;
    double widthM = 6;
    double shoulderM = 5; ///< On each side, over which it meets the ground.
    double evenM = 40;    ///< The length over which it evens out the ground's rise and fall.
    Surface surface = Surface::Road;

    static void fields(auto declare) {
        declare(&Road::id, Field{"id"}.required());
        declare(&Road::name, Field{"name", "Name"}.required());
        declare(&Road::surface, Field{"surface", "Surface"});
        declare(&Road::widthM, Field{"width_m", "Width"}.in("m", widthRangeM, 0.1, 1));
        declare(&Road::shoulderM, Field{"shoulder_m", "Shoulders"}.in("m", {0, 100}, 0.1, 1));
        declare(&Road::evenM, Field{"even_m", "Evens out over"}.in("m", {0, 1000}, 1, 0));
        declare(&Road::pointsM, Field{"points_m"}.fileOnly());
    }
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

    static void fields(auto declare) {
        declare(&Unit::id, Field{"id"}.required());
        declare(&Unit::name, Field{"name", "Name"}.required());
        declare(&Unit::vehicle, Field{"vehicle"}.required().fileOnly());
        declare(&Unit::role, Field{"role", "Role"});
        declare(&Unit::team, Field{"team"}.in("", teamRange));
        declare(&Unit::atM, Field{"at_m", "At x z"}.in("m", limits::coordinateM, 0.1).required().fileOnly());
        declare(&Unit::headingDeg, Field{"heading_deg", "Heading"}.in("°", limits::angleDeg, 1, 1).notInExtras());
        declare(&Unit::waypointsM, Field{"waypoints_m"}.fileOnly());
        declare(&Unit::properties, Field{"properties"}.notInExtras());
    }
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

    static void fields(auto declare) {
        declare(&Marker::id, Field{"id"}.required());
        declare(&Marker::name, Field{"name", "Name"}.required());
        declare(&Marker::kind, Field{"kind", "Kind"}.required());
        declare(&Marker::team, Field{"team"}.in("", teamRange));
        declare(&Marker::atM, Field{"at_m", "At x z"}.in("m", limits::coordinateM, 0.1).required().fileOnly());
        declare(&Marker::headingDeg, Field{"heading_deg", "Heading"}.in("°", limits::angleDeg, 1, 1).notInExtras());
        declare(&Marker::shape, Field{"shape", "Shape"});
        declare(&Marker::sizeM, Field{"size_m"}.in("m", sizeRangeM).exportedAs("size"));
        declare(&Marker::properties, Field{"properties"}.notInExtras());
    }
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

struct Wind {
    static constexpr Range speedRangeMps{0, 200};

    double speedMps = 0;
    double fromDeg = 270;

    static void fields(auto declare) {
        declare(&Wind::speedMps, Field{"speed_mps", "Wind"}.in("m/s", speedRangeMps, 0.1, 1));
        declare(&Wind::fromDeg, Field{"from_deg", "Wind from"}.in("°", limits::angleDeg, 1, 1));
    }
    bool operator==(const Wind&) const = default;
};

/// A plain value. Its bulk is shared and immutable, so a copy is cheap.
struct Level {

    std::string name;
    Terrain terrain; ///< Without its roads: see RoadGrader.
    Landform landform;
    SurfaceTable surfaces;
    std::optional<double> waterM;
    Wind wind;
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
