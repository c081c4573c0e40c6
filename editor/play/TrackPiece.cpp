#include "editor/play/TrackPiece.h"

namespace glacis {

namespace {

void addSteelBox(Mesh& mesh, const Bounds& box, const Vec3& colour) {
    const auto first = static_cast<unsigned>(mesh.positions.size());
    for (const Vec3& corner : box.corners()) {
        mesh.positions.emplace_back(corner);
        mesh.normals.emplace_back(0);
        mesh.uvs.emplace_back(0);
        mesh.colours.emplace_back(colour * 255.0, 255);
    }
    for (const glm::uvec4& face :
         {glm::uvec4(0, 4, 6, 2), {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}) {
        mesh.triangles.insert(mesh.triangles.end(),
                              {glm::uvec3(face) + first, glm::uvec3(face.x, face.z, face.w) + first});
    }
}

std::shared_ptr<const DetailedModel> makeTrackPiece(bool isLink) {
    DetailedModel piece{{.nodes = {{"Track"}}, .appearances = {{.name = "Steel"}}}};
    Mesh& mesh = piece.model.mesh;
    addSteelBox(mesh, {{-0.5, -0.5, isLink ? -0.44 : -0.5}, {0.5, isLink ? 0.1 : 0.5, isLink ? 0.44 : 0.5}},
                {0.075, 0.062, 0.05});
    if (isLink) {
        addSteelBox(mesh, {{-0.47, 0.1, -0.2}, {0.47, 0.5, 0.14}}, {0.16, 0.15, 0.135});
        addSteelBox(mesh, {{-0.05, -1.5, -0.2}, {0.05, -0.5, 0.2}}, {0.11, 0.1, 0.09});
    }
    mesh.pieces = {{0, mesh.triangleCount()}};
    piece.boundsM = mesh.bounds();
    return std::make_shared<const DetailedModel>(std::move(piece));
}

} // namespace

const std::shared_ptr<const DetailedModel>& trackPieceModel(bool isLink) {
    static const std::array models{makeTrackPiece(false), makeTrackPiece(true)};
    return models[isLink ? 1 : 0];
}

} // namespace glacis
