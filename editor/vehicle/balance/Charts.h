#pragma once

#include "editor/render/Overlay.h"

namespace glacis {

struct ChartSeries {
    std::string name;
    std::vector<Vec2> points;
};

/// The first series is drawn solid and the second dashed, so that they differ by more than colour.
void addSeriesLegend(Overlay& overlay, const Vec2& at, const std::vector<ChartSeries>& all);

/// Plots the series against range in metres. Both axes include 0.
void addRangeChart(Overlay& overlay, const Vec2& corner, const Vec2& size, const std::string& title,
                   const std::vector<ChartSeries>& all);

/// Plots fractions from 0 to 1 against azimuth in degrees. The vehicle's nose is up, and its right is to the right.
void addPolarChart(Overlay& overlay, const Vec2& centre, double radiusPx, const std::vector<ChartSeries>& all);

} // namespace glacis
