#include "editor/vehicle/balance/Charts.h"

#include "sim/core/Text.h"

namespace glacis {
namespace {

constexpr Rgba gridColour = hexColour(0x363B44);

Rgba seriesColour(std::size_t index) {
    return index == 0 ? colours::accent : hexColour(0x56B4E9);
}

Overlay::Line seriesLine(std::size_t index, std::vector<Vec2> points) {
    return {.points = std::move(points), .colour = seriesColour(index), .widthPx = 2, .dashed = index > 0};
}

/// Returns a step of 1, 2 or 5 times a power of ten, such that about `count` steps cover the span.
double roundStep(double span, double count) {
    const double rough = std::max(span, 1e-3) / std::max(count, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= power * 2 ? 2 : rough <= power * 5 ? 5 : 10);
}

void addTick(Overlay& overlay, const Vec2& at, std::string text, const Vec2& anchor) {
    overlay.add(
        Overlay::Label{.at = at, .text = std::move(text), .colour = colours::dimText, .anchor = anchor, .sizePx = 11});
}

} // namespace

void addSeriesLegend(Overlay& overlay, const Vec2& at, const std::vector<ChartSeries>& all) {
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Vec2 left = at + Vec2(0, 18) * static_cast<double>(i);
        overlay.add(seriesLine(i, {left, left + Vec2(26, 0)}));
        overlay.addText(left + Vec2(34, 0), all[i].name);
    }
}

void addRangeChart(Overlay& overlay, const Vec2& corner, const Vec2& size, const std::string& title,
                   const std::vector<ChartSeries>& all) {
    Vec2 low(0);
    Vec2 high(1);
    for (const ChartSeries& series : all) {
        for (const Vec2& point : series.points) {
            low = glm::min(low, glm::round(point * 1000.0) / 1000.0);
            high = glm::max(high, point);
        }
    }
    const Vec2 origin = corner + Vec2(54, size.y - 22);
    const Vec2 spanPx(size.x - 84, 50 - size.y);
    const Vec2 step(roundStep(high.x - low.x, spanPx.x / 70), roundStep(high.y - low.y, -spanPx.y / 24));
    const glm::ivec2 first = glm::floor(low / step);
    const glm::ivec2 last = glm::ceil(high / step - 1e-9);
    const auto place = [&](const Vec2& steps) { return origin + (steps - Vec2(first)) / Vec2(last - first) * spanPx; };
    overlay.addText(corner + Vec2(16, 12), title, colours::text, true);
    for (int x = first.x; x <= last.x; ++x) {
        overlay.add(
            Overlay::Line{.points = {place({x, first.y}), place({x, last.y})}, .colour = gridColour, .widthPx = 1});
        addTick(overlay, place({x, first.y}) + Vec2(0, 4), formatNumber(x * step.x, 3) + (x == last.x ? " m" : ""),
                {0.5, 0});
    }
    for (int y = first.y; y <= last.y; ++y) {
        overlay.add(
            Overlay::Line{.points = {place({first.x, y}), place({last.x, y})}, .colour = gridColour, .widthPx = 1});
        addTick(overlay, place({first.x, y}) - Vec2(6, 0), formatNumber(y * step.y, 3), {1, 0.5});
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::vector<Vec2> points;
        std::ranges::transform(all[i].points, std::back_inserter(points),
                               [&](const Vec2& point) { return place(point / step); });
        overlay.add(seriesLine(i, points));
    }
}

void addPolarChart(Overlay& overlay, const Vec2& centre, double radiusPx, const std::vector<ChartSeries>& all) {
    const auto place = [&](double azimuthDeg, double share) {
        return centre +
               Vec2(std::sin(glm::radians(azimuthDeg)), -std::cos(glm::radians(azimuthDeg))) * share * radiusPx;
    };
    constexpr std::array sides{"Front", "Right", "Rear", "Left"};
    for (int azimuthDeg = 0; azimuthDeg < 360; azimuthDeg += 30) {
        overlay.add(Overlay::Line{.points = {centre, place(azimuthDeg, 1)}, .colour = gridColour, .widthPx = 1});
        addTick(overlay, place(azimuthDeg, 1 + 20 / radiusPx),
                azimuthDeg % 90 == 0 ? sides[static_cast<std::size_t>(azimuthDeg / 90)]
                                     : fmt::format("{}°", azimuthDeg),
                Vec2(0.5));
    }
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
        overlay.add(Overlay::Disc{centre, radiusPx * share, colours::none, gridColour});
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::vector<Vec2> points;
        std::ranges::transform(all[i].points, std::back_inserter(points),
                               [&](const Vec2& point) { return place(point.x, point.y); });
        overlay.add(Overlay::Polygon{points, withAlpha(seriesColour(i), 36)});
        points.push_back(points.empty() ? centre : Vec2(points.front()));
        overlay.add(seriesLine(i, points));
    }
    for (const double share : {0.25, 0.5, 0.75, 1.0}) {
        addTick(overlay, place(0, share) + Vec2(4, 2), formatNumber(share * 100) + "%", Vec2(0));
    }
}

} // namespace glacis
