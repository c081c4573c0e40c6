#include "editor/vehicle/interior/ModuleMeshes.h"

#include "editor/vehicle/boxes/BoxEdits.h"

#include <meshoptimizer.h>

#include <numeric>

namespace glacis {

namespace {

/// `axes` are those of the box, in the space of the mesh.
Result<> shapeLikeTriangles(Box& box, const Mesh& mesh, const TriangleList& triangles, const Mat3& axes) {
    constexpr std::size_t mostKept = 400;
    std::vector<glm::uvec3> corners;
    std::ranges::transform(triangles, std::back_inserter(corners),
                           [&](TriangleNumber number) { return mesh.triangles[number]; });
    if (corners.size() > mostKept) {
        const std::vector<glm::uvec3> all = corners;
        corners.resize(meshopt_simplifySloppy(&corners[0].x, &all[0].x, all.size() * 3, &mesh.positions[0].x,
                                              mesh.positions.size(), sizeof(glm::vec3), mostKept * 3, 1, nullptr) /
                       3);
    }
    if (corners.empty()) {
        return fail("There are no triangles to make a module's shape of");
    }
    Bounds boundsM;
    for (const glm::uvec3& each : corners) {
        std::ranges::for_each(std::array{each.x, each.y, each.z},
                              [&](unsigned corner) { boundsM.add(Vec3(mesh.positions[corner]) * axes); });
    }
    const auto inCube = [&](unsigned corner) {
        const Vec3 share = (Vec3(mesh.positions[corner]) * axes - boundsM.centre()) / glm::max(boundsM.size(), 1e-9);
        return glm::clamp(tidied(share), -0.5, 0.5);
    };
    std::vector<Triangle> shape;
    std::ranges::transform(corners, std::back_inserter(shape), [&](const glm::uvec3& each) {
        return Triangle{inCube(each.x), inCube(each.y), inCube(each.z)};
    });
    box.shape = BoxShape::Mesh;
    box.mesh = {std::make_shared<const std::vector<Triangle>>(std::move(shape))};
    return {};
}

} // namespace

Result<> shapeLikeModel(Box& box, const Model& model) {
    TriangleList all(model.mesh.triangles.size());
    std::iota(all.begin(), all.end(), 0);
    return shapeLikeTriangles(box, model.mesh, all, Mat3(1));
}

Result<BoxId> putMeshModule(Vehicle& vehicle, Box box, const TriangleList& triangles) {
    Vehicle changed = vehicle;
    GLACIS_TRY(const BoxId id, fitBox(changed, std::move(box), triangles));
    Box& fitted = *findById(changed.boxes, id);
    GLACIS_CHECK(shapeLikeTriangles(fitted, changed.mesh(), triangles, rotationOfAngles(fitted.rotationDeg)));
    vehicle = std::move(changed);
    return id;
}

} // namespace glacis
