#include "editor/level/terrain/GrassDrawing.h"

#include "sim/core/Noise.h"
#include "sim/core/Random.h"
#include "sim/model/level/GroundReader.h"

namespace glacis {

namespace {

/// White blades, a metre tall, that the instance tints.
std::shared_ptr<const DetailedModel> makeTuft() {
    auto tuft = std::make_shared<DetailedModel>(DetailedModel{{{}, {{"Grass"}}, {{.name = "Grass"}}}});
    Mesh& mesh = tuft->model.mesh;
    Random random(3);
    for (unsigned blade = 0; blade < 16; ++blade) {
        const Vec3 footM = towardBearing(blade * 137.5, 0) * std::sqrt(blade / 16.0) * 1.5;
        const Vec3 sideM = towardBearing(random.between(0, 360), 0) * 0.075;
        const Vec3 tipM =
            footM + towardBearing(random.between(0, 360), random.between(55, 88)) * random.between(0.55, 1.1);
        mesh.positions.insert(mesh.positions.end(), {footM - sideM, footM + sideM, tipM});
        mesh.colours.insert(mesh.colours.end(),
                            {Rgba(105), Rgba(105), Rgba(Vec3(1, 0.95, 0.85) * random.between(170, 255), 255)});
        mesh.triangles.emplace_back(blade * 3, blade * 3 + 1, blade * 3 + 2);
    }
    mesh.normals.assign(mesh.positions.size(), axisY);
    mesh.uvs.assign(mesh.positions.size(), {});
    mesh.pieces = {{0, mesh.triangleCount()}};
    tuft->boundsM = mesh.bounds();
    return tuft;
}

} // namespace

std::optional<InstanceBatch> grassInView(const Level& level, const Terrain& ground, const Frustum& frustum) {
    constexpr double reachM = 55;
    constexpr double spacingM = 0.62;
    static const InstanceBatch empty{makeTuft(), std::make_shared<const std::vector<Image>>(), true};
    InstanceBatch batch = empty;
    const Vec3& eyeM = frustum.eye();
    const GridRect near{roundedDown((onMap(eyeM) - reachM) / spacingM), roundedDown((onMap(eyeM) + reachM) / spacingM)};
    GroundReader reader;
    (eyeM.y - heightAt(ground, onMap(eyeM)).value_or(-infinity) < reachM ? near : GridRect{})
        .forEach([&](GridPoint cell) {
            const Vec2 atM = (cell.vec() + Vec2(hashNoise(cell, 1), hashNoise(cell, 2))) * spacingM;
            const std::optional<GroundPoint> at = reader.groundAt(ground, atM);
            if (!at || !frustum.touches(at->positionM, Vec3(1))) {
                return;
            }
            const SurfaceType& type = level.surfaces.type(at->mix.strongest());
            const bool isCrop = type.pattern == Pattern::Crop;
            // Tufts shrink into the ground with distance, and where another surface begins.
            const double growth = (1 - glm::smoothstep(reachM * 0.45, reachM, glm::distance(at->positionM, eyeM))) *
                                  glm::smoothstep(0.6, 0.95, at->mix.share(at->mix.strongest()));
            if (type.images.colour || (!isCrop && type.pattern != Pattern::Grass) || growth < 0.15 ||
                waterDepthAt(level, ground, at->positionM) > 0) {
                return;
            }
            const auto heightM = static_cast<float>(growth * (isCrop ? 0.75 : 0.27 + 0.13 * smoothNoise(atM / 3.0, 1)));
            const glm::vec2 ahead = towardHeading(hashNoise(cell, 3) * 360) * 0.3;
            const glm::vec3 footM = at->positionM;
            batch.instances.push_back(
                {.rows = {{{ahead.y, 0, ahead.x, footM.x}, {0, heightM, 0, footM.y}, {-ahead.x, 0, ahead.y, footM.z}}},
                 .tint = type.colour * (1.5 + 0.4 * hashNoise(cell, 4))});
        });
    return batch.instances.empty() ? std::nullopt : std::optional(std::move(batch));
}

} // namespace glacis
