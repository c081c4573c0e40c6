#include "editor/level/battles/HeatDrawing.h"

#include "editor/level/terrain/GroundPicture.h"
#include "editor/render/FlatPainter.h"

namespace glacis {

std::string_view titleOf(Heat kind) {
    constexpr std::array titles{"Where tanks drive", "Where tanks die", "Where tanks fire from",
                                "Where bots get stuck"};
    return titles[static_cast<std::size_t>(kind)];
}

GroundOverlay heatOverlay(const BattleResults& results, Heat kind) {
    // The scale is fixed, so that two runs can be compared by colour.
    // None is the red of a roof.
    constexpr std::array shades{hexColour(0x3D62F2, 235), hexColour(0x19BFE6, 240), hexColour(0x46E05A, 245),
                                hexColour(0xF5E626), hexColour(0xFFFFFF)};
    const double squares = results.heatCellM * results.heatCellM / 64;
    const double lowest = squares * (kind == Heat::Presence ? 0.3 : kind == Heat::Firing ? 0.02 : 0.01);
    const auto boundOf = [&](std::size_t shade) { return lowest * std::pow(3.0, static_cast<double>(shade)); };
    const std::string_view unit = kind == Heat::Presence ? "Seconds driven"
                                  : kind == Heat::Firing ? "Shots fired"
                                  : kind == Heat::Deaths ? "Deaths"
                                                         : "Bots stuck";
    // Each square is 4 × 4 points, since a point stands for what is round it, and one alone would lie half a square
    // off.
    GroundOverlay overlay{TerrainAnalysis::Heat,
                          fmt::format("{} per {} m square and 100 battles", unit, results.heatCellM),
                          {{.colour = hexColour(0x0C0E14, 150)}},
                          results.heatCellM / 4};
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
        const bool isLast = shade + 1 == shades.size();
        overlay.keys.push_back({shades[shade], fmt::format("{} {}", isLast ? "Over" : "Up to",
                                                           formatNumber(boundOf(isLast ? shade - 1 : shade) * 100))});
    }
    const auto pointsOf = [](GridPoint square) { return GridRect{square * 4, square * 4 + GridPoint{3, 3}}; };
    GridRect all;
    for (const auto& [square, cell] : results.heatOf(kind)) {
        all.add(pointsOf(square).min);
        all.add(pointsOf(square).max);
    }
    overlay.answers = Raster<std::uint8_t>(all);
    for (const auto& [square, cell] : results.heatOf(kind)) {
        std::uint8_t answer = 1;
        while (answer < shades.size() &&
               static_cast<double>(cell.count) > boundOf(answer - 1U) * static_cast<double>(results.battles.size())) {
            ++answer;
        }
        pointsOf(square).forEach([&](GridPoint point) { overlay.answers[point] = answer; });
    }
    return overlay;
}

Image mapWithOverlay(const Image& map, const Terrain& ground, const GroundOverlay& overlay, const GridRect& samples,
                     int sidePx) {
    const Vec2 cornerM = samples.min.vec() * ground.cellM;
    const Vec2 sizeM = (samples.max - samples.min).vec() * ground.cellM;
    const Vec2 mapPxPerSample = Vec2(map.width, map.height) / (ground.extent().max - ground.extent().min).vec();
    const double pixelM = std::max(sizeM.x, sizeM.y) / sidePx;
    const GridPoint size = nearestGridPoint(glm::max(sizeM / pixelM, 1.0));
    // A pixel shows the hottest of what it covers, so that a single square is not lost.
    const int taps = std::max(static_cast<int>(std::ceil(pixelM / overlay.stepM / 4)), 1);
    Image picture{size.x, size.z, {}};
    GridRect::ofSize(size.x, size.z).forEach([&](GridPoint pixel) {
        const GridPoint under = roundedDown(
            ((samples.min - ground.extent().min).vec() + (pixel.vec() + 0.5) / size.vec() * sizeM / ground.cellM) *
            mapPxPerSample);
        std::uint8_t answer = 0;
        GridRect::ofSize(taps, taps).forEach([&](GridPoint tap) {
            answer = std::max(
                answer,
                overlay.answerAt(cornerM + (pixel.vec() + (tap.vec() + 0.5) / static_cast<double>(taps)) * pixelM));
        });
        const Rgba over = overlay.keys[answer].colour;
        const Vec3 land(map.pixels[static_cast<std::size_t>(under.z) * map.width + under.x]);
        picture.pixels.emplace_back(
            glm::mix(glm::min(glm::mix(land, Vec3(land.g), 0.5) * 1.6, 255.0), Vec3(over), over.a / 255.0), 255);
    });
    return picture;
}

GridRect foughtOver(const BattleResults& results, Heat kind, const Terrain& ground) {
    GridRect hot;
    for (const auto& [square, cell] : results.heatOf(kind)) {
        hot.add(nearestGridPoint((square.vec() + 0.5) * results.heatCellM / ground.cellM));
    }
    const GridPoint middle = nearestGridPoint((hot.min + hot.max).vec() / 2.0);
    return hot.empty()
               ? ground.extent()
               : GridRect{middle, middle}.grown(std::max(hot.width(), hot.depth()) / 2 + 40).within(ground.extent());
}

Image heatPicture(const Level& level, const Terrain& ground, const BattleResults& results, Heat kind) {
    constexpr int sidePx = 1024;
    constexpr double rowPx = 18;
    const GroundOverlay heat = heatOverlay(results, kind);
    const auto map = std::make_shared<const Image>(
        mapWithOverlay(drawLevelMap(level, ground, sidePx), ground, heat, ground.extent(), sidePx));
    Overlay page;
    page.add(Overlay::Picture{map, {0, 0}, {map->width, map->height}});
    Vec2 at(12, map->height + 16);
    page.addText(at, fmt::format("{}, from {}", heat.title, counted(results.battles.size(), "battle")), colours::text,
                 true);
    for (const GroundOverlay::Key& key : std::span(heat.keys).subspan(1)) {
        at.y += rowPx;
        page.addSwatch(at - Vec2(0, 6), withAlpha(key.colour, 255), key.meaning);
    }
    return paintFlat(page, {std::max(map->width, 400), at.y + rowPx}, colours::paper);
}

} // namespace glacis
