#pragma once

#include "sim/model/level/ObjectKind.h"
#include "sim/model/level/Outline.h"
#include "sim/model/level/Surface.h"

namespace glacis {

// A shape is a thing that is drawn as a line or an outline on the map. None changes a level's saved heights or paint:
// the `Grader` applies them.

struct Shape;
/// The id of a shape of any type. No two shapes of a level have the same.
using ShapeId = Id<Shape>;
template <typename Thing>
ShapeId shapeIdOf(const Thing& thing) {
    return {thing.id.value};
}

inline const Field pointsField = Field{"points_m"}.fileOnly();
/// Marks what was imported from a map, and is replaced when a map is imported again.
inline const Field fromMapField = Field{"from_map"}.fileOnly();

struct Road;
using RoadId = Id<Road>;

/// A spline through points on the map. It gets a bridge wherever it crosses a river or a lake.
struct Road {
    static constexpr std::string_view noun = "road";
    static constexpr Range widthRangeM{1, 100};
    static constexpr Range gradientRange{1, 100};

    RoadId id;
    std::string name;
    std::vector<Vec2> pointsM;
    double widthM = 6;
    double shoulderM = 5; ///< On each side, over which it meets the ground.
    double evenM = 40;    ///< The length over which it evens out the ground's rise and fall.
    Surface surface = Surface::Road;
    double gradientPercent = gradientRange.max; ///< The steepest that it may be. The greatest value sets no limit.
    bool isBridge = false; ///< Whether all of it is one span, from the ground at one end to the other.
    bool isFromMap = false;

    static bool isClosed() { return false; }
    static void fields(auto declare) {
        declare(&Road::id, Field{"id"}.required());
        declare(&Road::name, Field{"name", "Name"}.required());
        declare(&Road::surface, Field{"surface"});
        declare(&Road::widthM, Field{"width_m", "Width"}.in("m", widthRangeM, 0.1, 1));
        declare(&Road::shoulderM, Field{"shoulder_m", "Shoulders"}.in("m", {0, 100}, 0.1, 1));
        declare(&Road::evenM, Field{"even_m", "Evens out over"}.in("m", {0, 1000}, 1, 0));
        declare(&Road::gradientPercent, Field{"gradient_percent", "Gradient limit"}.in("%", gradientRange, 0.2, 1));
        declare(&Road::isBridge, Field{"bridge", "A bridge from end to end"});
        declare(&Road::isFromMap, fromMapField);
        declare(&Road::pointsM, pointsField);
    }
    bool operator==(const Road&) const = default;
};

enum class BuildingStyle : std::uint8_t { Plaster, Brick, Timbered, Barn, Concrete, Church };
constexpr std::array<std::string_view, 6> spellings(BuildingStyle) {
    return {"plaster", "brick", "timbered", "barn", "concrete", "church"};
}
enum class Roof : std::uint8_t { Flat, Gabled, Hipped };
constexpr std::array<std::string_view, 3> spellings(Roof) {
    return {"flat", "gabled", "hipped"};
}

struct Building {
    static constexpr std::string_view noun = "building";
    static constexpr Range heightRangeM{1, 500};
    static constexpr Range tiltRangeDeg{-90, 90};
    static constexpr double widestM = 2000;

    Id<Building> id;
    std::string name;
    Outline pointsM;
    double heightM = 8; ///< To the top of the roof. A church's tower rises above that.
    BuildingStyle style = BuildingStyle::Plaster;
    Roof roof = Roof::Gabled;
    /// If set, this kind's model stands at the outline's centre, scaled to the height. The first edge is its front.
    KindId model;
    Vec2 tiltDeg{0}; ///< The model's tilt forward, and to its side.
    bool isFromMap = false;

    static bool isClosed() { return true; }
    static void fields(auto declare) {
        declare(&Building::id, Field{"id"}.required());
        declare(&Building::name, Field{"name", "Name"}.required());
        declare(&Building::heightM, Field{"height_m", "Height"}.in("m", heightRangeM, 0.1, 1));
        declare(&Building::style, Field{"style"});
        declare(&Building::roof, Field{"roof"});
        declare(&Building::model, Field{"model"}.fileOnly());
        declare(&Building::tiltDeg, Field{"tilt_deg"}.in("°", tiltRangeDeg).fileOnly());
        declare(&Building::isFromMap, fromMapField);
        declare(&Building::pointsM, pointsField);
    }
    bool operator==(const Building&) const = default;
};

enum class WaterKind : std::uint8_t { River, Lake };
constexpr std::array<std::string_view, 2> spellings(WaterKind) {
    return {"river", "lake"};
}

/// A river follows a spline, and runs from its higher end to its lower. A lake fills an outline. Both cut their beds.
struct Water {
    static constexpr std::string_view noun = "water";
    static constexpr Range widthRangeM{0.5, 500};

