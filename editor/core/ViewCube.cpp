#include "editor/core/ViewCube.h"

namespace glacis {
namespace {

struct CubeSide {
    std::string_view name;
    Vec3 normal;
    Vec3 down;
};

} // namespace

std::vector<ViewCubeFace> viewCubeFaces(const Camera& camera, CubeNames names) {
    const bool isMap = names == CubeNames::Compass;
    constexpr double halfSizePx = 25;
    constexpr std::array<double, 4> cuts{-1, -0.6, 0.6, 1};
    const Vec2 centrePx(camera.viewportPx.x - 56, 56);
    const auto onScreen = [&](const Vec3& v) {
        return Vec2(glm::dot(v, camera.right()), -glm::dot(v, camera.up())) * halfSizePx;
    };

    std::vector<ViewCubeFace> faces;
    for (const CubeSide& side :
         {CubeSide{isMap ? "SOUTH" : "FRONT", axisZ, -axisY}, CubeSide{isMap ? "NORTH" : "REAR", -axisZ, -axisY},
          CubeSide{isMap ? "EAST" : "LEFT", axisX, -axisY}, CubeSide{isMap ? "WEST" : "RIGHT", -axisX, -axisY},
          CubeSide{"TOP", axisY, axisZ}, CubeSide{"BELOW", -axisY, -axisZ}}) {
        const Vec3 across = glm::cross(side.normal, side.down);
        ViewCubeFace face{side.name, centrePx + onScreen(side.normal), onScreen(across), onScreen(side.down),
                          -glm::dot(side.normal, camera.forward())};
        if (face.facing < 0.01) {
            continue;
        }
        for (std::size_t x = 0; x < 3; ++x) {
            for (std::size_t y = 0; y < 3; ++y) {
                face.cells.push_back(
                    {{face.at(cuts[x], cuts[y]), face.at(cuts[x + 1], cuts[y]), face.at(cuts[x + 1], cuts[y + 1]),
                      face.at(cuts[x], cuts[y + 1])},
                     side.normal + across * (static_cast<double>(x) - 1) + side.down * (static_cast<double>(y) - 1)});
            }
        }
        faces.push_back(std::move(face));
    }
    return faces;
}

std::optional<Vec3> viewCubeSideAt(const Camera& camera, const Vec2& pixel) {
    for (const ViewCubeFace& face : viewCubeFaces(camera)) {
        for (const ViewCubeCell& cell : face.cells) {
            if (encloses(cell.outlinePx, pixel)) {
                return cell.side;
            }
        }
    }
    return std::nullopt;
}

} // namespace glacis
