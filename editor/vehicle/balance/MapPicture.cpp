#include "editor/vehicle/balance/MapPicture.h"

#include "sim/core/Text.h"

#include <tbb/parallel_for.h>

#include <ranges>

namespace glacis {
namespace {

constexpr std::array hitOutcomes{Outcome::Penetration, Outcome::Ricochet, Outcome::Stopped, Outcome::Passed};
/// The colour of a shot that has no value on the scale.
constexpr Rgba offScale = hexColour(0x8B929B);

double scaleTop(const MapPicture& picture) {
    return picture.colouring == MapColouring::Chance  ? 100
           : picture.colouring == MapColouring::Angle ? 90
                                                      : picture.topMm;
}

Rgba mapColour(const ShotSummary& shot, const MapPicture& picture, const std::array<Rgba, 256>& scale) {
    if (shot.outcome == Outcome::Miss) {
        return colours::none;
    }
    const auto onScale = [&](double value) {
        return scale[static_cast<std::size_t>(std::clamp(value / scaleTop(picture), 0.0, 1.0) * 255)];
    };
    Rgba colour = shot.leak ? colours::leak : colours::of(shot.outcome);
    if (picture.colouring == MapColouring::Angle) {
        return withAlpha(onScale(shot.angleDeg), shot.outcome == Outcome::Passed ? 110 : 255);
    }
    if (picture.colouring == MapColouring::Kill) {
        colour = shot.kill == Kill::None && shot.outcome != Outcome::Penetration ? offScale : colours::of(shot.kill);
    } else if (picture.colouring == MapColouring::Chance) {
        colour = onScale(shot.chance * 100);
    } else if (picture.colouring == MapColouring::Thickness) {
        colour = shot.effectiveMm > 0 ? onScale(shot.effectiveMm) : offScale;
    }
    // Slight shading by angle shows the shape. Shots that only pass through are translucent, so the model shows.
    const float slope = shot.angleDeg / 90;
    return {glm::vec3(colour) * (1 - 0.3F * slope * slope),
            shot.outcome == Outcome::Passed && shot.kill == Kill::None ? 110 : 255};
}

void addScale(Overlay& overlay, const Vec2& corner, const MapPicture& picture) {
    constexpr std::array captions{"", "Chance to penetrate, %", "Effective thickness, mm", "Impact angle, °"};
    constexpr double barPx = 256;
    overlay.addText(corner, captions[static_cast<std::size_t>(picture.colouring)], colours::dimText);
    for (int x = 0; x < barPx; x += 2) {
        overlay.addRectangle(corner + Vec2(x, 10), {2, 10}, ThicknessScale::colourAt(x / barPx));
    }
    const int steps = picture.colouring == MapColouring::Angle ? 6 : 4;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 at = corner + Vec2(barPx * step / steps, 20);
        overlay.addRectangle(at - Vec2(step == steps ? 1 : 0, 0), {1, 3}, colours::text);
        overlay.add(Overlay::Label{
            .at = at + Vec2(0, 10), .text = formatNumber(scaleTop(picture) * step / steps), .sizePx = 11});
    }
    if (picture.colouring == MapColouring::Thickness) {
        overlay.addRectangle(corner + Vec2(barPx * picture.map->penetrationMm / picture.topMm - 1, 7), {2, 16},
                             colours::text);
        overlay.addSwatch(corner + Vec2(156, -6), offScale, "No main plate");
    }
}

bool hasScale(const MapPicture& picture) {
    return picture.colouring != MapColouring::Outcome && picture.colouring != MapColouring::Kill;
}

void addShares(Overlay& overlay, const Vec2& corner, std::size_t perLine, double pitchPx, const MapPicture& picture) {
    const ProtectionMap& map = *picture.map;
    const auto hits = static_cast<double>(std::max<std::size_t>(1, map.hits()));
    std::size_t place = 0;
    const auto addShare = [&](Rgba colour, std::string_view name, double share) {
        const std::size_t line = place / perLine;
        const Vec2 at = corner + Vec2(pitchPx, 20) * Vec2(place++ % perLine, line);
        const int decimals = share < 0.01 ? 2 : share < 0.1 ? 1 : 0;
        const std::string text = fmt::format("{} {}%", name, formatNumber(share * 100, decimals));
        if (hasScale(picture)) {
            overlay.addText(at + Vec2(0, 6), text);
        } else {
            overlay.addSwatch(at, colour, text);
        }
    };
    if (picture.colouring == MapColouring::Kill) {
        const auto isKeptOut = [](const ShotSummary& shot) {
            return shot.kill == Kill::None && shot.outcome != Outcome::Penetration && shot.outcome != Outcome::Miss;
        };
        const double keptOut =
            static_cast<double>(std::ranges::count_if(map.rows | std::views::join, isKeptOut)) / hits;
        for (const Kill kill : {Kill::Catastrophic, Kill::Firepower, Kill::Mobility}) {
            addShare(colours::of(kill), capitalised(nameOf(kill)), map.shareOf(kill));
        }
        addShare(colours::of(Kill::None), "In, but no kill", std::max(map.shareOf(Kill::None) - keptOut, 0.0));
        addShare(offScale, "Kept out", keptOut);
        return;
    }
    for (const Outcome outcome : hitOutcomes) {
        addShare(colours::of(outcome), capitalised(nameOf(outcome)), map.shareOf(outcome));
    }
    if (!hasScale(picture)) {
        addShare(colours::leak, "By a leak", static_cast<double>(map.leaks) / hits);
    }
}

} // namespace

