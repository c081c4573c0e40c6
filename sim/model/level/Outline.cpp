#include "sim/model/level/Outline.h"

#include "sim/core/Result.h"
#include "sim/core/Text.h"

#include <algorithm>

namespace glacis {

namespace {

/// A centripetal Catmull-Rom spline, which neither loops nor overshoots between uneven points.
Vec2 splinePoint(const std::array<Vec2, 4>& p, double share) {
    std::array<double, 4> knot{};
    for (std::size_t i = 1; i < 4; ++i) {
        knot[i] = knot[i - 1] + std::sqrt(glm::distance(p[i - 1], p[i]) + 1e-6);
    }
    const double t = std::lerp(knot[1], knot[2], share);
    const auto blend = [&](const Vec2& a, const Vec2& b, std::size_t from, std::size_t to) {
        return glm::mix(a, b, (t - knot[from]) / (knot[to] - knot[from]));
    };
    const Vec2 middle = blend(p[1], p[2], 1, 2);
    return blend(blend(blend(p[0], p[1], 0, 1), middle, 0, 2), blend(middle, blend(p[2], p[3], 2, 3), 1, 3), 1, 2);
}

Vec2 cornerAfter(std::span<const Vec2> outline, std::size_t index) {
    return outline[(index + 1) % outline.size()];
}
Vec2 cornerBefore(std::span<const Vec2> outline, std::size_t index) {
    return outline[(index + outline.size() - 1) % outline.size()];
}

double distanceToSegment(const Vec2& fromM, const Vec2& toM, const Vec2& pointM) {
    return glm::distance(glm::mix(fromM, toM, shareAlong(fromM, toM, pointM)), pointM);
}

} // namespace

std::vector<Vec2> splineThrough(std::span<const Vec2> pointsM, double stepM) {
    constexpr double mostSteps = 20'000;
    std::vector<Vec2> line(pointsM.begin(), pointsM.begin() + (pointsM.empty() ? 0 : 1));
    for (std::size_t i = 0; i + 1 < pointsM.size(); ++i) {
        const Vec2 from = pointsM[i];
        const Vec2 to = pointsM[i + 1];
        const std::array span{i > 0 ? pointsM[i - 1] : from * 2.0 - to, from, to,
                              i + 2 < pointsM.size() ? pointsM[i + 2] : to * 2.0 - from};
        const auto steps = static_cast<int>(std::clamp(std::ceil(glm::distance(from, to) / stepM), 1.0, mostSteps));
        for (int step = 1; step <= steps; ++step) {
            line.push_back(step == steps ? to : splinePoint(span, static_cast<double>(step) / steps));
        }
    }
    return line;
}

std::vector<Vec2> lineThrough(std::span<const Vec2> pointsM, double stepM) {
    std::vector<Vec2> line(pointsM.begin(), pointsM.begin() + (pointsM.empty() ? 0 : 1));
    for (std::size_t i = 1; i < pointsM.size(); ++i) {
        const std::vector<Vec2> part = splineThrough(pointsM.subspan(i - 1, 2), stepM);
        line.insert(line.end(), part.begin() + 1, part.end());
    }
    return line;
}

double lengthOf(std::span<const Vec2> lineM) {
    double lengthM = 0;
    for (std::size_t i = 1; i < lineM.size(); ++i) {
        lengthM += glm::distance(lineM[i - 1], lineM[i]);
    }
    return lengthM;
}

double distanceToLine(std::span<const Vec2> lineM, const Vec2& pointM) {
    double nearestM = infinity;
    for (std::size_t i = 0; i < lineM.size(); ++i) {
        nearestM = std::min(nearestM, distanceToSegment(lineM[i > 0 ? i - 1 : 0], lineM[i], pointM));
    }
    return nearestM;
}

double distanceToOutline(std::span<const Vec2> outline, const Vec2& pointM) {
    if (outline.empty()) {
        return infinity;
    }
    return std::min(distanceToLine(outline, pointM), distanceToSegment(outline.back(), outline.front(), pointM)) *
           (encloses(outline, pointM) ? -1 : 1);
}

Raster<float> distancesToOutline(std::span<const Vec2> outline, const GridRect& samples, double cellM, double reachM) {
    Raster<float> distancesM(samples, static_cast<float>(reachM));
    // Set at the first sample east of each place where an edge crosses a row.
    Raster<std::uint8_t> flips(samples, 0);
    for (std::size_t i = 0; i < outline.size() && !samples.empty(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = cornerAfter(outline, i);
        const GridRect near{roundedDown((glm::min(from, to) - reachM) / cellM),
                            roundedDown((glm::max(from, to) + reachM) / cellM + 1.0)};
        near.within(samples).forEach([&](GridPoint p) {
            distancesM[p] = std::min(distancesM[p], static_cast<float>(distanceToSegment(from, to, p.vec() * cellM)));
        });
        for (int z = std::max(near.min.z, samples.min.z); z <= std::min(near.max.z, samples.max.z); ++z) {
            if (const double rowM = z * cellM; (from.y > rowM) != (to.y > rowM)) {
                const int x = roundedDown(glm::mix(from, to, (rowM - from.y) / (to.y - from.y)) / cellM).x + 1;
                flips[samples.clamped({x, z})] ^= x <= samples.max.x ? 1U : 0U;
            }
        }
    }
    bool isInside = false;
    samples.forEach([&](GridPoint p) {
        isInside = (p.x > samples.min.x && isInside) != (flips[p] != 0);
        distancesM[p] *= isInside ? -1 : 1;
    });
    return distancesM;
}

double signedAreaOf(std::span<const Vec2> outline) {
    double areaM2 = 0;
    for (std::size_t i = 1; i + 1 < outline.size(); ++i) {
        areaM2 += crossOf(outline[i] - outline[0], outline[i + 1] - outline[0]) / 2;
    }
    return areaM2;
}

Vec2 centreOf(std::span<const Vec2> outline) {
    const double areaM2 = signedAreaOf(outline);
    Vec2 offsetM(0);
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const Vec2 a = outline[i] - outline[0];
        const Vec2 b = cornerAfter(outline, i) - outline[0];
        offsetM +=
            std::abs(areaM2) > 1e-6 ? (a + b) * (crossOf(a, b) / 6 / areaM2) : a / static_cast<double>(outline.size());
    }
    return outline.empty() ? offsetM : outline[0] + offsetM;
}

Result<> checkOutline(std::span<const Vec2> outline) {
    if (outline.size() < 3) {
        return fail("its outline needs three corners or more");
    }
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 along = cornerAfter(outline, i) - outline[i];
        for (std::size_t j = i + 2; j < outline.size() - (i == 0 ? 1 : 0); ++j) {
            const Vec2 other = cornerAfter(outline, j) - outline[j];
            const Vec2 shares = Vec2(crossOf(outline[j] - outline[i], other), crossOf(outline[j] - outline[i], along)) /
                                crossOf(along, other);
            if (shares.x >= 0 && shares.x < 1 && shares.y >= 0 && shares.y < 1) {
                const Vec2 atM = outline[i] + along * shares.x;
                return fail("its outline crosses itself at {}, {}", formatNumber(atM.x), formatNumber(atM.y));
            }
        }
    }
    return std::abs(signedAreaOf(outline)) < 0.01 ? fail("its outline encloses no area") : Result<>();
}

