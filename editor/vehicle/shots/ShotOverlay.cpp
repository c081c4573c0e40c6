#include "editor/vehicle/shots/ShotOverlay.h"

#include "sim/ballistics/Explanation.h"

#include <cmath>

namespace glacis {
namespace {

void addPathOverlay(const OverlayBuilder& builder, const SolvedShot& shot, double reachM) {
    const ShotResult& result = shot.result;
    const Vec3 first = result.layers.empty()
                           ? shot.ray.at(glm::dot(builder.camera().target - shot.ray.origin, shot.ray.direction))
                           : result.layers.front().point;
    const Vec3 start = first - shot.ray.direction * std::min(reachM, glm::distance(first, shot.ray.origin) * 0.8);
    builder.line({start, first}, colours::path, 2.5);
    builder.arrowHead(start, glm::mix(start, first, 0.55), colours::path);

    const Rgba afterward = colours::of(result.outcome);
    Rgba colour = colours::path;
    Vec3 at = first;
    for (const Layer& layer : result.layers) {
        builder.line({std::exchange(at, layer.point), layer.point}, colour, 2.5);
        colour = layer.result == LayerResult::Ricochet || layer.kind == LayerKind::Main ? afterward : colour;
    }
    if (const std::optional<Vec3> last = result.aftermath ? result.aftermath->burst : result.farWall) {
        builder.line({at, *last}, afterward, 2.5);
    } else if (result.onward) {
        const Vec3 end = at + result.onward->direction * (reachM * 0.6);
        builder.line({at, end}, afterward, 2.5);
        builder.arrowHead(at, end, afterward);
    }
}

/// Returns where the arc's middle is on the screen.
std::optional<Vec2> addAngleOverlay(const OverlayBuilder& builder, const Layer& layer) {
    const Camera& camera = builder.camera();
    const double radiusM = camera.metresPerPixel(layer.point) * 62;
    const std::optional<Vec2> centre = camera.project(layer.point);
    constexpr int steps = 16;
    std::vector<Vec2> arc;
    for (int step = 0; centre && step <= steps; ++step) {
        const Vec3 spoke = glm::normalize(glm::mix(layer.normal, -layer.direction, static_cast<double>(step) / steps));
        arc.push_back(camera.project(layer.point + spoke * radiusM).value_or(*centre));
    }
    if (!centre) {
        return std::nullopt;
    }
    std::vector<Vec2> sector = arc;
    sector.push_back(*centre);
    builder.overlay().add(Overlay::Polygon{sector, withAlpha(colours::normal, 60)});
    builder.overlay().add(Overlay::Line{.points = arc, .colour = colours::normal, .outlined = true});
    const Vec3 normalTip = layer.point + layer.normal * (radiusM * 1.55);
    builder.line({layer.point, normalTip}, colours::normal, 1.5, OverlayBuilder::Depth::OnTop);
    builder.arrowHead(layer.point, normalTip, colours::normal);
    return arc[steps / 2];
}

void addLabelsOverlay(const OverlayBuilder& builder, const Layer& layer, const Vec2& impactPx, const Vec2& arcPx,
                      Rgba colour) {
    const Vec2 outward = glm::distance(arcPx, impactPx) > 1 ? glm::normalize(arcPx - impactPx) : Vec2(0, -1);
    // Seen along the shot, the arc lies on the normal, and the label steps aside from both.
    const bool endOn = angleBetweenDeg(builder.camera().rayToward(layer.point).direction, layer.direction) < 12;
    const Vec2 aside = Vec2(outward.y, -outward.x) * (outward.x > 0 ? 22.0 : -22.0);
    builder.overlay().add(
        Overlay::Label{.at = impactPx + outward * (std::max(glm::distance(arcPx, impactPx), 14.0) + (endOn ? 8 : 22)) +
                             (endOn ? aside : Vec2(0)),
                       .text = formatNumber(layer.angleDeg) + "°",
                       .sizePx = 13,
                       .bold = true,
                       .boxed = true});
    // The plate's label goes on the other side of the hit.
    const Vec2 away(outward.x > 0 ? -1 : 1, outward.y > 0.3 ? -1 : 1);
    const Vec2 end = impactPx + away * Vec2(34, 44);
    builder.overlay().add(Overlay::Line{
        .points = {glm::mix(impactPx, end, 0.17), end}, .colour = colour, .widthPx = 1, .outlined = true});
    builder.overlay().add(Overlay::Label{.at = end,
                                         .text = fmt::format("{:.40}\n{}", layer.name, layerSummary(layer)),
                                         .colour = colour,
                                         .anchor = (1.0 - away) / 2.0,
                                         .boxed = true});
}

} // namespace

std::string layerSummary(const Layer& layer) {
    const std::optional<double> effectiveMm = layer.resistance.effectiveMm;
    return fmt::format("{} mm at {}° · {}", formatNumber(layer.nominalMm), formatNumber(layer.angleDeg),
                       effectiveMm ? formatNumber(*effectiveMm, 0) + " mm effective" : "ricochet");
}

void addShotOverlay(const OverlayBuilder& builder, const SolvedShot& shot, double reachM) {
    addPathOverlay(builder, shot, reachM);
    const Layer* deciding = decidingLayer(shot.result);
    if (deciding == nullptr) {
        return;
    }
    const std::optional<Vec2> arcPx = addAngleOverlay(builder, *deciding);
    // Draw from last to first, so that along the line of sight the nearest marker is on top.
    const std::vector<Layer>& layers = shot.result.layers;
    for (std::size_t number = layers.size(); number > 0; --number) {
        const Layer& layer = layers[number - 1];
        if (const std::optional<Vec2> at = builder.camera().project(layer.point)) {
            builder.overlay().add(Overlay::Disc{*at, 8, colours::of(layer.result), colours::backing});
            builder.overlay().add(Overlay::Label{
                .at = *at, .text = std::to_string(number), .colour = hexColour(0x101214), .sizePx = 10, .bold = true});
        }
    }
    if (const std::optional<Vec2> impactPx = builder.camera().project(deciding->point); impactPx && arcPx) {
        addLabelsOverlay(builder, *deciding, *impactPx, *arcPx, colours::of(shot.result.outcome));
    }
}

} // namespace glacis
