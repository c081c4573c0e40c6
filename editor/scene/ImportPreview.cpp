#include "editor/scene/ImportPreview.h"

#include "editor/samples/Samples.h"
#include "editor/scene/Hud.h"

namespace glacis {
namespace {

constexpr double figureHeightM = 1.8;

Vec3 figureFeet(const Bounds& model) {
    return {model.max.x + 0.9, 0, -model.min.z * 0.5};
}

/// The tail and the tip.
std::pair<Vec3, Vec3> forwardArrow(const Bounds& model) {
    return {{0, 0, -model.min.z + model.radius() * 0.08}, {0, 0, -model.min.z + model.radius() * 0.42}};
}

} // namespace

ImportPreview::ImportPreview(const SourceModel& source, TextureImages textures)
    : unplaced_(makeVehicle(source, {})), figure_(makeHumanFigure()), textures_(std::move(textures)),
      sourceBounds_(mesh().bounds()) {}

Bounds ImportPreview::sceneBounds(const ImportSettings& settings) const {
    const Bounds model = modelBounds(settings);
    Bounds all = model;
    all.add(figureFeet(model) + Vec3(0.4, figureHeightM, 0.3));
    all.add(figureFeet(model) - Vec3(0.4, 0, 0.3));
    all.add(forwardArrow(model).second);
    return all;
}

Scene ImportPreview::scene(const ImportSettings& settings, const Camera& camera) {
    const Bounds model = modelBounds(settings);
    const Vec3 feet = figureFeet(model);
    Scene scene{.models = {modelDrawing_.draw(unplaced_, textures_, {}, settings.matrix()),
                           figureDrawing_.draw(figure_, nullptr, {}, Transform{.translation = feet}.matrix())},
                .bounds = sceneBounds(settings),
                .camera = camera};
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

} // namespace glacis
