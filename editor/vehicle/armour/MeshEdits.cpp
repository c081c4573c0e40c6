#include "editor/vehicle/armour/MeshEdits.h"

#include <numeric>

namespace glacis {
namespace {

template <typename Value>
PagedArray<Value> resized(const PagedArray<Value>& values, std::size_t size) {
    PagedArray<Value> result(size, {});
    for (std::size_t i = 0; i < std::min(size, values.size()); ++i) {
        result.set(i, values[i]);
    }
    return result;
}

void takeModel(Vehicle& vehicle, Model model) {
    const TriangleNumber count = model.mesh.triangleCount();
    vehicle.trianglePart = resized(vehicle.trianglePart, count);
    vehicle.trianglePlate = resized(vehicle.trianglePlate, count);
    vehicle.source.unmatched = below(vehicle.source.unmatched, count);
    vehicle.source.flipped = below(vehicle.source.flipped, count);
    vehicle.model = std::make_shared<Model>(std::move(model));
}

/// Whether the corner is convex, seen along the normal, and no other point of the loop lies within its triangle.
bool isEar(const std::vector<Vec3>& loop, const Triangle& corner, const Vec3& normal) {
    const auto isLeft = [&](const Vec3& from, const Vec3& to, const Vec3& point) {
        return glm::dot(glm::cross(to - from, point - from), normal) >= 0;
    };
    return glm::dot(corner.normal(), normal) > 0 && std::ranges::none_of(loop, [&](const Vec3& point) {
               return point != corner.a && point != corner.b && point != corner.c &&
                      isLeft(corner.a, corner.b, point) && isLeft(corner.b, corner.c, point) &&
                      isLeft(corner.c, corner.a, point);
           });
}

bool isFlat(const std::vector<Vec3>& loop) {
    const Vec3 areaVector = areaVectorOf(loop);
    const double areaM2 = glm::length(areaVector);
    return std::ranges::all_of(loop, [&](const Vec3& corner) {
        return std::abs(glm::dot(corner - loop.front(), areaVector)) <= areaM2 * std::sqrt(areaM2) * 0.01;
    });
}

/// Triangulates a loop by Liepa's method, which minimises the sharpest crease first and then the area.
std::vector<Triangle> smoothestSpan(const std::vector<Vec3>& loop) {
    /// The best triangulation of the loop between two corners, and its triangle that joins those two.
    struct Span {
        double crease = 0; ///< One minus the cosine of the sharpest crease.
        double areaM2 = 0;
        std::size_t apex = 0;
        Vec3 normal{0};
    };
    const std::size_t count = loop.size();
    std::vector<Span> spans(count * count);
    for (std::size_t length = 2; length < count; ++length) {
        for (std::size_t first = 0, last = length; last < count; ++first, ++last) {
            Span& best = spans[first * count + last] = {.crease = infinity};
            for (std::size_t apex = first + 1; apex < last; ++apex) {
                const Triangle triangle{loop[first], loop[apex], loop[last]};
                const bool hasArea = triangle.area() > 1e-10;
                Span span{hasArea ? 0.0 : 2.0, triangle.area(), apex, hasArea ? triangle.normal() : Vec3(0)};
                for (const Span& side : {spans[first * count + apex], spans[apex * count + last]}) {
                    const double crease = side.apex == 0 ? 0 : 1 - glm::dot(side.normal, span.normal);
                    span.crease = std::max({span.crease, side.crease, crease});
                    span.areaM2 += side.areaM2;
                }
                if (std::abs(span.crease - best.crease) < 1e-6 ? span.areaM2 < best.areaM2
                                                               : span.crease < best.crease) {
                    best = span;
                }
            }
        }
    }
    std::vector<Triangle> triangles;
    for (std::vector<std::pair<std::size_t, std::size_t>> open{{0, count - 1}}; !open.empty();) {
        const auto [first, last] = open.back();
        open.pop_back();
        if (const Span& span = spans[first * count + last]; span.apex != 0) {
            open.insert(open.end(), {{first, span.apex}, {span.apex, last}});
            triangles.insert(triangles.end(), span.normal != Vec3(0) ? 1 : 0,
                             {loop[first], loop[span.apex], loop[last]});
        }
    }
    return triangles;
}

} // namespace

std::shared_ptr<const TriangleList> below(const std::shared_ptr<const TriangleList>& triangles, TriangleNumber count) {
    if (!triangles || triangles->back() < count) {
        return triangles;
    }
    return triangles->front() < count
               ? std::make_shared<const TriangleList>(triangles->begin(), std::ranges::lower_bound(*triangles, count))
               : nullptr;
}

void flipTriangles(Vehicle& vehicle, TriangleList triangles) {
    if (triangles.empty()) {
        return;
    }
    auto model = std::make_shared<Model>(*vehicle.model);
    for (const TriangleNumber number : triangles) {
        std::swap(model->mesh.triangles[number].y, model->mesh.triangles[number].z);
    }
    vehicle.model = std::move(model);
    std::ranges::sort(triangles);
    TriangleList flipped;
    std::ranges::set_symmetric_difference(triangles, vehicle.source.flipped ? *vehicle.source.flipped : TriangleList(),
                                          std::back_inserter(flipped));
    vehicle.source.flipped = flipped.empty() ? nullptr : std::make_shared<const TriangleList>(std::move(flipped));
}

std::vector<Triangle> spanLoop(std::vector<Vec3> loop) {
    // `smoothestSpan` takes cubic time, so it is used only for short loops.
    if (loop.size() > 3 && loop.size() <= 128 && !isFlat(loop)) {
        return smoothestSpan(loop);
    }
    const Vec3 normal = areaVectorOf(loop);
    const auto cornerAt = [&](std::size_t i) {
        return Triangle{loop[(i + loop.size() - 1) % loop.size()], loop[i], loop[(i + 1) % loop.size()]};
    };
    std::vector<Triangle> triangles;
    while (loop.size() >= 3) {
        // Clip the ear with the shortest diagonal first, which follows a non-planar loop well.
        std::vector<std::pair<double, std::size_t>> cuts;
        cuts.reserve(loop.size());
        for (std::size_t i = 0; i < loop.size(); ++i) {
            cuts.emplace_back(glm::distance(cornerAt(i).a, cornerAt(i).c), i);
        }
        std::ranges::sort(cuts);
        const auto tried = std::span(cuts).first(std::min<std::size_t>(cuts.size(), 200));
        const auto ear =
            std::ranges::find_if(tried, [&](const auto& cut) { return isEar(loop, cornerAt(cut.second), normal); });
        const std::size_t cut = (ear != tried.end() ? *ear : cuts.front()).second;
        if (cornerAt(cut).area() > 1e-10) {
            triangles.push_back(cornerAt(cut));
        }
        loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(cut));
    }
    return triangles;
}

