#include "editor/vehicle/Thumbnail.h"

#include "editor/render/Scene.h"
#include "sim/ballistics/PosedVehicle.h"

#include <tbb/parallel_for.h>

namespace glacis {
namespace {

/// Returns the colour at the hit, in linear space.
Vec3 surfaceColour(const PosedVehicle& posed, const std::vector<Image>& textures, const SurfaceHit& hit) {
    const Model& model = *posed.vehicle().model;
    const Appearance& look = model.appearances[model.mesh.pieceOf(hit.triangle).appearance];
    if (!look.colourTexture) {
        return look.colour;
    }
    const Triangle t = posed.triangle(hit.triangle);
    const Vec3 weights = Vec3(Triangle{hit.point, t.b, t.c}.area(), Triangle{t.a, hit.point, t.c}.area(),
                              Triangle{t.a, t.b, hit.point}.area()) /
                         t.area();
    Vec2 uv(0);
    for (int corner = 0; corner < 3; ++corner) {
        uv += Vec2(model.mesh.uvs[model.mesh.triangles[hit.triangle][corner]]) * weights[corner];
    }
    const Image& image = textures[*look.colourTexture];
    const glm::ivec2 texel = glm::clamp(glm::ivec2(glm::fract(uv) * Vec2(image.width, image.height)), {0, 0},
                                        {image.width - 1, image.height - 1});
    return look.colour *
           glm::pow(Vec3(image.pixels[static_cast<std::size_t>(texel.y) * image.width + texel.x]) / 255.0, Vec3(2.2));
}

Rgba shadePixel(const PosedVehicle& posed, const std::vector<Image>& textures, const Ray& ray) {
    const auto isSunlit = [&](const Vec3& point) {
        return !posed.firstHit({point + sunDirection * 2e-3, sunDirection});
    };
    const std::optional<SurfaceHit> hit = posed.firstHit(ray);
    if (!hit) {
        const std::optional<double> groundM = distanceToPlane(ray, Vec3(0), axisY);
        return {0, 0, 0, groundM && !isSunlit(ray.at(*groundM)) ? 110 : 0};
    }
    const Vec3 normal = hit->fromFront ? hit->normal : -hit->normal;
    const double sun = isSunlit(hit->point) ? std::max(0.0, glm::dot(normal, sunDirection)) : 0;
    const double light = 0.34 + 0.14 * normal.y - 0.25 * glm::dot(normal, ray.direction) + 1.1 * sun;
    return {glm::pow(glm::min(surfaceColour(posed, textures, *hit) * light, 1.0), Vec3(1 / 2.2)) * 255.0, 255};
}

} // namespace

Image drawThumbnail(const Vehicle& vehicle, int width, int height, TextureImages textures) {
    const PosedVehicle posed(vehicle, std::make_shared<TriangleIndex>(vehicle.model), vehicle.pose);
    textures = textures ? textures : decodeTextures(*vehicle.model);
    Camera camera{.azimuthDeg = -48, .elevationDeg = 15, .viewportPx = {width, height}};
    camera.frame(std::vector<Vec3>(vehicle.mesh().positions.begin(), vehicle.mesh().positions.end()));

    Image image{width, height, std::vector<Rgba>(static_cast<std::size_t>(width) * height)};
    tbb::parallel_for(0, height, [&](int y) {
        for (int x = 0; x < width; ++x) {
            image.pixels[static_cast<std::size_t>(y) * width + x] =
                shadePixel(posed, *textures, camera.rayThrough({x + 0.5, y + 0.5}));
        }
    });
    return image;
}

} // namespace glacis
