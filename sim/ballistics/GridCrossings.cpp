#include "sim/ballistics/GridCrossings.h"

#include <algorithm>

namespace glacis {
namespace {

/// In steps of the grid. A ray nearer to an edge than this is tested exactly.
constexpr double edgeMargin = 0.02;

} // namespace

GridTiles::GridTiles(const Target& target, const RayGrid& grid, bool withTriangles)
    : whole_{{0, 0}, {grid.columns - 1, grid.rows - 1}}, across_((grid.columns + side - 1) / side),
      origin_(grid.eye.value_or(grid.first)),
      triangles_(static_cast<std::size_t>(across_) * static_cast<std::size_t>((grid.rows + side - 1) / side)) {
    if (grid.eye) {
        projection_ = glm::inverse(Mat3(grid.stepX, grid.stepY, grid.first - origin_));
    } else {
        projection_ = glm::transpose(Mat3(grid.stepX / glm::dot(grid.stepX, grid.stepX),
                                          grid.stepY / glm::dot(grid.stepY, grid.stepY), Vec3(0)));
        offset_ = axisZ;
    }
    for (const Target::PlacedBox& placed : target.boxes()) {
        std::array<Vec3, 8> corners = target.box(placed).ownBounds().corners();
        std::ranges::transform(corners, corners.begin(),
                               [&](const Vec3& corner) { return project(placed.placement.point(corner)); });
        boxAreas_.push_back(areaAround(corners));
    }
    std::vector<TriangleList> backs(triangles_.size());
    const PosedVehicle& posed = target.posed();
    const Vehicle& vehicle = posed.vehicle();
    for (TriangleNumber number = 0; withTriangles && number < vehicle.mesh().triangleCount(); ++number) {
        if (!vehicle.trianglePlate[number] || !posed.isInUse(vehicle.trianglePart[number])) {
            continue;
        }
        const Triangle triangle = posed.triangle(number);
        const GridArea area = areaAround(std::array{project(triangle.a), project(triangle.b), project(triangle.c)});
        // The triangles that face the rays go first, so that most of the others are found to be hidden at little cost.
        const bool facesRays =
            glm::dot(glm::cross(triangle.b - triangle.a, triangle.c - triangle.a), grid.direction) < 0;
        for (int y = area.low.y / side; !area.empty() && y <= area.high.y / side; ++y) {
            for (int x = area.low.x / side; x <= area.high.x / side; ++x) {
                (facesRays ? triangles_ : backs)[static_cast<std::size_t>(y) * across_ + x].push_back(number);
            }
        }
    }
    for (std::size_t tile = 0; tile < backs.size(); ++tile) {
        triangles_[tile].insert(triangles_[tile].end(), backs[tile].begin(), backs[tile].end());
    }
}

GridArea GridTiles::areaOf(std::size_t tile) const {
    const glm::ivec2 low = glm::ivec2(static_cast<int>(tile) % across_, static_cast<int>(tile) / across_) * side;
    return whole_.within({low, low + side - 1});
}

GridArea GridTiles::areaAround(std::span<const Vec3> projected) const {
    Vec2 low(infinity);
    Vec2 high(-infinity);
    std::size_t behind = 0;
    for (const Vec3& point : projected) {
        behind += point.z <= 0 ? 1 : 0;
        low = glm::min(low, Vec2(point) / point.z);
        high = glm::max(high, Vec2(point) / point.z);
    }
    if (behind > 0) {
        return behind == projected.size() ? GridArea{} : whole_;
    }
    const Vec2 last(whole_.high);
    return {glm::ceil(glm::clamp(low - edgeMargin, Vec2(0), last + 1.0)),
            glm::floor(glm::clamp(high + edgeMargin, Vec2(-1), last))};
}

void TileCrossings::scan(std::size_t tile) {
    area_ = tiles_.areaOf(tile);
    heads_.fill(none);
    furthest_.fill(infinity);
    facets_.clear();
    fragments_.clear();
    for (const TriangleNumber number : tiles_.trianglesIn(tile)) {
        scanTriangle(number);
    }
}

TileCrossings::Facet TileCrossings::facetOf(TriangleNumber number, const Triangle& posed) const {
    const Vehicle& vehicle = target_.posed().vehicle();
    Facet facet{.hit = {number, vehicle.trianglePart[number], vehicle.trianglePlate[number]}, .corner = posed.a};
    const Vec3 normal = facet.hit.normal =
        target_.posed().transformOf(facet.hit.part).rotation * vehicle.mesh().triangle(number).normal();
    facet.isMain = target_.isMain(facet.hit.plate);
    const Vec2 slope(glm::dot(normal, grid_.stepX), glm::dot(normal, grid_.stepY));
    if (grid_.eye) {
        facet.depthAbove =
            axisZ * glm::dot(posed.a - *grid_.eye, normal) * glm::dot(grid_.first - *grid_.eye, grid_.direction);
        facet.depthBelow = {slope, glm::dot(grid_.first - *grid_.eye, normal)};
    } else {
        facet.depthAbove = {-slope, glm::dot(posed.a - grid_.first, normal)};
        facet.depthBelow = axisZ * glm::dot(grid_.direction, normal);
    }
    return facet;
}

void TileCrossings::scanTriangle(TriangleNumber number) {
    const Triangle posed = target_.posed().triangle(number);
    std::array corners{tiles_.project(posed.a), tiles_.project(posed.b), tiles_.project(posed.c)};
    const GridArea area = tiles_.areaAround(corners).within(area_);
    // Counted from the tile's corner, the products below stay small, and so exact.
    for (Vec3& corner : corners) {
        corner -= Vec3(Vec2(area_.low) * corner.z, 0);
    }
    // Each is above 0 on the inner side of one edge. That holds even where a corner is behind the eye.
    std::array edges{glm::cross(corners[1], corners[2]), glm::cross(corners[2], corners[0]),
                     glm::cross(corners[0], corners[1])};
    const double turn = glm::sign(glm::dot(edges[0], corners[0]));
    if (turn == 0) {
        return;
    }
    bool hasFacet = false;
    Vec3 margins(0);
    Vec3 inverses(0);
    for (int i = 0; i < 3; ++i) {
        Vec3& edge = edges[static_cast<std::size_t>(i)] *= turn;
        margins[i] = (std::abs(edge.x) + std::abs(edge.y)) * edgeMargin;
        // An edge along a row is given the least lean, so that it too cuts the row somewhere.
        edge.x = std::abs(edge.x) > margins[i] * 1e-9 ? edge.x : std::max(margins[i] * 1e-9, 1e-300);
        inverses[i] = 1 / edge.x;
    }
    for (int row = area.low.y; row <= area.high.y; ++row) {
        Range outer{static_cast<double>(area.low.x - area_.low.x), static_cast<double>(area.high.x - area_.low.x)};
        Range inner = outer;
        for (int i = 0; i < 3; ++i) {
            const Vec3& edge = edges[static_cast<std::size_t>(i)];
            const double value = edge.y * (row - area_.low.y) + edge.z;
            const double outside = (-margins[i] - value) * inverses[i];
            const double inside = (margins[i] - value) * inverses[i];
            if (edge.x > 0) {
                outer.min = std::max(outer.min, outside);
                inner.min = std::max(inner.min, inside);
            } else {
                outer.max = std::min(outer.max, outside);
                inner.max = std::min(inner.max, inside);
            }
        }
        if (outer.min <= outer.max && static_cast<int>(outer.max) >= outer.min) {
            if (!std::exchange(hasFacet, true)) {
                facets_.push_back(facetOf(number, posed));
            }
            scanRow(row, outer, inner);
        }
    }
}

/// The ranges count from the tile's first column. Within `inner`, a ray surely crosses the last facet.
void TileCrossings::scanRow(int row, Range outer, Range inner) {
    const Facet& facet = facets_.back();
    const double above = facet.depthAbove.y * row + facet.depthAbove.z;
    const double below = facet.depthBelow.y * row + facet.depthBelow.z;
    const int first = static_cast<int>(outer.min);
    const int last = static_cast<int>(outer.max);
    const double perBelow = grid_.eye ? 0 : 1 / below;
    for (int x = first + (first < outer.min ? 1 : 0); x <= last; ++x) {
        const int column = area_.low.x + x;
        const std::size_t cell = cellOf(column, row);
        const double depth =
            (facet.depthAbove.x * column + above) * (grid_.eye ? 1 / (facet.depthBelow.x * column + below) : perBelow);
        if (!Range{0, furthest_[cell]}.contains(depth) ||
            (!inner.contains(x) && !target_.posed().crosses(grid_.ray(column, row), facet.hit.triangle))) {
            continue;
        }
        fragments_.push_back({depth, static_cast<std::uint32_t>(facets_.size() - 1), heads_[cell]});
        heads_[cell] = static_cast<std::uint32_t>(fragments_.size() - 1);
        furthest_[cell] = facet.isMain ? std::min(furthest_[cell], depth + wellBeyondM) : furthest_[cell];
    }
}

std::span<SurfaceHit> TileCrossings::at(int column, int row, const Ray& ray) {
    const std::size_t cell = cellOf(column, row);
    hits_.clear();
    for (std::uint32_t next = heads_[cell]; next != none; next = fragments_[next].next) {
        if (fragments_[next].depth <= furthest_[cell]) {
            const Facet& facet = facets_[fragments_[next].facet];
            SurfaceHit& hit = hits_.emplace_back(facet.hit);
            const double approach = glm::dot(facet.hit.normal, ray.direction);
            hit.distanceM = glm::dot(facet.corner - ray.origin, facet.hit.normal) / approach;
            hit.point = ray.at(hit.distanceM);
            hit.fromFront = approach < 0;
        }
    }
    return hits_;
}

} // namespace glacis
