#include "editor/vehicle/source/ImportPreview.h"

#include "editor/render/Hud.h"
#include "editor/vehicle/samples/Samples.h"

#include <glm/gtc/matrix_transform.hpp>

namespace glacis {
namespace {

constexpr double figureHeightM = 1.8;

Vec3 figureFeet(const Bounds& model) {
    return {model.max.x + 0.9, 0, -model.min.z * 0.5};
}

/// Returns the arrow's tail and tip.
std::pair<Vec3, Vec3> forwardArrow(const Bounds& model) {
    return {{0, 0, -model.min.z + model.radius() * 0.08}, {0, 0, -model.min.z + model.radius() * 0.42}};
}

} // namespace

ImportPreview::ImportPreview(Vehicle vehicle, TextureImages textures)
    : vehicle_(std::move(vehicle)), measures_(measureParts(vehicle_)), figure_(makeHumanFigure()),
      textures_(std::move(textures)) {}

Bounds ImportPreview::modelBounds(double growth) const {
    const Bounds bounds = boundsInUse(vehicle_, measures_);
    return {bounds.min * growth, bounds.max * growth};
}

void ImportPreview::addRigOverlay(Overlay& overlay, double growth, const Camera& camera) const {
    const auto mark = [&](const Vec3& pointM, double radiusPx, Rgba colour) {
        if (const std::optional<Vec2> at = camera.project(pointM * growth)) {
            overlay.add(Overlay::Disc{*at, radiusPx, colour, colours::backing});
        }
    };
    for (const SuspensionPoint& point : vehicle_.suspension) {
        if (point.isLeft() == (camera.eye().x > 0)) {
            mark(point.positionM, 3.5, colours::suspension);
        }
    }
    addRoleLegend(overlay, camera.viewportPx);
}

Bounds ImportPreview::sceneBounds(double growth) const {
    const Bounds model = modelBounds(growth);
    Bounds all = model;
    all.add(figureFeet(model) + Vec3(0.4, figureHeightM, 0.3));
    all.add(figureFeet(model) - Vec3(0.4, 0, 0.3));
    all.add(forwardArrow(model).second);
    return all;
}

Scene ImportPreview::scene(double growth, Shading shading, const Camera& camera) {
    const Bounds model = modelBounds(growth);
    const Vec3 feet = figureFeet(model);
    // Draw the rest pose, so that the picture shows whether a turned turret was recognised.
    Scene scene{.models = {modelDrawing_.draw(vehicle_, PartTransforms(vehicle_), textures_, {shading},
                                              glm::scale(Mat4(1), Vec3(growth))),
                           figureDrawing_.draw(figure_, PartTransforms(figure_), nullptr, {},
                                               Transform{.translation = feet}.matrix())},
                .bounds = sceneBounds(growth),
                .camera = camera};
    if (shading == Shading::Parts) {
        addRigOverlay(scene.overlay, growth, camera);
    }
    if (const std::optional<Vec2> head = camera.project(feet + axisY * figureHeightM)) {
        scene.overlay.add(
            Overlay::Label{.at = *head - Vec2(0, 6), .text = "1.8 m", .anchor = {0.5, 1}, .sizePx = 11, .boxed = true});
    }
    const std::optional<Vec2> tail = camera.project(forwardArrow(model).first);
    const std::optional<Vec2> tip = camera.project(forwardArrow(model).second);
    if (tail && tip) {
        scene.overlay.add(Overlay::Line{
            .points = {*tail, glm::mix(*tail, *tip, 0.9)}, .colour = colours::accent, .widthPx = 3, .outlined = true});
        scene.overlay.addArrowHead(*tail, *tip, colours::accent, 16);
        scene.overlay.add(Overlay::Label{.at = *tip + Vec2(0, 10),
                                         .text = "Forward",
                                         .colour = colours::accent,
                                         .anchor = {0.5, 0},
                                         .sizePx = 11,
                                         .boxed = true});
    }
    return scene;
}

Result<Vehicle> AnalysedModel::import(const ImportOptions& options) const {
    return withContext(analysis.source().files.front().string(), analysis.import(options));
}

Result<std::shared_ptr<ImportPreview>> AnalysedModel::preview(const ImportOptions& options) const {
    GLACIS_TRY(Vehicle vehicle, import(options));
    return std::make_shared<ImportPreview>(std::move(vehicle), textures);
}

} // namespace glacis