Outline tidiedOutline(Outline outline) {
    if (signedAreaOf(outline) < 0) {
        std::ranges::reverse(outline);
    }
    for (std::size_t i = outline.size(); i-- > 0 && outline.size() > 3;) {
        if (distanceToSegment(cornerBefore(outline, i), cornerAfter(outline, i), outline[i]) < 0.03) {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return outline;
}

Outline grownOutline(const Outline& outline, double byM) {
    const auto outward = [](const Vec2& along) { return Vec2(along.y, -along.x) / std::max(glm::length(along), 1e-9); };
    Outline grown;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 before = outward(outline[i] - cornerBefore(outline, i));
        const Vec2 after = outward(cornerAfter(outline, i) - outline[i]);
        grown.push_back(outline[i] + (before + after) * (byM / std::max(1 + glm::dot(before, after), 0.4)));
    }
    return grown;
}

Outline clippedOutline(const Outline& outline, const Vec2& onLineM, const Vec2& normal) {
    Outline kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const double here = glm::dot(outline[i] - onLineM, normal);
        const double next = glm::dot(cornerAfter(outline, i) - onLineM, normal);
        if (here <= 0) {
            kept.push_back(outline[i]);
        }
        if (here * next < 0) {
            kept.push_back(glm::mix(outline[i], cornerAfter(outline, i), here / (here - next)));
        }
    }
    return kept;
}

std::vector<std::array<Vec2, 3>> triangulate(Outline outline) {
    std::vector<std::array<Vec2, 3>> triangles;
    // Ear clipping. It stops after a whole round without an ear, which only a faulty outline has.
    for (std::size_t i = 0, misses = 0; outline.size() >= 3 && misses < outline.size(); i = (i + 1) % outline.size()) {
        const std::array ear{cornerBefore(outline, i), outline[i], cornerAfter(outline, i)};
        const auto isInEar = [&](const Vec2& p) {
            return std::ranges::count(ear, p) == 0 && crossOf(ear[1] - ear[0], p - ear[0]) >= 0 &&
                   crossOf(ear[2] - ear[1], p - ear[1]) >= 0 && crossOf(ear[0] - ear[2], p - ear[2]) >= 0;
        };
        ++misses;
        if (signedAreaOf(ear) >= 0 && std::ranges::none_of(outline, isInEar)) {
            triangles.push_back(ear);
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(i));
            misses = 0;
        }
    }
    return triangles;
}

} // namespace glacis
