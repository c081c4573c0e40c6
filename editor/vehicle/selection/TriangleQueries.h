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

/// Without those of the visible mesh, where there is an armour mesh to be marked in its place.
TriangleList takingArmour(const Vehicle& vehicle, TriangleList triangles);
/// The nodes that any of the triangles came from, in order.
std::vector<NodeNumber> nodesOfTriangles(const Mesh& mesh, const TriangleList& triangles);

/// Of the nodes whose names match any of the shell-style patterns. A node with no triangles of its own is a group,
/// and stands for everything under it. A pattern that matches nothing is a failure that lists the names.
Result<TriangleList> trianglesOfNodes(const Model& model, const std::vector<std::string>& patterns);

/// "0-11,40".
Result<TriangleList> parseTriangleRanges(std::string_view text, const Mesh& mesh);

/// Spreads from a triangle over its part, across each edge at which the surface bends by no more than the angle.
/// It stops once it has about `most`.
TriangleList floodFill(const Vehicle& vehicle, const MeshTopology& topology, TriangleNumber seed, double creaseDeg,
                       std::size_t most = std::numeric_limits<std::size_t>::max());

/// With every triangle that shares an edge with one of them.
TriangleList grownByOne(const Vehicle& vehicle, const MeshTopology& topology, const TriangleList& triangles);
/// Without those that share an edge with a triangle outside them.
TriangleList shrunkByOne(const Vehicle& vehicle, const MeshTopology& topology, TriangleList triangles);

} // namespace glacis
