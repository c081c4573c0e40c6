#include "tests/support/Fixtures.h"

#include "editor/import/VehicleImport.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/boxes/BoxEdits.h"
#include "sim/format/Catalogue.h"

namespace glacis::test {
namespace {

void addQuad(Triangles& to, const Vec3& centre, const Vec3& right, const Vec3& up) {
    to.push_back({centre - right - up, centre + right - up, centre + right + up});
    to.push_back({centre - right - up, centre + right + up, centre - right + up});
}

} // namespace

Triangles sheet(const Vec3& centre, double leanDeg, double halfM) {
    Triangles triangles;
    addQuad(triangles, centre, axisX * halfM,
            Vec3(0, std::cos(glm::radians(leanDeg)), -std::sin(glm::radians(leanDeg))) * halfM);
    return triangles;
}

Triangles cuboid(const Vec3& centre, const Vec3& size) {
    const Mat3 half(axisX * size.x / 2.0, axisY * size.y / 2.0, axisZ * size.z / 2.0);
    Triangles triangles;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {1, -1}) {
            addQuad(triangles, centre + half[axis] * side, half[(axis + 1) % 3] * side, half[(axis + 2) % 3]);
        }
    }
    return triangles;
}

Triangles sphere(const Vec3& centre, double radiusM, int rings) {
    const auto at = [&](int ring, int step) {
        const bool isPole = ring == 0 || ring == rings;
        return centre +
               towardBearing(isPole ? 0 : -180.0 * (step % (2 * rings)) / rings, 180.0 * ring / rings - 90) * radiusM;
    };
    Triangles triangles;
    for (int ring = 0; ring < rings; ++ring) {
        for (int step = 0; step < 2 * rings; ++step) {
            if (ring > 0) {
                triangles.push_back({at(ring, step), at(ring, step + 1), at(ring + 1, step + 1)});
            }
            if (ring + 1 < rings) {
                triangles.push_back({at(ring, step), at(ring + 1, step + 1), at(ring + 1, step)});
            }
        }
    }
    return triangles;
}

Triangles flipped(Triangles triangles) {
    for (Triangle& triangle : triangles) {
        std::swap(triangle.b, triangle.c);
    }
    return triangles;
}

Mockup& Mockup::add(const std::string& name, const Triangles& triangles, double thicknessMm, PlateKind kind,
                    const std::string& material) {
    Mesh& mesh = model_.mesh;
    mesh.pieces.push_back({mesh.triangleCount(), static_cast<std::uint32_t>(triangles.size()),
                           static_cast<NodeNumber>(model_.nodes.size())});
    model_.nodes.push_back({name});
    for (const Triangle& triangle : triangles) {
        mesh.triangles.push_back(glm::uvec3(0, 1, 2) + static_cast<unsigned>(mesh.positions.size()));
        mesh.positions.insert(mesh.positions.end(), {triangle.a, triangle.b, triangle.c});
    }
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0));
    mesh.uvs.resize(mesh.positions.size(), glm::vec2(0));
    mesh.colours.resize(mesh.positions.size(), Rgba(255));
    plateOfNode_.push_back({.name = name, .kind = kind, .thicknessMm = thicknessMm, .material = {material}});
    return *this;
}

Mockup& Mockup::addBox(const std::string& name, BoxKind kind, const Vec3& centre, const Vec3& size,
                       double thicknessMm) {
    boxes_.push_back({.name = name, .kind = kind, .centreM = centre, .sizeM = size, .thicknessMm = thicknessMm});
    return *this;
}

Vehicle Mockup::vehicle() const {
    Vehicle vehicle = makeVehicle({model_}, {});
    for (const MeshPiece& piece : model_.mesh.pieces) {
        const Plate& plate = plateOfNode_[piece.node];
        if (plate.thicknessMm == 0) {
            continue;
        }
        const Plate* existing = findByName(vehicle.plates, plate.name);
        const PlateId id = existing != nullptr ? existing->id : putPlate(vehicle, plate).value();
        for (TriangleNumber number = piece.first; number < piece.end(); ++number) {
            vehicle.trianglePlate.set(number, id);
        }
    }
    for (Box box : boxes_) {
        box.part = vehicle.root();
        putBox(vehicle, box).value();
    }
    return vehicle;
}

Vehicle blockTank() {
    return Mockup()
        .add("Body", cuboid({0, 0.5, 0}, {3, 1, 6}))
        .add("Head", cuboid({0, 1.5, 0.5}, {2, 1, 2}))
        .add("Cannon", cuboid({0, 1.5, 3}, {0.2, 0.2, 3}))
        .vehicle();
}

Target targetOf(const Vehicle& vehicle, const MainAngles& angles) {
    return Target::make({vehicle, std::make_shared<TriangleIndex>(vehicle.model), poseOf(vehicle, angles)}).value();
}

VehicleSession sessionOf(Vehicle vehicle) {
    MeshCache meshCache = makeMeshCache(vehicle.model);
    return {Document(std::move(vehicle), "Import"), std::move(meshCache)};
}

ShotParameters roundOf(ShellType type, double calibreMm, double penetrationMm, const std::string& rules) {
    return {{.type = type, .calibreMm = calibreMm, .massKg = 7, .muzzleMps = 800, .penetration = {{0, penetrationMm}}},
            Catalogue<Rules>::load({rules}).value()};
}

ShotResult shoot(const Mockup& mockup, const ShotParameters& parameters, const Ray& ray) {
    return resolveShot(targetOf(mockup.vehicle()), parameters, ray);
}

std::string cubeObj(const std::string& name) {
    return "o " + name +
           "\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1\nv -1 -1 -1\nv 1 -1 -1\nv 1 1 -1\nv -1 1 -1\n"
           "f -8 -7 -6 -5\nf -3 -4 -1 -2\nf -7 -3 -2 -6\nf -4 -8 -5 -1\nf -5 -6 -2 -1\nf -4 -3 -7 -8\n";
}

} // namespace glacis::test