double scaleTopMm(double penetrationMm) {
    const double stepMm = std::max(20.0, 4 * std::pow(10, std::floor(std::log10(penetrationMm + 1)) - 1));
    return std::max(1.0, std::ceil(penetrationMm * 2 / stepMm)) * stepMm;
}

MapPicture drawMap(std::shared_ptr<const ProtectionMap> map, const ShotParameters& parameters, MapColouring colouring,
                   std::optional<double> topMm) {
    auto image = std::make_shared<Image>(Image{map->grid.columns, map->grid.rows, std::vector<Rgba>(map->rays())});
    MapPicture picture{.colouring = colouring,
                       .title = fmt::format("{:.22} at {} m: {} mm", parameters.shell.name,
                                            formatNumber(parameters.rangeM, 0), formatNumber(map->penetrationMm, 0)),
                       .topMm = topMm.value_or(scaleTopMm(map->penetrationMm)),
                       .image = image};
    picture.map = std::move(map);
    std::array<Rgba, 256> scale{};
    for (std::size_t i = 0; i < scale.size(); ++i) {
        scale[i] = ThicknessScale::colourAt(static_cast<double>(i) / 255);
    }
    tbb::parallel_for(std::size_t{0}, picture.map->rows.size(), [&](std::size_t row) {
        std::ranges::transform(picture.map->rows[row], &image->pixels[row * image->width],
                               [&](const ShotSummary& shot) { return mapColour(shot, picture, scale); });
    });
    return picture;
}

void addMapLegend(Overlay& overlay, const Vec2& corner, const MapPicture& picture) {
    // Without a scale the legend is shorter, and its bottom edge stays in place.
    const Vec2 top = corner + Vec2(0, hasScale(picture) ? 0 : 32);
    overlay.add(Overlay::Panel{top, mapLegendSize - (top - corner)});
    overlay.addText(top + Vec2(16, 15), picture.title, colours::text, true);
    addShares(overlay, top + Vec2(16, hasScale(picture) ? 84 : 32), 2, 136, picture);
    if (hasScale(picture)) {
        addScale(overlay, top + Vec2(16, 36), picture);
    }
}

void addMapLegendStrip(Overlay& overlay, const Vec2& viewportPx, const MapPicture& picture) {
    constexpr double leastWidthPx = 700;
    if (viewportPx.x < leastWidthPx) {
        addMapLegend(overlay, {0, viewportPx.y - mapLegendSize.y}, picture);
        return;
    }
    const Vec2 top(0, viewportPx.y - (hasScale(picture) ? 50 : 42));
    overlay.add(Overlay::Panel{top, viewportPx - top});
    overlay.addText(top + Vec2(14, 12), picture.title, colours::text, true);
    addShares(overlay, top + Vec2(14, 24), 5, hasScale(picture) ? 102 : 132, picture);
    if (hasScale(picture)) {
        addScale(overlay, {viewportPx.x - 274, top.y + 11}, picture);
    }
}

Result<Kills> killsFor(MapColouring colouring, const Rules& rules) {
    if (colouring == MapColouring::Kill && !rules.behindArmour) {
        return fail("The rules \"{}\" stop at the plate, so they give no kills. Choose \"{}\"", rules.name,
                    realisticRules().builtIn);
    }
    return colouring == MapColouring::Kill ? Kills::Found : Kills::Skipped;
}

RayGrid gridOfView(const Camera& camera, double rays) {
    const Vec2 counts =
        glm::max(glm::round(camera.viewportPx * std::sqrt(rays / (camera.viewportPx.x * camera.viewportPx.y))), 1.0);
    const Vec2 cellPx = camera.viewportPx / counts;
    const double metresPerPixel = camera.metresPerPixel(camera.target);
    const Vec2 firstM = (cellPx - camera.viewportPx) / 2.0 * metresPerPixel;
    return {static_cast<int>(counts.x),
            static_cast<int>(counts.y),
            camera.orthographic ? camera.rayThrough(cellPx / 2.0).origin
                                : camera.target + camera.right() * firstM.x - camera.up() * firstM.y,
            camera.right() * cellPx.x * metresPerPixel,
            -camera.up() * cellPx.y * metresPerPixel,
            camera.forward(),
            camera.orthographic ? std::nullopt : std::optional(camera.eye())};
}

} // namespace glacis
