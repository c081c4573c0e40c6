#include "editor/import/KindImport.h"

#include "editor/import/DetailLevels.h"

#include <glm/gtc/matrix_transform.hpp>

namespace glacis {
namespace {

/// Returns the bounding box of the geometry near the bottom, which for a tree is its trunk.
Bounds footOf(const Mesh& mesh) {
    const Bounds whole = mesh.bounds();
    Bounds foot;
    for (const glm::uvec3& corners : mesh.triangles) {
        for (const unsigned corner : {corners.x, corners.y, corners.z}) {
            if (mesh.positions[corner].y <= whole.min.y + whole.size().y * 0.04) {
                foot.add(mesh.positions[corner]);
            }
        }
    }
    return foot;
}

} // namespace

Result<ImportedKind> importKind(SourceModel source, ObjectClass objectClass, std::optional<double> heightM) {
    const bool isTree = objectClass == ObjectClass::Tree;
    const Path& file = source.files.front();
    const Bounds bounds = source.model.mesh.bounds();
    if (bounds.size().y <= bounds.radius() * 1e-4) {
        return fail("{}: it is flat, and has no height to stand up with", file.string());
    }
    // Model sites call every download scene.gltf, and put the real name on its folder.
    const Path named =
        lowerCase(file.stem().string()) == "scene" ? resolvedPath(file).parent_path().filename() : file.stem();
    ImportedKind imported{{.name = asUtf8(named.string()), .objectClass = objectClass}};
    std::ranges::transform(source.warnings, std::back_inserter(imported.warnings), &ImportWarning::message);
    if (const Range likelyM = isTree ? Range{1, 60} : Range{0.05, 150};
        !heightM && !likelyM.contains(bounds.size().y)) {
        heightM = isTree ? 10 : 3;
        imported.warnings.push_back(fmt::format("{} is {} m tall, and was scaled to {} m",
                                                asUtf8(file.filename().string()), formatNumber(bounds.size().y, 2),
                                                *heightM));
    }
    const double scale = heightM.value_or(bounds.size().y) / bounds.size().y;
    const Bounds foot = isTree ? footOf(source.model.mesh) : bounds;
    transformModel(source.model, glm::translate(glm::scale(Mat4(1), Vec3(scale)),
                                                -Vec3(foot.centre().x, bounds.min.y, foot.centre().z)));

    ObjectKind& kind = imported.kind;
    kind.shape = withDetailLevels(std::move(source.model));
    const Vec3 sizeM = kind.shape->boundsM.size();
    kind.trunkRadiusM =
        tidied(Vec3(std::clamp((foot.size().x + foot.size().z) * scale / 4, sizeM.y / 100, sizeM.y / 25))).x;
    kind.trunkRadiusM = std::clamp(kind.trunkRadiusM, ObjectKind::trunkRangeM.min, ObjectKind::trunkRangeM.max);
    kind.anchoring = isTree ? Anchoring::Topples : Anchoring::Fixed;
    kind.collision = isTree ? CollisionShape::Trunk : CollisionShape::Mesh;
    kind.stopsShells = !isTree;
    const double massKg =
        isTree ? kind.trunkRadiusM * kind.trunkRadiusM * sizeM.y * 1200 : sizeM.x * sizeM.y * sizeM.z * 300;
    kind.massKg = std::clamp(std::ceil(massKg), 1.0, ObjectKind::massRangeKg.max);
    return imported;
}

void resizeKind(ObjectKind& kind, double heightM) {
    const double scale = heightM / kind.shape->boundsM.size().y;
    if (kind.lost || !std::isfinite(scale) || std::abs(scale - 1) < 1e-6) {
        return;
    }
    DetailedModel shape = *kind.shape;
    for (std::size_t detail = 0; detail < shape.detailCount(); ++detail) {
        for (glm::vec3& position : (detail == 0 ? shape.model.mesh : shape.coarser[detail - 1]).positions) {
            position *= static_cast<float>(scale);
        }
    }
    shape.boundsM = shape.model.mesh.bounds();
    kind.shape = std::make_shared<const DetailedModel>(std::move(shape));
    kind.trunkRadiusM = std::clamp(kind.trunkRadiusM * scale, ObjectKind::trunkRangeM.min, ObjectKind::trunkRangeM.max);
    kind.massKg =
        std::clamp(kind.massKg * scale * scale * scale, ObjectKind::massRangeKg.min, ObjectKind::massRangeKg.max);
}

} // namespace glacis
