#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

/// For each part, in order, the triangles that a game shows: none of an ignored part, an armour mesh or a cap.
inline IdTable<Part, TriangleList> drawnTriangles(const Vehicle& vehicle) {
    IdTable<Part, TriangleList> drawn(vehicle);
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (!vehicle.isOnArmourMesh(number) && vehicle.mesh().pieceOf(number).node != vehicle.capNode) {
            drawn[vehicle.trianglePart[number]].push_back(number);
        }
    }
    for (const Part& part : vehicle.parts) {
        drawn[part.id].resize(part.role == Role::Ignored ? 0 : drawn[part.id].size());
    }
    return drawn;
}

} // namespace glacis