void addCaps(Vehicle& vehicle, const std::vector<CapTriangle>& caps) {
    if (caps.empty()) {
        return;
    }
    Model model = *vehicle.model;
    Mesh& mesh = model.mesh;
    if (!vehicle.capNode) {
        vehicle.capNode = static_cast<NodeNumber>(model.nodes.size());
        mesh.pieces.push_back(
            {mesh.triangleCount(), 0, *vehicle.capNode, static_cast<std::uint32_t>(model.appearances.size())});
        model.nodes.push_back({"Caps"});
        model.appearances.push_back({.name = "Caps", .colour = Vec3(0.3)});
        if (!vehicle.armourNodes.empty()) {
            vehicle.armourNodes.push_back(*vehicle.capNode);
        }
    }
    TriangleNumber number = mesh.triangleCount();
    for (const CapTriangle& cap : caps) {
        mesh.triangles.push_back(glm::uvec3(0, 1, 2) + static_cast<unsigned>(mesh.positions.size()));
        mesh.positions.insert(mesh.positions.end(), {cap.triangle.a, cap.triangle.b, cap.triangle.c});
        ++mesh.pieces.back().count;
    }
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0));
    mesh.uvs.resize(mesh.positions.size(), glm::vec2(0));
    mesh.colours.resize(mesh.positions.size(), glm::u8vec4(255));
    takeModel(vehicle, std::move(model));
    for (const CapTriangle& cap : caps) {
        vehicle.trianglePart.set(number, cap.part);
        vehicle.trianglePlate.set(number++, cap.plate);
    }
}

Result<> removeCaps(Vehicle& vehicle, const TriangleList& triangles) {
    if (triangles.empty() || !vehicle.isCap(triangles.back())) {
        return fail("None of that is a cap");
    }
    std::vector<CapTriangle> kept;
    const std::vector<CapTriangle> all = takeCaps(vehicle);
    for (TriangleNumber number = vehicle.mesh().triangleCount(); const CapTriangle& cap : all) {
        kept.insert(kept.end(), std::ranges::binary_search(triangles, number++) ? 0 : 1, cap);
    }
    addCaps(vehicle, kept);
    return {};
}

std::vector<CapTriangle> takeCaps(Vehicle& vehicle) {
    std::vector<CapTriangle> caps;
    const std::optional<NodeNumber> node = std::exchange(vehicle.capNode, std::nullopt);
    if (!node) {
        return caps;
    }
    const MeshPiece piece = vehicle.mesh().pieces.back();
    for (TriangleNumber number = piece.first; number < piece.end(); ++number) {
        caps.push_back({vehicle.mesh().triangle(number), vehicle.trianglePart[number], vehicle.trianglePlate[number]});
    }
    TriangleList kept(piece.first);
    std::iota(kept.begin(), kept.end(), 0);
    Model model = modelWithOnly(*vehicle.model, kept);
    model.nodes.pop_back();
    if (piece.appearance + 1 == model.appearances.size() &&
        std::ranges::count(model.mesh.pieces, piece.appearance, &MeshPiece::appearance) == 0) {
        model.appearances.pop_back();
    }
    std::erase(vehicle.armourNodes, *node);
    takeModel(vehicle, std::move(model));
    return caps;
}

} // namespace glacis
