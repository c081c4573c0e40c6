#include "sim/model/level/ObjectKind.h"

namespace glacis {

std::size_t DetailedModel::detailWithin(double triangles) const {
    std::size_t detail = 0;
    while (detail + 1 < detailCount() && mesh(detail).triangleCount() > triangles) {
        ++detail;
    }
    return detail;
}

std::shared_ptr<const DetailedModel> placeholderModel(const Vec3& sizeM) {
    auto made = std::make_shared<DetailedModel>();
    made->boundsM = {sizeM * Vec3(-0.5, 0, -0.5), sizeM * Vec3(0.5, 1, 0.5)};
    made->model.nodes = {{"Placeholder"}};
    made->model.appearances = {{.name = "Placeholder", .colour = {0.8, 0.03, 0.5}}};
    Mesh& mesh = made->model.mesh;
    const std::array<Vec3, 8> corners = made->boundsM.corners();
    mesh.positions.assign(corners.begin(), corners.end());
    mesh.normals.assign(8, {0, 0, 0});
    mesh.uvs.assign(8, {0, 0});
    mesh.colours.assign(8, {255, 255, 255, 255});
    for (const glm::uvec4& face :
         {glm::uvec4(0, 4, 6, 2), {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
        mesh.triangles.emplace_back(face.x, face.y, face.z);
        mesh.triangles.emplace_back(face.x, face.z, face.w);
    }
    mesh.pieces = {{0, mesh.triangleCount()}};
    return made;
}

Bounds solidOf(const ObjectKind& kind) {
    const Bounds& whole = kind.shape->boundsM;
    const double radiusM = kind.trunkRadiusM;
    return kind.collision != CollisionShape::Trunk
               ? whole
               : Bounds{{-radiusM, whole.min.y, -radiusM}, {radiusM, whole.max.y * 0.7, radiusM}};
}

} // namespace glacis
