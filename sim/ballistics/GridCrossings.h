#pragma once

#include "sim/ballistics/RayGrid.h"

namespace glacis {

/// Columns and rows of a grid, ends included.
struct GridArea {
    glm::ivec2 low{0};
    glm::ivec2 high{-1};

    bool empty() const { return low.x > high.x || low.y > high.y; }
    GridArea within(const GridArea& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    bool contains(int column, int row) const {
        return column >= low.x && column <= high.x && row >= low.y && row <= high.y;
    }
};

/// A target's marked triangles and boxes, sorted into the tiles of a grid that they may cover.
class GridTiles {
public:
    static constexpr int side = 32;

    /// `withTriangles` is false where the caller will cast each ray by itself, and needs only the boxes.
    GridTiles(const Target& target, const RayGrid& grid, bool withTriangles);

    std::size_t count() const { return triangles_.size(); }
    GridArea areaOf(std::size_t tile) const;
    const TriangleList& trianglesIn(std::size_t tile) const { return triangles_[tile]; }
    /// For each of the target's boxes.
    const std::vector<GridArea>& boxAreas() const { return boxAreas_; }

    /// A point's column and row in homogeneous coordinates. The third is above 0 ahead of the eye.
    Vec3 project(const Vec3& point) const { return projection_ * (point - origin_) + offset_; }
    GridArea areaAround(std::span<const Vec3> projected) const;

private:
    GridArea whole_;
    int across_;
    Vec3 origin_;
    Mat3 projection_{1};
    Vec3 offset_{0};
    std::vector<TriangleList> triangles_;
    std::vector<GridArea> boxAreas_;
};

/// Finds the crossings of all the rays of a tile at once, by scanning each triangle's rows. That is several times
/// quicker than casting them, and gives the same ones: a ray near an edge gets the very test that a cast one does.
class TileCrossings {
public:
    TileCrossings(const Target& target, const RayGrid& grid, const GridTiles& tiles)
        : target_(target), grid_(grid), tiles_(tiles) {}

    void scan(std::size_t tile);
    bool anyAt(int column, int row) const { return heads_[cellOf(column, row)] != none; }
    /// A ray's crossings, up to a little beyond the first main plate. They are valid until the next call.
    std::span<SurfaceHit> at(int column, int row, const Ray& ray);

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr std::size_t cells = std::size_t{GridTiles::side} * GridTiles::side;

    struct Facet {
        SurfaceHit hit; ///< Its distance and its point are not set.
        Vec3 corner{0};
        /// How far along a ray it lies is the first over the second, each times (column, row, 1). It is never more
        /// than the distance.
        Vec3 depthAbove{0};
        Vec3 depthBelow{0};
        bool isMain = false;
    };
    struct Fragment {
        double depth = 0;
        std::uint32_t facet = 0;
        std::uint32_t next = none;
    };

    std::size_t cellOf(int column, int row) const {
        return static_cast<std::size_t>(row - area_.low.y) * GridTiles::side +
               static_cast<std::size_t>(column - area_.low.x);
    }
    Facet facetOf(TriangleNumber number, const Triangle& posed) const;
    void scanTriangle(TriangleNumber number);
    void scanRow(int row, Range outer, Range inner);

    const Target& target_;
    const RayGrid& grid_;
    const GridTiles& tiles_;
    GridArea area_;
    std::array<std::uint32_t, cells> heads_{};
    std::array<double, cells> furthest_{}; ///< The depth beyond which nothing matters.
    std::vector<Facet> facets_;
    std::vector<Fragment> fragments_;
    std::vector<SurfaceHit> hits_;
};

} // namespace glacis
