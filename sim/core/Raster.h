#pragma once

#include "sim/core/Geometry.h"

#include <algorithm>
#include <vector>

namespace glacis {

/// A sample, or a chunk: x counts east and z counts south.
struct GridPoint {
    int x = 0;
    int z = 0;

    GridPoint operator+(GridPoint other) const { return {x + other.x, z + other.z}; }
    GridPoint operator-(GridPoint other) const { return {x - other.x, z - other.z}; }
    GridPoint operator*(int factor) const { return {x * factor, z * factor}; }
    Vec2 vec() const { return {x, z}; }
    auto operator<=>(const GridPoint&) const = default;
};

inline constexpr std::array<GridPoint, 4> gridSides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<GridPoint, 8> gridNeighbours{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// These round down, also below zero.
constexpr int dividedDown(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr GridPoint dividedDown(GridPoint point, int divisor) {
    return {dividedDown(point.x, divisor), dividedDown(point.z, divisor)};
}
inline GridPoint roundedDown(const Vec2& point) {
    const Vec2 held = glm::clamp(point, -1e9, 1e9);
    const glm::ivec2 cut = held;
    return {cut.x - (held.x < cut.x ? 1 : 0), cut.y - (held.y < cut.y ? 1 : 0)};
}
inline GridPoint nearestGridPoint(const Vec2& point) {
    return roundedDown(point + 0.5);
}

/// A rectangle of grid points, which includes both `min` and `max`.
struct GridRect {
    GridPoint min{0, 0};
    GridPoint max{-1, -1};

    static GridRect ofSize(int width, int depth) { return {{0, 0}, {width - 1, depth - 1}}; }

    bool empty() const { return max.x < min.x || max.z < min.z; }
    int width() const { return max.x - min.x + 1; }
    int depth() const { return max.z - min.z + 1; }
    std::size_t area() const { return empty() ? 0 : static_cast<std::size_t>(width()) * depth(); }
    bool contains(GridPoint p) const { return p.x >= min.x && p.x <= max.x && p.z >= min.z && p.z <= max.z; }
    GridPoint clamped(GridPoint p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.z, min.z, max.z)}; }
    GridRect grown(int by) const { return {min - GridPoint{by, by}, max + GridPoint{by, by}}; }
    GridRect within(const GridRect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.z, other.min.z)},
                {std::min(max.x, other.max.x), std::min(max.z, other.max.z)}};
    }
    void add(GridPoint p) {
        *this = empty() ? GridRect{p, p}
                        : GridRect{{std::min(min.x, p.x), std::min(min.z, p.z)},
                                   {std::max(max.x, p.x), std::max(max.z, p.z)}};
    }

    /// Row by row, from the north-west.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (int z = min.z; z <= max.z; ++z) {
            for (int x = min.x; x <= max.x; ++x) {
                visit(GridPoint{x, z});
            }
        }
    }
    bool operator==(const GridRect&) const = default;
};

/// A value for each point of a rectangle, row by row from the north-west.
template <typename Value>
struct Raster {
    GridRect rect;
    std::vector<Value> values;

    Raster() = default;
    explicit Raster(const GridRect& over, const Value& value = {}) : rect(over), values(over.area(), value) {}

    std::size_t indexOf(GridPoint p) const {
        return static_cast<std::size_t>(p.z - rect.min.z) * rect.width() + (p.x - rect.min.x);
    }
    Value& operator[](GridPoint p) { return values[indexOf(p)]; }
    const Value& operator[](GridPoint p) const { return values[indexOf(p)]; }
    /// Outside the rectangle, the edge repeats.
    const Value& nearest(GridPoint p) const { return (*this)[rect.clamped(p)]; }
    bool operator==(const Raster&) const = default;
};

/// Heights in metres. NaN stands where there is no ground.
using HeightRaster = Raster<float>;
constexpr float noHeight = std::numeric_limits<float>::quiet_NaN();

inline double bilinear(const HeightRaster& raster, const Vec2& at) {
    const GridPoint p = roundedDown(at);
    const Vec2 share = at - p.vec();
    const auto row = [&](int z) {
        return glm::mix<double>(raster.nearest({p.x, z}), raster.nearest({p.x + 1, z}), share.x);
    };
    return glm::mix(row(p.z), row(p.z + 1), share.y);
}

/// The lowest and highest heights, ignoring NaN. If all are NaN, `min` is greater than `max`.
inline Range rangeOf(const HeightRaster& raster) {
    float low = std::numeric_limits<float>::infinity();
    float high = -low;
    for (const float value : raster.values) {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    return {low, high};
}

/// Gives each NaN a height from those round it, and returns how many it filled. With no height at all it fills none.
std::size_t fillGaps(HeightRaster& raster);

/// Each height becomes the mean of those up to `reach` points away on each axis. NaN stays, and does not count.
HeightRaster blurred(const HeightRaster& raster, int reach);

inline Range joined(const Range& a, const Range& b) {
    return {std::min(a.min, b.min), std::max(a.max, b.max)};
}

} // namespace glacis