    Id<Water> id;
    std::string name;
    WaterKind kind = WaterKind::River;
    std::vector<Vec2> pointsM;
    double widthM = 10; ///< Of a river.
    double depthM = 2;
    std::optional<double> levelM; ///< Of a lake. With none, it lies just under the lowest point of its shore.
    bool isFromMap = false;

    bool isClosed() const { return kind == WaterKind::Lake; }
    static void fields(auto declare) {
        declare(&Water::id, Field{"id"}.required());
        declare(&Water::name, Field{"name", "Name"}.required());
        declare(&Water::kind, Field{"kind"}.required());
        declare(&Water::widthM, Field{"width_m"}.in("m", widthRangeM));
        declare(&Water::depthM, Field{"depth_m", "Depth"}.in("m", {0.1, 200}, 0.05));
        declare(&Water::levelM, Field{"level_m"}.in("m", limits::heightM).fileOnly());
        declare(&Water::isFromMap, fromMapField);
        declare(&Water::pointsM, pointsField);
    }
    bool operator==(const Water&) const = default;
};

enum class FenceKind : std::uint8_t { Fence, Wall, Hedge };
constexpr std::array<std::string_view, 3> spellings(FenceKind) {
    return {"fence", "wall", "hedge"};
}

/// A wall stops tanks and shells. A fence or a hedge is flattened by them.
struct Fence {
    static constexpr std::string_view noun = "fence";
    static constexpr Range widthRangeM{0.05, 20};

    Id<Fence> id;
    std::string name;
    FenceKind kind = FenceKind::Fence;
    std::vector<Vec2> pointsM;
    double heightM = 1.2;
    double widthM = 0.12;
    bool isCurved = true;
    bool isFromMap = false;

    /// With the usual size for its kind.
    static Fence of(FenceKind kind) {
        const Vec2 sizeM = std::array{Vec2(1.2, 0.12), Vec2(1.7, 0.5), Vec2(2.1, 1.5)}[static_cast<std::size_t>(kind)];
        return {.kind = kind, .heightM = sizeM.x, .widthM = sizeM.y};
    }
    static bool isClosed() { return false; }
    static void fields(auto declare) {
        declare(&Fence::id, Field{"id"}.required());
        declare(&Fence::name, Field{"name", "Name"}.required());
        declare(&Fence::kind, Field{"kind", "Kind"});
        declare(&Fence::heightM, Field{"height_m", "Height"}.in("m", {0.2, 30}, 0.05));
        declare(&Fence::widthM, Field{"width_m", "Thickness"}.in("m", widthRangeM, 0.02));
        declare(&Fence::isCurved, Field{"curved", "Curves through its points"});
        declare(&Fence::isFromMap, fromMapField);
        declare(&Fence::pointsM, pointsField);
    }
    bool operator==(const Fence&) const = default;
};

/// A field or the floor of a wood: its surface takes the place of the grass within it, so other paint still shows.
struct Plot {
    static constexpr std::string_view noun = "field";

    Id<Plot> id;
    std::string name;
    Outline pointsM;
    Surface surface = Surface::Dirt;
    bool isFromMap = false;

    static bool isClosed() { return true; }
    static void fields(auto declare) {
        declare(&Plot::id, Field{"id"}.required());
        declare(&Plot::name, Field{"name", "Name"}.required());
        declare(&Plot::surface, Field{"surface"});
        declare(&Plot::isFromMap, fromMapField);
        declare(&Plot::pointsM, pointsField);
    }
    bool operator==(const Plot&) const = default;
};

/// The points that a shape is drawn along. An outline's first point is repeated at its end.
template <typename Thing>
std::vector<Vec2> lineOf(const Thing& thing, double stepM) {
    std::vector<Vec2> lineM = thing.pointsM;
    if (thing.isClosed() && !lineM.empty()) {
        lineM.push_back(lineM.front());
        return lineM;
    }
    if constexpr (requires { thing.isCurved; }) {
        return thing.isCurved ? splineThrough(lineM, stepM) : lineThrough(lineM, stepM);
    } else {
        return splineThrough(lineM, stepM);
    }
}

} // namespace glacis
