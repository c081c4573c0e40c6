#pragma once

#include "editor/render/Overlay.h"

namespace glacis {

struct Series {
    std::string name;
    std::vector<Vec2> points;
};

/// The first is drawn solid and the second dashed, so that they differ by more than colour.
void addSeriesLegend(Overlay& overlay, const Vec2& at, const std::vector<Series>& all);

/// Against range in metres. Both axes take in 0.
void addRangeChart(Overlay& overlay, const Vec2& corner, const Vec2& size, const std::string& title,
                   const std::vector<Series>& all);

/// Shares from 0 to 1, by azimuth in degrees. The vehicle's nose is up, and its right to the right.
void addPolarChart(Overlay& overlay, const Vec2& centre, double radiusPx, const std::vector<Series>& all);

} // namespace glacis
