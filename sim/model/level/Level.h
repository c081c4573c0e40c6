#pragma once

#include "sim/core/Field.h"
#include "sim/model/Vehicle.h"
#include "sim/model/level/Georeference.h"
#include "sim/model/level/Landform.h"
#include "sim/model/level/MatchRules.h"
#include "sim/model/level/Prefab.h"
#include "sim/model/level/Terrain.h"

namespace glacis {

enum class UnitRole : std::uint8_t { Computer, Player, Target, Bot };
constexpr std::array<std::string_view, 4> spellings(UnitRole) {
    return {"computer", "player", "target", "bot"};
}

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
    double skill = usualSkill; ///< Of the bot that drives it, if one does.

    static void fields(auto declare) {
        declare(&Unit::id, Field{"id"}.required());
        declare(&Unit::name, Field{"name", "Name"}.required());
        declare(&Unit::vehicle, Field{"vehicle"}.required().fileOnly());
        declare(&Unit::role, Field{"role", "Role"});
        declare(&Unit::skill, Field{"skill", "Bot's skill"}.in("", limits::fraction, 0.05));
        declare(&Unit::team, Field{"team"}.in("", teamRange));
        declare(&Unit::atM, Field{"at_m", "At x z"}.in("m", limits::coordinateM, 0.1).required().fileOnly());
        declare(&Unit::headingDeg, Field{"heading_deg", "Heading"}.in("°", limits::angleDeg, 1, 1).notInExtras());
        declare(&Unit::waypointsM, Field{"waypoints_m"}.fileOnly());
        declare(&Unit::properties, Field{"properties"}.notInExtras());
    }
    bool operator==(const Unit&) const = default;
};

enum class MarkerKind : std::uint8_t { Spawn, Objective, Bounds, Other, Sight };
constexpr std::array<std::string_view, 5> spellings(MarkerKind) {
    return {"spawn", "objective", "bounds", "other", "sight"};
}

enum class ZoneShape : std::uint8_t { Point, Circle, Rectangle };
constexpr std::array<std::string_view, 3> spellings(ZoneShape) {
    return {"point", "circle", "rectangle"};
}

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

enum class Weather : std::uint8_t { Clear, Fair, Overcast, Fog };
constexpr std::array<std::string_view, 4> spellings(Weather) {
    return {"clear", "fair", "overcast", "fog"};
}

/// It changes how a level looks, and not how it plays.
struct Sky {
    Weather weather = Weather::Fair;
    double sunHeadingDeg = 236;
    double sunElevationDeg = 32;

    Vec3 towardSun() const {
        const double elevation = glm::radians(sunElevationDeg);
        return atHeight(towardHeading(sunHeadingDeg) * std::cos(elevation), std::sin(elevation));
    }
    static void fields(auto declare) {
        declare(&Sky::weather, Field{"weather", "Weather"});
        declare(&Sky::sunHeadingDeg, Field{"sun_heading_deg", "Sun's heading"}.in("°", limits::angleDeg, 1, 0));
        declare(&Sky::sunElevationDeg, Field{"sun_elevation_deg", "Sun's height"}.in("°", {3, 88}, 0.5, 0));
    }
    bool operator==(const Sky&) const = default;
};

/// A place of the editor's camera that the user has kept.
struct Bookmark {
    Id<Bookmark> id;
    std::string name;
    Vec3 targetM{0};
    double headingDeg = 0;
    double elevationDeg = 30;
    double distanceM = 100;

    static void fields(auto declare) {
        declare(&Bookmark::id, Field{"id"}.required());
        declare(&Bookmark::name, Field{"name", "Name"}.required());
        declare(&Bookmark::targetM, Field{"target_m"});
        declare(&Bookmark::headingDeg, Field{"heading_deg"}.in("°", limits::angleDeg));
        declare(&Bookmark::elevationDeg, Field{"elevation_deg"}.in("°", {-90, 90}));
        declare(&Bookmark::distanceM, Field{"distance_m"}.in("m", {1e-6, 1e9}));
    }
    bool operator==(const Bookmark&) const = default;
};

/// A tree or a prop with its chunk. Objects have no ids: this value is what names one.
struct LevelObject {
    GridPoint chunk;
    PropInstance instance;

    Vec2 atM(const Terrain& terrain) const { return chunk.vec() * terrain.chunkM() + Vec2(instance.xM, instance.zM); }
    Vec2 footM(const Terrain& terrain) const { return atM(terrain) + Vec2(instance.footXM, instance.footZM); }
    auto operator<=>(const LevelObject&) const = default;
};

/// A plain value. Its bulk is shared and immutable, so a copy is cheap.
struct Level {

    std::string name;
    Terrain terrain; ///< Without its shapes: see `Grader`.
    Landform landform;
    SurfaceTable surfaces;
    std::optional<double> waterM; ///< The sea: it covers all ground that is lower.
    Sky sky;
    Wind wind;
    Reference<Rules> rules{"arcade"};
    std::vector<ObjectKind> kinds;
    std::vector<Road> roads;
    std::vector<Building> buildings;
    std::vector<Water> waters;
    std::vector<Fence> fences;
    std::vector<Plot> plots;
    std::vector<Prefab> prefabs;
    std::vector<PlacedPrefab> placedPrefabs;
    std::vector<Unit> units;
    std::vector<Marker> markers;
    MatchRules match;
    std::vector<Trigger> triggers;
    std::vector<Stamp> stamps;
    std::vector<Bookmark> bookmarks;
    std::optional<Georeference> georeference;
    std::vector<std::string> credits; ///< For the data that it was made from.
    /// The trees that were planted from a map, as they were planted. Null for none.
    std::shared_ptr<const std::vector<LevelObject>> mapTrees;
    std::uint32_t lastId = 0;
    std::shared_ptr<const UnknownFields> unknownFields;

    template <typename Thing>
    Id<Thing> newId() {
        return {++lastId};
    }
    bool operator==(const Level&) const = default;
};

/// Calls `visit` with each of a level's lists of shapes.
template <typename AnyLevel, typename Visit>
void forEachShapeList(AnyLevel& level, Visit visit) {
    visit(level.roads);
    visit(level.buildings);
    visit(level.waters);
    visit(level.fences);
    visit(level.plots);
    visit(level.placedPrefabs);
}

template <typename AnyLevel, typename Visit>
void forEachShape(AnyLevel& level, Visit visit) {
    forEachShapeList(level, [&](auto& list) { std::ranges::for_each(list, std::ref(visit)); });
}

/// Whether a trigger lacks a marker that it needs.
inline bool isIncomplete(const Level& level, const Trigger& trigger) {
    return (trigger.cause == TriggerCause::Enter && findById(level.markers, trigger.zone) == nullptr) ||
           (trigger.action != TriggerAction::End && findById(level.markers, trigger.place) == nullptr);
}

/// The height of the sea, a lake or a river at a point, even where the ground is higher. `ground` is the graded one.
std::optional<double> waterLevelAt(const Level& level, const Terrain& ground, const Vec2& pointM);
/// How deep a point is under water, or 0.
inline double waterDepthAt(const Level& level, const Terrain& ground, const Vec3& pointM) {
    return std::max(waterLevelAt(level, ground, onMap(pointM)).value_or(pointM.y) - pointM.y, 0.0);
}

} // namespace glacis
