#include "sim/ballistics/InnerPath.h"

#include "sim/ballistics/Resistance.h"
#include "sim/ballistics/ShotLine.h"

namespace glacis {

/// The wall ends at the last back face near the way in that has more main armour beyond it. One with none beyond it
/// is the vehicle's far side.
double InnerPath::depthOfWallM(std::span<const Crossing> crossings, const Layer& entry) const {
    double depthM = 0;
    double candidateM = 0;
    for (const Crossing& crossing : crossings) {
        if (crossing.box == nullptr && target_.isMain(crossing.hit.plate)) {
            depthM = candidateM;
            const bool isInReach = crossing.hit.distanceM < parameters_.rules.behindArmour->wallM;
            candidateM =
                isInReach && !crossing.hit.fromFront && !entry.fromBehind ? crossing.hit.distanceM : candidateM;
        }
    }
    return depthM;
}

Layer InnerPath::layerAt(const Crossing& crossing, const Vec3& direction) const {
    const SurfaceHit& hit = crossing.hit;
    Layer layer{.point = hit.point, .direction = direction, .normal = hit.fromFront ? hit.normal : -hit.normal};
    layer.angleDeg = angleBetweenDeg(-direction, layer.normal);
    if (crossing.box != nullptr) {
        const Box& box = target_.box(*crossing.box);
        layer.kind = box.kind == BoxKind::Track ? LayerKind::Track : LayerKind::Module;
        layer.box = box.id;
        layer.nominalMm = box.thicknessMm;
    } else {
        layer.kind = target_.isMain(hit.plate) ? LayerKind::Main : LayerKind::Spaced;
        layer.plate = hit.plate;
        layer.fromBehind = !hit.fromFront;
        layer.nominalMm = target_.thicknessAtMm(hit);
        layer.materialFactor = target_.materialFactor(hit.plate, isChemical(parameters_.shell.type));
    }
    return layer;
}

double InnerPath::extend(std::vector<Layer>& layers) {
    constexpr double clearOfTheSeamM = 2e-4;
    const Layer entry = layers.back();
    const Ray ray{entry.point, entry.direction};
    finder_.findBoxes(ray, infinity);
    const std::vector<Crossing>& crossings = finder_.addPlates(ray, {clearOfTheSeamM, infinity});
    const double depthM = depthOfWallM(crossings, entry);
    double wallMm = entry.nominalMm * entry.materialFactor;
    for (const Crossing& crossing : crossings) {
        Layer layer = layerAt(crossing, ray.direction);
        if (layer.plate && crossing.hit.distanceM <= depthM) {
            const double ownMm = layer.fromBehind ? 0 : layer.nominalMm * layer.materialFactor;
            layer.nominalMm = (ownMm - wallMm) / layer.materialFactor;
            layer.isInWall = true;
            wallMm = std::max(wallMm, ownMm);
        }
        const bool isMetAlready = layer.box && std::ranges::count(layers, layer.box, &Layer::box) > 0;
        if (isMetAlready || (layer.isInWall && layer.nominalMm <= 0) ||
            finder_.isWayOut(crossing, parameters_.rules.behindArmour->wallM)) {
            continue;
        }
        layer.gapKeeps = keptAcrossGap(layers.back(), layer, parameters_);
        layer.resistance = resistanceOf(layer, parameters_, false);
        layers.push_back(layer);
        meetTile(layers, crossing.hit.triangle, target_, parameters_);
    }
    return depthM;
}

} // namespace glacis
