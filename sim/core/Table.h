#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace glacis {

/// Interpolates a table whose column `x` rises. It is constant beyond its ends, and `ifEmpty` if it has no rows.
template <typename Row>
double interpolated(const std::vector<Row>& rows, double Row::* x, double Row::* y, double at, double ifEmpty) {
    const auto above = std::ranges::upper_bound(rows, at, {}, x);
    if (above == rows.begin() || above == rows.end()) {
        return rows.empty() ? ifEmpty : (above == rows.end() ? rows.back() : rows.front()).*y;
    }
    const Row& below = above[-1];
    return std::lerp(below.*y, *above.*y, (at - below.*x) / (*above.*x - below.*x));
}

} // namespace glacis
