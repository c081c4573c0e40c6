#include "editor/vehicle/selection/TriangleQueries.h"

#include "sim/model/Rig.h"

#include <fnmatch.h>

#include <charconv>
#include <cmath>
#include <set>

namespace glacis {
namespace {

/// A name such as "Plate[1]" is first matched literally, and letter case is ignored only as a last resort.
std::vector<NodeNumber> nodesMatching(const Model& model, const std::string& pattern) {
    std::vector<NodeNumber> found;
    for (const int flags : {0, FNM_CASEFOLD}) {
        for (NodeNumber node = 0; node < model.nodes.size(); ++node) {
            const std::string& name = model.nodes[node].name;
            if (name == pattern || fnmatch(pattern.c_str(), name.c_str(), flags) == 0) {
                found.push_back(node);
            }
        }
        if (!found.empty()) {
            break;
        }
    }
    return found;
}

std::string someNodeNames(const Model& model) {
    constexpr std::size_t most = 30;
    std::vector<std::string_view> names;
    for (const MeshPiece& piece : model.mesh.pieces) {
        const std::string& name = nodeLabel(model, piece.node);
        if (names.size() == most) {
            names.emplace_back("...");
            break;
        }
        if (std::ranges::count(names, name) == 0) {
            names.emplace_back(name);
        }
    }
    return fmt::to_string(fmt::join(names, ", "));
}

std::optional<TriangleNumber> parseTriangleNumber(std::string_view text) {
    text = trimmed(text);
    TriangleNumber number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::vector<bool> maskOf(const Vehicle& vehicle, const TriangleList& triangles) {
    std::vector<bool> mask(vehicle.mesh().triangles.size());
    for (const TriangleNumber number : triangles) {
        mask[number] = true;
    }
    return mask;
}

} // namespace

TriangleList trianglesInUse(const Vehicle& vehicle) {
    const IdTable<Part, bool> inUse = partsInUse(vehicle);
    return trianglesWhere(vehicle, [&](TriangleNumber number) { return inUse[vehicle.trianglePart[number]]; });
}

TriangleList trianglesOfPart(const Vehicle& vehicle, PartId part) {
    return trianglesWhere(vehicle, [&](TriangleNumber number) { return vehicle.trianglePart[number] == part; });
}

TriangleList trianglesOfRole(const Vehicle& vehicle, Role role) {
    IdTable<Part, Role> roles(vehicle);
    for (const Part& part : vehicle.parts) {
        roles[part.id] = part.role;
    }
    return trianglesWhere(vehicle, [&](TriangleNumber number) { return roles[vehicle.trianglePart[number]] == role; });
}

TriangleList takingArmour(const Vehicle& vehicle, TriangleList triangles) {
    std::erase_if(triangles, [&](TriangleNumber number) { return !vehicle.takesArmour(number); });
    return triangles;
}

std::vector<NodeNumber> nodesOfTriangles(const Mesh& mesh, const TriangleList& triangles) {
    std::set<NodeNumber> nodes;
    for (const TriangleNumber number : triangles) {
        nodes.insert(mesh.pieceOf(number).node);
    }
    return {nodes.begin(), nodes.end()};
}

Result<TriangleList> trianglesOfNodes(const Model& model, const std::vector<std::string>& patterns) {
    std::vector<bool> hasTriangles(model.nodes.size());
    for (const MeshPiece& piece : model.mesh.pieces) {
        hasTriangles[piece.node] = true;
    }
    std::vector<bool> chosen(model.nodes.size());
    std::vector<bool> takesAllBelow(model.nodes.size());
    for (const std::string& pattern : patterns) {
        const std::vector<NodeNumber> matches = nodesMatching(model, pattern);
        if (matches.empty()) {
            return fail("no node matches \"{}\". The nodes are {}", pattern, someNodeNames(model));
        }
        for (const NodeNumber node : matches) {
            chosen[node] = true;
            takesAllBelow[node] = !hasTriangles[node];
        }
    }
    for (NodeNumber node = 0; node < model.nodes.size(); ++node) {
        if (const std::optional<NodeNumber> parent = model.nodes[node].parent; parent && takesAllBelow[*parent]) {
            chosen[node] = takesAllBelow[node] = true;
        }
    }
    TriangleList found;
    for (const MeshPiece& piece : model.mesh.pieces) {
        for (TriangleNumber number = piece.first; chosen[piece.node] && number < piece.end(); ++number) {
            found.push_back(number);
        }
    }
    if (found.empty()) {
        return fail("the nodes that match \"{}\" hold no triangles", fmt::join(patterns, "\" or \""));
    }
    return found;
}

Result<TriangleList> parseTriangleRanges(std::string_view text, const Mesh& mesh) {
    TriangleList found;
    for (const std::string_view range : split(text, ',')) {
        const std::vector<std::string_view> ends = split(range, '-');
        const std::optional<TriangleNumber> first = parseTriangleNumber(ends.front());
        const std::optional<TriangleNumber> last = parseTriangleNumber(ends.back());
        if (ends.size() > 2 || !first || !last || *first > *last) {
            return fail("\"{}\" is not a triangle's number or a rising range of them, as in 0-11,40", range);
        }
        if (*last >= mesh.triangleCount()) {
            return fail("there is no triangle {}: they run from 0 to {}", *last, mesh.triangleCount() - 1);
        }
        for (TriangleNumber number = *first; number <= *last; ++number) {
            found.push_back(number);
        }
    }
    return found;
}

TriangleList floodFill(const Vehicle& vehicle, const MeshTopology& topology, TriangleNumber seed, double creaseDeg,
                       std::size_t most) {
    // The slack lets a crease of 0° spread over a face that is flat but for rounding.
    const double leastCosine = std::cos(glm::radians(std::min(creaseDeg + 0.05, 180.0))) - 1e-12;
    const Mesh& mesh = vehicle.mesh();
    std::vector<bool> reached(mesh.triangles.size());
    reached[seed] = true;
    TriangleList region{seed};
    std::vector<Vec3> normals{mesh.triangle(seed).normal()};
    for (std::size_t i = 0; i < region.size() && region.size() < most; ++i) {
        topology.forEachNeighbour(region[i], [&](TriangleNumber next, bool sameWinding) {
            if (reached[next] || vehicle.trianglePart[next] != vehicle.trianglePart[seed]) {
                return;
            }
            // A flipped neighbour is still the same surface, and a degenerate one inherits the previous normal.
            const Vec3 expected = sameWinding ? normals[i] : -normals[i];
            const Vec3 own = mesh.triangle(next).normal();
            const Vec3 normal = own == Vec3(0) ? expected : own;
            if (glm::dot(expected, normal) >= leastCosine) {
                reached[next] = true;
                region.push_back(next);
                normals.push_back(normal);
            }
        });
    }
    return region;
}

TriangleList grownByOne(const Vehicle& vehicle, const MeshTopology& topology, const TriangleList& triangles) {
    std::vector<bool> mask = maskOf(vehicle, triangles);
    for (const TriangleNumber number : triangles) {
        topology.forEachNeighbour(number, [&](TriangleNumber next, bool) { mask[next] = true; });
    }
    return trianglesWhere(vehicle, [&](TriangleNumber number) { return mask[number]; });
}

TriangleList shrunkByOne(const Vehicle& vehicle, const MeshTopology& topology, TriangleList triangles) {
    const std::vector<bool> mask = maskOf(vehicle, triangles);
    std::erase_if(triangles, [&](TriangleNumber number) {
        bool onBorder = false;
        topology.forEachNeighbour(number, [&](TriangleNumber next, bool) { onBorder = onBorder || !mask[next]; });
        return onBorder;
    });
    return triangles;
}

} // namespace glacis
