#include "editor/vehicle/shots/CrossSection.h"

#include "sim/ballistics/Explanation.h"

#include <cmath>
#include <span>

namespace glacis {
namespace {

constexpr double captionPx = 20;

/// On the screen, where y is down: a plate leans back, so its normal points left and up.
Vec2 normalAt(double angleDeg) {
    return {-std::cos(glm::radians(angleDeg)), -std::sin(glm::radians(angleDeg))};
}

/// A box counts at its plain thickness, so it is drawn square on.
double drawnAngleDeg(const Layer& layer) {
    return layer.box ? 0 : layer.angleDeg;
}

void addShell(Overlay& overlay, const Vec2& tip) {
    std::vector<Vec2> outline;
    for (const Vec2& point :
         {Vec2(0, 0), Vec2(-5, -3), Vec2(-13, -5.5), Vec2(-30, -5.5), Vec2(-30, 5.5), Vec2(-13, 5.5), Vec2(-5, 3)}) {
        outline.push_back(tip + point);
    }
    overlay.add(Overlay::Polygon{outline, colours::path});
    overlay.addRectangle(tip + Vec2(-27, -6), {3, 12}, hexColour(0xB8763A));
}

void addSlab(Overlay& overlay, const Layer& layer, const Vec2& hit, double thicknessPx, double halfLengthPx) {
    const Vec2 normal = normalAt(drawnAngleDeg(layer));
    const Vec2 along(-normal.y, normal.x);
    // The plate extends past the hit as far as the shell's path through it does.
    const double beyondPx = std::min(thicknessPx * std::tan(glm::radians(drawnAngleDeg(layer))), halfLengthPx * 0.6);
    const Vec2 top = hit + along * std::max(halfLengthPx, beyondPx + 18);
    const Vec2 bottom = hit - along * (halfLengthPx - thicknessPx * std::abs(normal.y));
    overlay.add(Overlay::Polygon{{top, top - normal * thicknessPx, bottom - normal * thicknessPx, bottom},
                                 withAlpha(colours::steel, layer.kind == LayerKind::Main ? 255 : 150),
                                 hexColour(0xAEB7C2)});
}

void addAngle(Overlay& overlay, const Layer& layer, const Vec2& hit) {
    constexpr double radiusPx = 34;
    const double angleDeg = drawnAngleDeg(layer);
    std::vector<Vec2> sector{hit};
    for (int step = 0; step <= 12; ++step) {
        sector.push_back(hit + normalAt(angleDeg * step / 12) * radiusPx);
    }
    overlay.add(Overlay::Polygon{sector, withAlpha(colours::normal, 45), withAlpha(colours::normal, 170)});
    overlay.add(Overlay::Line{.points = {hit, hit + normalAt(angleDeg) * (radiusPx + 16)},
                              .colour = colours::normal,
                              .widthPx = 1,
                              .dashed = true});
    if (!layer.box) {
        overlay.add(Overlay::Label{.at = hit + normalAt(angleDeg < 45 ? angleDeg + 22 : angleDeg / 2) * (radiusPx + 5),
                                   .text = formatNumber(angleDeg) + "°",
                                   .anchor = {1, 0.7},
                                   .bold = true});
    }
}

void addEnding(Overlay& overlay, const Layer& layer, const Vec2& hit, double throughPx, const Vec2& sizePx) {
    const Rgba colour = colours::of(layer.result);
    Vec2 end(sizePx.x - 8, hit.y);
    if (layer.result == LayerResult::Stopped) {
        end = hit + Vec2(throughPx * layer.penetrationMm / layer.resistance.effectiveMm.value_or(infinity), 0);
    } else if (layer.result == LayerResult::Ricochet) {
        const Vec2 away = glm::reflect(Vec2(1, 0), normalAt(layer.angleDeg));
        end = hit + away * std::min(sizePx.x - 8 - hit.x, (hit.y - 4) / std::max(0.01, -away.y));
    }
    overlay.add(Overlay::Line{.points = {hit, end}, .colour = colour, .widthPx = 3});
    if (layer.result == LayerResult::Stopped) {
        overlay.add(Overlay::Disc{end, 4.5, colour, colours::backing});
    } else {
        overlay.addArrowHead(hit, end + glm::normalize(end - hit) * 4.0, colour);
    }
}

} // namespace

Overlay crossSection(const ShotResult& shot, const Vec2& sizePx) {
    Overlay overlay;
    const Layer* deciding = decidingLayer(shot);
    if (deciding == nullptr) {
        return overlay;
    }
    overlay.add(Overlay::Panel{{0, 0}, sizePx});
    const Layer* first = deciding;
    while (first != shot.layers.data() && deciding - first < 2 && (first - 1)->result != LayerResult::Ricochet) {
        --first;
    }
    const std::span layers(first, deciding + 1);
    const auto slant = [](const Layer& layer) {
        return 1 / std::max(0.05, std::cos(glm::radians(drawnAngleDeg(layer))));
    };
    double pxPerMm = 0.45;
    for (const Layer& layer : layers) {
        const double thicknessMm = std::max(layer.nominalMm, 1.0);
        pxPerMm =
            std::min({pxPerMm, 36 / thicknessMm,
                      layer.result == LayerResult::Ricochet ? 20 / thicknessMm : 70 / (thicknessMm * slant(layer))});
    }

    const double y = (sizePx.y - captionPx) / 2 + 4;
    const Vec2 decidingHit(sizePx.x * (layers.size() == 1 ? 0.5 : 0.68), y);
    const auto hitOf = [&](const Layer& layer) {
        return &layer == deciding ? decidingHit : Vec2(62 + 48 * static_cast<double>(&layer - first), y);
    };
    const auto thicknessPx = [&](const Layer& layer) { return std::max(2.0, layer.nominalMm * pxPerMm); };
    for (const Layer& layer : layers) {
        addSlab(overlay, layer, hitOf(layer), thicknessPx(layer),
                &layer == deciding ? std::min((y - 10) * slant(layer), layers.size() == 1 ? 95.0 : 62.0) : y - 24);
        overlay.add(Overlay::Label{.at = {hitOf(layer).x + thicknessPx(layer) / 2, sizePx.y - captionPx / 2},
                                   .text = formatNumber(layer.nominalMm) + " mm",
                                   .colour = colours::dimText,
                                   .sizePx = 11});
    }
    addAngle(overlay, *deciding, decidingHit);
    overlay.add(Overlay::Line{.points = {{40, y}, decidingHit}, .colour = colours::path, .widthPx = 2});
    addShell(overlay, {42, y});
    addEnding(overlay, *deciding, decidingHit, thicknessPx(*deciding) * slant(*deciding), sizePx);
    return overlay;
}

} // namespace glacis
