#include "editor/import/rig/Tubes.h"

#include <algorithm>

namespace glacis::rig {
namespace {

constexpr std::size_t sliceCount = 15;

/// The direction in which the area is most spread.
Vec3 longAxis(const Shape& shape, const TriangleList& triangles) {
    const Vec3 origin = shape.triangle(triangles.front()).a;
    Mat3 moments(0);
    Vec3 sum(0);
    double area = 0;
    for (const TriangleNumber number : triangles) {
        const Triangle t = shape.triangle(number);
        const double own = t.area();
        // The midpoints of a triangle's edges give its second moments exactly.
        for (const Vec3& middle : {(t.a + t.b) / 2.0, (t.b + t.c) / 2.0, (t.c + t.a) / 2.0}) {
            moments += glm::outerProduct(middle - origin, middle - origin) * own;
            sum += (middle - origin) * own;
            area += own;
        }
    }
    if (area <= 0) {
        return axisZ;
    }
    Mat3 spread = moments - glm::outerProduct(sum, sum) / area;
    for (int squaring = 0; squaring < 8; ++squaring) {
        spread /= spread[0][0] + spread[1][1] + spread[2][2];
        spread = spread * spread;
    }
    const Vec3 longest =
        std::ranges::max({spread[0], spread[1], spread[2]}, {}, [](const Vec3& column) { return glm::length(column); });
    return rayAlong({}, longest).value_or(Ray{}).direction;
}

/// The outline of the triangles at even steps along a frame's third axis, from its low end.
std::array<Bounds, sliceCount> slicesOf(const Shape& shape, const TriangleList& triangles, const Mat3& frame,
                                        const Bounds& whole) {
    std::array<Bounds, sliceCount> slices;
    const double step = whole.size().z / sliceCount;
    const Mat3 turn = glm::transpose(frame) * shape.rotation();
    for (const TriangleNumber number : triangles) {
        const Triangle own = shape.model().mesh.triangle(number);
        const Triangle t{turn * own.a, turn * own.b, turn * own.c};
        for (const auto& [a, b] : {std::pair(t.a, t.b), {t.b, t.c}, {t.c, t.a}}) {
            const double first = std::ceil((std::min(a.z, b.z) - whole.min.z) / step - 0.5);
            for (auto slice = static_cast<std::size_t>(std::max(first, 0.0)); slice < sliceCount; ++slice) {
                const double z = whole.min.z + (static_cast<double>(slice) + 0.5) * step;
                if (z >= std::max(a.z, b.z)) {
                    break;
                }
                slices[slice].add(glm::mix(a, b, (z - a.z) / (b.z - a.z)));
            }
        }
    }
    return slices;
}

/// Returns the largest set of collinear points. Empty if over a third are left out, as on a cable or a bent pipe.
std::vector<Vec3> straightestRun(const std::vector<Vec3>& points, double slack) {
    std::vector<Vec3> best;
    for (std::size_t first = 0; first < points.size() && best.size() < points.size(); ++first) {
        for (std::size_t last = points.size() - 1; last > first && best.size() < points.size(); --last) {
            std::vector<Vec3> run;
            std::ranges::copy_if(points, std::back_inserter(run), [&](const Vec3& point) {
                return glm::distance(point, closestOnSegment(point, points[first], points[last])) < slack;
            });
            best = run.size() > best.size() ? run : best;
        }
    }
    return best.size() * 3 >= points.size() * 2 ? best : std::vector<Vec3>();
}

} // namespace

Mat3 Tube::frame() const {
    const Vec3 across = -perpendicular(direction);
    return {across, glm::cross(direction, across), direction};
}

Bounds Tube::placeOf(const Shape& shape, const TriangleList& triangles) const {
    const Bounds bounds = shape.boundsOf(triangles, frame());
    return {bounds.min - tip * frame(), bounds.max - tip * frame()};
}

std::optional<Tube> tubeOf(const Shape& shape, const TriangleList& triangles) {
    Tube tube{.direction = longAxis(shape, triangles)};
    bool tipIsLow = false;
    // The second pass slices along the line through the centres of the first pass's slices.
    for (int round = 0; round < 2; ++round) {
        const Mat3 frame = tube.frame();
        const Bounds whole = shape.boundsOf(triangles, frame);
        if (whole.size().z <= 0) {
            return std::nullopt;
        }
        const std::array<Bounds, sliceCount> slices = slicesOf(shape, triangles, frame, whole);
        const auto girth = [](const Bounds& slice) { return largest(slice.size()); };
        std::array<Bounds, sliceCount> sorted = slices;
        std::ranges::sort(sorted, {}, girth);
        const double diameter = girth(sorted[sliceCount / 3]);
        std::vector<Vec3> middles;
        std::size_t roundSlices = 0;
        for (const Bounds& slice : slices) {
            if (Range{0.5, 1.35}.contains(girth(slice) / diameter) && median(slice.size()) > girth(slice) * 0.35) {
                middles.push_back(slice.centre());
                roundSlices += median(slice.size()) > girth(slice) * 0.6 ? 1 : 0;
            }
        }
        middles = straightestRun(middles, diameter * 0.2);
        if (middles.size() < sliceCount / 3 || whole.size().z < diameter * 1.3) {
            return std::nullopt;
        }
        const Vec3 along = (middles.back() - middles.front()) / (middles.back().z - middles.front().z);
        tube = {frame * (middles.back() + along * (whole.max.z - middles.back().z)), glm::normalize(frame * along),
                whole.size().z, diameter / 2, roundSlices < sliceCount / 3};
        tipIsLow = girth(slices[2]) < girth(slices[sliceCount - 3]);
    }
    return tipIsLow ? tube.reversed() : tube;
}

} // namespace glacis::rig
