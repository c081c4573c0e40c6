#include "editor/level/objects/ModelPicture.h"

#include "sim/core/Raster.h"

namespace glacis {
namespace {

/// Matches `daylight` in outdoors.glsl.
Vec3 daylightOn(const Daylight& light, const Vec3& normal, bool isFoliage) {
    const double facing = glm::dot(normal, light.towardSun);
    const double sun = isFoliage ? std::pow(facing * 0.5 + 0.5, 2) : std::max(facing, 0.0);
    return glm::mix(light.sky * 0.4 + light.sun * Vec3(0.07, 0.07, 0.04), light.sky, normal.y * 0.5 + 0.5) +
           light.sun * sun;
}

Rgba texelOf(const Image& image, const Vec2& uv) {
    const GridPoint at = GridRect::ofSize(image.width, image.height)
                             .clamped(roundedDown(glm::fract(uv) * Vec2(image.width, image.height)));
    return image.pixels[static_cast<std::size_t>(at.z) * image.width + at.x];
}

/// Gives transparent pixels the model's mean colour, so that its edge does not darken when the picture is shrunk.
void colourClearPixels(Image& image) {
    glm::dvec4 sum(0);
    std::ranges::for_each(image.pixels, [&](const Rgba& pixel) { sum += glm::dvec4(pixel); });
    std::ranges::replace(image.pixels, Rgba(0), Rgba(Vec3(sum) * 255.0 / std::max(sum.a, 1.0), 0));
}

} // namespace

ModelPicture drawModelPicture(const DetailedModel& model, const std::vector<Image>& textures, bool isFoliage,
                              double azimuthDeg, double elevationDeg, int sidePx, const Daylight& light) {
    constexpr double mostTriangles = 20'000;
    const Mesh& mesh = model.mesh(model.detailWithin(mostTriangles));
    const Vec3 toEye = towardBearing(azimuthDeg, elevationDeg);
    const Vec3 right = towardBearing(azimuthDeg - 90, 0);
    const Mat3 axes(right, glm::cross(right, toEye), toEye);
    Bounds seen;
    std::ranges::for_each(mesh.positions, [&](const glm::vec3& position) { seen.add(Vec3(position) * axes); });
    ModelPicture picture{{sidePx, sidePx, std::vector<Rgba>(static_cast<std::size_t>(sidePx) * sidePx, Rgba(0))},
                         axes * seen.centre(),
                         std::max({seen.size().x, seen.size().y, 1e-6}) * 1.06};
    Raster<double> nearest(GridRect::ofSize(sidePx, sidePx), -infinity);
    for (TriangleNumber number = 0; number < mesh.triangleCount(); ++number) {
        const glm::uvec3& corners = mesh.triangles[number];
        const auto placed = [&](unsigned corner) {
            return ((Vec3(mesh.positions[corner]) * axes - seen.centre()) / picture.sizeM + 0.5) *
                       static_cast<double>(sidePx) -
                   0.5;
        };
        const Triangle t{placed(corners.x), placed(corners.y), placed(corners.z)};
        const auto areaOf = [](const Vec2& a, const Vec2& b, const Vec2& c) {
            return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        };
        const double area = areaOf(t.a, t.b, t.c);
        const Appearance& look = model.model.appearances[mesh.pieceOf(number).appearance];
        if (area == 0 || (look.backsHidden && area > 0)) {
            continue;
        }
        GridRect{roundedDown(glm::ceil(glm::min(t.a, glm::min(t.b, t.c)))),
                 roundedDown(glm::max(t.a, glm::max(t.b, t.c)))}
            .within(nearest.rect)
            .forEach([&](GridPoint p) {
                const Vec3 weights =
                    Vec3(areaOf(p.vec(), t.b, t.c), areaOf(t.a, p.vec(), t.c), areaOf(t.a, t.b, p.vec())) / area;
                const double depth = glm::dot(weights, Vec3(t.a.z, t.b.z, t.c.z));
                if (smallest(weights) < 0 || depth <= nearest[p]) {
                    return;
                }
                const auto blend = [&]<typename Value>(const auto& values, Value) {
                    return Value(values[corners.x]) * weights.x + Value(values[corners.y]) * weights.y +
                           Value(values[corners.z]) * weights.z;
                };
                const Rgba texel =
                    look.colourTexture ? texelOf(textures[*look.colourTexture], blend(mesh.uvs, Vec2())) : Rgba(255);
                if (!look.transparency.isOpaque() && texel.a < look.transparency.cutoff * 255) {
                    return;
                }
                Vec3 normal = blend(mesh.normals, Vec3());
                const Vec3 face = mesh.triangle(number).normal() * (area < 0 ? 1.0 : -1.0);
                normal = glm::length(normal) < 0.1
                             ? face
                             : glm::normalize(normal) * (isFoliage || glm::dot(normal, face) > 0 ? 1.0 : -1.0);
                const Vec3 albedo =
                    look.colour * blend(mesh.colours, Vec3()) * Vec3(texel) * Vec3(texel) / std::pow(255.0, 3);
                nearest[p] = depth;
                picture.image.pixels[nearest.indexOf(p)] = {
                    glm::sqrt(glm::clamp(albedo * daylightOn(light, normal, isFoliage), 0.0, 1.0)) * 255.0, 255};
            });
    }
    colourClearPixels(picture.image);
    return picture;
}

} // namespace glacis
