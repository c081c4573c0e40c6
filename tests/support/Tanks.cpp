#include "tests/support/Tanks.h"

#include "editor/vehicle/selection/TriangleQueries.h"

#include <numbers>

namespace glacis::test {
namespace {

/// A closed belt round a side view's outline, which runs anticlockwise as (z, y).
Triangles belt(double x, const std::vector<Vec2>& outline) {
    const auto corner = [&](std::size_t step, int around) {
        const Vec2 at = outline[step % outline.size()];
        const Vec2 inner = at + glm::normalize(Vec2(0, 0.7) - at) * Vec2(0.05, 0.05);
        const Vec2 own = around % 4 < 2 ? at : inner;
        return Vec3(x + (around % 4 == 0 || around % 4 == 3 ? -0.25 : 0.25), own.y, own.x);
    };
    Triangles triangles;
    for (std::size_t step = 0; step < outline.size(); ++step) {
        for (int around = 0; around < 4; ++around) {
            triangles.push_back({corner(step, around), corner(step, around + 1), corner(step + 1, around + 1)});
            triangles.push_back({corner(step, around), corner(step + 1, around + 1), corner(step + 1, around)});
        }
    }
    return triangles;
}

} // namespace

Triangles cylinder(const Vec3& centre, const Vec3& axis, double radiusM, double lengthM, int sides) {
    const Vec3 half = axis * lengthM / 2.0;
    const auto spoke = [&](int side) {
        return rotationAbout(axis, 360.0 * (side % sides) / sides) * perpendicular(axis) * radiusM;
    };
    Triangles triangles;
    for (int side = 0; side < sides; ++side) {
        const Vec3 a = centre + spoke(side);
        const Vec3 b = centre + spoke(side + 1);
        triangles.insert(triangles.end(), {{a - half, b - half, b + half},
                                           {a - half, b + half, a + half},
                                           {centre + half, a + half, b + half},
                                           {centre - half, b - half, a - half}});
    }
    return triangles;
}

Mockup chassis() {
    Mockup mockup;
    mockup.add("Mesh", cuboid({0, 1.1, 0}, {2.6, 1, 6}));
    for (const double x : {1.55, -1.55}) {
        for (const double z : {-2, -1, 0, 1, 2}) {
            mockup.add("Mesh", cylinder({x, 0.4, z}, axisX, 0.35, 0.3));
        }
        for (const double end : {-1, 1}) {
            mockup.add("Mesh", cylinder({x, 0.9, end * 2.7}, axisX, 0.3, 0.3));
            mockup.add("Mesh", cylinder({x, 1.1, end * 0.8}, axisX, 0.1, 0.2));
        }
        mockup.add("Mesh", belt(x, {{-2.1, 0},
                                    {2.1, 0},
                                    {3.05, 0.7},
                                    {3.05, 1.1},
                                    {2.8, 1.27},
                                    {-2.8, 1.27},
                                    {-3.05, 1.1},
                                    {-3.05, 0.7}}));
    }
    return mockup;
}

Mockup wholeTank() {
    return chassis()
        .add("Mesh", cylinder({0, 2, 0.4}, axisY, 1, 0.8))
        .add("Mesh", cylinder({0, 2, 2.9}, axisZ, 0.08, 3.2));
}

Vehicle rigged(const Mockup& mockup, const ImportOptions& options) {
    return importVehicle({*mockup.vehicle().model}, options).value();
}

Model movedBy(Model model, const Mat4& matrix) {
    transformModel(model, matrix);
    return model;
}

Model mergedAndStripped(Model model) {
    model.nodes = {{}};
    model.appearances = {{}};
    model.textures.clear();
    model.mesh.pieces = {{0, model.mesh.triangleCount()}};
    return model;
}

Model cutFinerAndReversed(const Model& model) {
    Triangles triangles;
    for (TriangleNumber number = model.mesh.triangleCount(); number-- > 0;) {
        const auto [a, b, c] = model.mesh.triangle(number);
        const Triangle middle{(a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0};
        triangles.insert(triangles.end(),
                         {middle, {a, middle.a, middle.c}, {b, middle.b, middle.a}, {c, middle.c, middle.b}});
    }
    return *Mockup().add("Renamed", triangles).vehicle().model;
}

std::string objOf(const Model& model) {
    std::string text;
    for (const glm::vec3& position : model.mesh.positions) {
        fmt::format_to(std::back_inserter(text), "v {} {} {}\n", position.x, position.y, position.z);
    }
    for (const MeshPiece& piece : model.mesh.pieces) {
        text += fmt::format("o {}.{}\n", model.nodes[piece.node].name, piece.node);
        for (TriangleNumber number = piece.first; number < piece.end(); ++number) {
            const glm::uvec3 corners = model.mesh.triangles[number] + 1U;
            fmt::format_to(std::back_inserter(text), "f {} {} {}\n", corners.x, corners.y, corners.z);
        }
    }
    return text;
}

std::size_t trianglesWith(const Vehicle& vehicle, Role role) {
    return trianglesOfRole(vehicle, role).size();
}

std::string plateMetBy(const Vehicle& vehicle, const Ray& ray) {
    const ShotResult shot = resolveShot(targetOf(vehicle), roundOf(ShellType::Ap, 75, 1000, "simple"), ray);
    return shot.layers.empty() ? "" : shot.layers[0].name;
}

} // namespace glacis::test
