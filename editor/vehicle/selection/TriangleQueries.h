#pragma once

#include "sim/model/MeshTopology.h"
#include "sim/model/Vehicle.h"

namespace glacis {

template <typename Test>
TriangleList trianglesWhere(const Vehicle& vehicle, Test test) {
    TriangleList found;
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (test(number)) {
            found.push_back(number);
        }
    }
    return found;
}

TriangleList trianglesInUse(const Vehicle& vehicle);
TriangleList trianglesOfPart(const Vehicle& vehicle, PartId part);
TriangleList trianglesOfRole(const Vehicle& vehicle, Role role);

/// Filters out the visible mesh's triangles if the vehicle has an armour mesh, which is marked instead.
TriangleList takingArmour(const Vehicle& vehicle, TriangleList triangles);
/// The nodes that any of the triangles came from, in order.
std::vector<NodeNumber> nodesOfTriangles(const Mesh& mesh, const TriangleList& triangles);

/// Returns the triangles of the nodes whose names match any of the shell-style patterns. A node with no triangles
/// selects all its descendants. A pattern that matches nothing fails with a list of the names.
Result<TriangleList> trianglesOfNodes(const Model& model, const std::vector<std::string>& patterns);

/// Parses a list such as "0-11,40".
Result<TriangleList> parseTriangleRanges(std::string_view text, const Mesh& mesh);

/// Flood-fills from a triangle over its part, across each edge that bends by no more than `creaseDeg`. The fill stops
/// once it has about `most` triangles.
TriangleList floodFill(const Vehicle& vehicle, const MeshTopology& topology, TriangleNumber seed, double creaseDeg,
                       std::size_t most = std::numeric_limits<std::size_t>::max());

/// Returns the triangles plus every triangle that shares an edge with one of them.
TriangleList grownByOne(const Vehicle& vehicle, const MeshTopology& topology, const TriangleList& triangles);
/// Returns the triangles minus those that share an edge with a triangle outside the list.
TriangleList shrunkByOne(const Vehicle& vehicle, const MeshTopology& topology, TriangleList triangles);

} // namespace glacis
