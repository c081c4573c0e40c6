#include "editor/import/rig/Shape.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numbers>

namespace glacis::rig {

Shape::Shape(const Model& model, const MeshTopology* topology, const Mat3& rotation, std::vector<TriangleList> islands)
    : model_(&model), topology_(topology), rotation_(rotation), islands_(islands.size()) {
    constexpr double samplesInAll = 60'000;
    tbb::parallel_for(std::size_t{0}, islands.size(),
                      [&](std::size_t i) { islands_[i] = measure(std::move(islands[i])); });
    takeStock();
    areaPerSample_ = area_ / samplesInAll;
    tbb::parallel_for(std::size_t{0}, islands_.size(), [&](std::size_t i) { sample(islands_[i]); });
}

void Shape::takeStock() {
    bounds_ = {};
    area_ = 0;
    for (const Island& island : islands_) {
        bounds_.add(island.bounds);
        area_ += island.area;
    }
}

Triangle Shape::triangle(TriangleNumber number) const {
    const Triangle t = model_->mesh.triangle(number);
    return {rotation_ * t.a, rotation_ * t.b, rotation_ * t.c};
}

Island Shape::measure(TriangleList triangles) const {
    Island island{.triangles = std::move(triangles)};
    island.bounds = boundsOf(island.triangles);
    const Vec3 middle = island.bounds.centre();
    double volume = 0;
    double unsignedVolume = 0;
    for (const TriangleNumber number : island.triangles) {
        const Triangle t = triangle(number);
        const Vec3 across = glm::cross(t.b - t.a, t.c - t.a);
        const double area = glm::length(across) / 2;
        island.area += area;
        island.levelArea += std::abs(across.y) / 2;
        island.centroid += (t.centre() - middle) * area;
        volume += glm::dot(t.a - middle, across);
        unsignedVolume += std::abs(glm::dot(t.a - middle, across));
    }
    island.centroid = middle + (island.area > 0 ? island.centroid / island.area : Vec3(0));
    island.outwardness = unsignedVolume > island.area * island.bounds.radius() * 1e-4 ? volume / unsignedVolume : 0;
    return island;
}

void Shape::sample(Island& island) const {
    const double count =
        island.area > 0 ? std::max(std::ceil(island.area / areaPerSample_), islands_.size() < 20'000 ? 8.0 : 1.0) : 0;
    double due = -0.5;
    for (const TriangleNumber number : island.triangles) {
        const Triangle t = triangle(number);
        due += count > 0 ? t.area() / island.area * count : 0;
        while (due > static_cast<double>(island.samples.size())) {
            island.samples.push_back(t.spreadPoint(island.samples.size()));
        }
    }
    if (island.samples.empty()) {
        island.samples.push_back(island.centroid);
    }
}

Bounds Shape::boundsOf(const TriangleList& triangles, const Mat3& frame) const {
    Bounds bounds;
    const Mat3 turn = glm::transpose(frame) * rotation_;
    const Mesh& mesh = model_->mesh;
    // Neighbouring triangles share vertices, so those of the previous triangle are skipped.
    glm::uvec3 last(std::numeric_limits<unsigned>::max());
    for (const TriangleNumber number : triangles) {
        const glm::uvec3 corners = mesh.triangles[number];
        for (const unsigned corner : {corners.x, corners.y, corners.z}) {
            if (corner != last.x && corner != last.y && corner != last.z) {
                bounds.add(turn * Vec3(mesh.positions[corner]));
            }
        }
        last = corners;
    }
    return bounds;
}

Bounds Shape::bulk() const {
    constexpr int bins = 512;
    const Vec3 binSize = glm::max(bounds_.size(), 1e-30) / double{bins};
    std::vector<Vec3> areas(bins, Vec3(0));
    forEachSample([&](const Vec3& point, double area) {
        const glm::ivec3 bin = glm::clamp((point - bounds_.min) / binSize, 0.0, bins - 1.0);
        for (int axis = 0; axis < 3; ++axis) {
            areas[static_cast<std::size_t>(bin[axis])][axis] += area;
        }
    });
    Bounds bulk = bounds_;
    Vec3 below(0);
    Vec3 above(0);
    for (std::size_t bin = 0; bin < bins; ++bin) {
        below += areas[bin];
        above += areas[bins - 1 - bin];
        bulk.min += binSize * Vec3(glm::lessThan(below, Vec3(area_ * 0.01)));
        bulk.max -= binSize * Vec3(glm::lessThan(above, Vec3(area_ * 0.01)));
    }
    return bulk;
}

Shape Shape::turnedTo(const Mat3& rotation) const {
    std::vector<TriangleList> lists;
    lists.reserve(islands_.size());
    std::ranges::transform(islands_, std::back_inserter(lists), &Island::triangles);
    return {*model_, topology_, rotation, std::move(lists)};
}

Shape Shape::without(const TriangleList& triangles) const {
    std::vector<bool> gone(model_->mesh.triangles.size());
    for (const TriangleNumber number : triangles) {
        gone[number] = true;
    }
    Shape rest = *this;
    for (Island& island : rest.islands_) {
        if (std::erase_if(island.triangles, [&](TriangleNumber number) { return gone[number]; }) > 0) {
            island = measure(std::move(island.triangles));
            sample(island);
        }
    }
    std::erase_if(rest.islands_, [](const Island& island) { return island.triangles.empty(); });
    rest.takeStock();
    return rest;
}

Shape Shape::withIsland(const TriangleList& triangles) const {
    Shape shape = without(triangles);
    sample(shape.islands_.emplace_back(measure(triangles)));
    shape.takeStock();
    return shape;
}

Shape Shape::cutAtJoins() const {
    const double leastBend = std::sin(glm::radians(18.0));
    std::vector<TriangleList> pieces;
    std::vector<bool> waiting(model_->mesh.triangles.size());
    for (const Island& island : islands_) {
        if (island.bounds.radius() < bounds_.radius() * 0.08) {
            pieces.push_back(island.triangles);
            continue;
        }
        const auto isJoin = [&](TriangleNumber one, TriangleNumber other) {
            const Triangle a = triangle(one);
            const Triangle b = triangle(other);
            const Vec3 normal = a.normal() * (island.outwardness < -0.3 ? -1.0 : 1.0);
            const bool bends =
                glm::length(glm::cross(normal, b.normal())) > leastBend || glm::dot(a.normal(), b.normal()) < 0;
            return (bends && glm::dot(normal, b.centre() - a.centre()) > 0) || nodeOf(one) != nodeOf(other);
        };
        for (const TriangleNumber number : island.triangles) {
            waiting[number] = true;
        }
        for (const TriangleNumber seed : island.triangles) {
            if (!waiting[seed]) {
                continue;
            }
            waiting[seed] = false;
            TriangleList& piece = pieces.emplace_back(TriangleList{seed});
            for (std::size_t i = 0; i < piece.size(); ++i) {
                const TriangleNumber at = piece[i];
                topology_->forEachNeighbour(at, [&](TriangleNumber next, bool sameWinding) {
                    if (waiting[next] && sameWinding && !isJoin(at, next)) {
                        waiting[next] = false;
                        piece.push_back(next);
                    }
                });
            }
        }
    }
    return {*model_, topology_, rotation_, std::move(pieces)};
}

std::vector<TriangleList> islandsOf(const MeshTopology& topology, const TriangleList& triangles) {
    std::vector<TriangleList> islands(topology.islandCount());
    for (const TriangleNumber number : triangles) {
        islands[topology.islandOf(number)].push_back(number);
    }
    std::erase_if(islands, [](const TriangleList& island) { return island.empty(); });
    return islands;
}

std::optional<double> discRadius(const Shape& shape, const Island& island, int axis) {
    const auto flat = [axis](const Vec3& v) { return Vec2(v[(axis + 1) % 3], v[(axis + 2) % 3]); };
    const Vec2 half = flat(island.bounds.size()) / 2.0;
    const double radius = std::max(half.x, half.y);
    if (radius <= 0 || std::min(half.x, half.y) < radius * 0.82 || island.triangles.size() < 4) {
        return std::nullopt;
    }
    // A disc reaches about as far toward the corners of its bounding box as toward the sides.
    double furthest = 0;
    glm::dvec4 diagonal(0);
    shape.forEachCorner(island.triangles, [&](const Vec3& corner) {
        const Vec2 p = flat(corner - island.bounds.centre());
        furthest = std::max(furthest, glm::length(p));
        diagonal = glm::max(diagonal, glm::dvec4(p.x + p.y, p.x - p.y, p.y - p.x, -p.x - p.y) / std::numbers::sqrt2);
    });
    const bool round = furthest < radius * 1.16 && std::min(smallest(Vec3(diagonal)), diagonal.w) > radius * 0.78;
    return round ? std::optional(radius) : std::nullopt;
}

} // namespace glacis::rig
