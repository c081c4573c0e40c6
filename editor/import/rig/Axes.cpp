#include "editor/import/rig/Axes.h"

#include "editor/import/rig/NameHints.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace glacis::rig {
namespace {

struct FaceGroup {
    Vec3 normal{0};
    double area = 0;
};

/// Groups the faces by normal, treating opposite directions as one. The group with the largest area comes first.
std::vector<FaceGroup> faceGroups(const Shape& shape) {
    constexpr int steps = 100;
    std::unordered_map<int, FaceGroup> byCell;
    for (const Island& island : shape.islands()) {
        for (const TriangleNumber number : island.triangles) {
            const Triangle triangle = shape.triangle(number);
            Vec3 normal = triangle.normal();
            normal *= glm::dot(normal, Vec3(0.61, 0.71, 0.35)) < 0 ? -1 : 1;
            const glm::ivec3 cell = glm::ivec3(glm::round(normal * double{steps})) + steps;
            FaceGroup& group = byCell[(cell.x * 256 + cell.y) * 256 + cell.z];
            group.normal += normal * triangle.area();
            group.area += triangle.area();
        }
    }
    std::vector<FaceGroup> groups;
    for (const auto& [cell, group] : byCell) {
        if (glm::length(group.normal) > 0) {
            groups.push_back({glm::normalize(group.normal), group.area});
        }
    }
    std::ranges::sort(groups, std::greater(),
                      [](const FaceGroup& group) { return std::pair(group.area, group.normal.x); });
    return groups;
}

/// Returns the area that faces along a frame's axes, leaving out the best axis, whose area no turn about it changes.
double squareness(const std::vector<FaceGroup>& groups, const Mat3& frame) {
    const double leastCosine = std::cos(glm::radians(1.2));
    Vec3 areas(0);
    for (const FaceGroup& group : groups) {
        areas += Vec3(glm::greaterThan(glm::abs(group.normal * frame), Vec3(leastCosine))) * group.area;
    }
    return smallest(areas) + median(areas);
}

/// Returns the share of the area whose mirror image across the axis also lies on the surface.
double symmetryAcross(const Shape& shape, const Bounds& bulk, int axis) {
    constexpr int cells = 64;
    const double cell = largest(bulk.size()) * 1.1 / cells;
    double best = 0;
    double mean = 0;
    shape.forEachSample([&](const Vec3& point, double area) { mean += point[axis] * area / shape.area(); });
    std::vector<double> planes{mean};
    for (const double plane : {bulk.centre()[axis], shape.bounds().centre()[axis]}) {
        if (std::ranges::none_of(planes, [&](double other) { return std::abs(other - plane) < cell * 0.1; })) {
            planes.push_back(plane);
        }
    }
    for (const double plane : planes) {
        Vec3 centre = bulk.centre();
        centre[axis] = plane;
        const auto cellOf = [&](const Vec3& point) {
            const glm::uvec3 at = glm::ivec3(glm::clamp((point - centre) * (1 / cell) + cells / 2.0, 0.0, cells - 1.0));
            return (at.x * cells + at.y) * cells + at.z;
        };
        std::vector<std::uint8_t> filled(std::size_t{cells} * cells * cells);
        shape.forEachSample([&](const Vec3& point, double) { filled[cellOf(point)] = 1; });
        double matched = 0;
        shape.forEachSample([&](Vec3 point, double area) {
            point[axis] = 2 * plane - point[axis];
            matched += filled[cellOf(point)] * area;
        });
        best = std::max(best, matched / shape.area());
    }
    return best;
}

/// What is known of a shape before any axis is chosen.
struct Evidence {
    Bounds bulk;
    Vec3 symmetry{0};
    std::array<std::vector<Bounds>, 3> discs; ///< The discs' bounding boxes, by axis.
};

/// Scores from 0 to 1 how well the discs form rows along the ground, in the candidate frame.
double wheelRows(const std::vector<Bounds>& discs, const Mat4& frame, const Bounds& bulk) {
    std::array<Bounds, 2> rows;
    for (const Bounds& disc : discs) {
        const Bounds wheel = disc.transformed(frame);
        const double aside = wheel.centre().x - bulk.centre().x;
        if (wheel.min.y < bulk.min.y + bulk.size().y * 0.15 && std::abs(aside) > bulk.size().x * 0.2) {
            rows[aside > 0 ? 0 : 1].add(wheel.centre());
        }
    }
    return (std::min(rows[0].size().z / bulk.size().z, 0.4) + std::min(rows[1].size().z / bulk.size().z, 0.4)) / 0.8;
}

double scoreAxes(const Shape& shape, const Evidence& evidence, Axis up, Axis lengthways) {
    const Mat3 rotation = ImportSettings{up, lengthways}.rotation();
    const Bounds bulk = evidence.bulk.transformed(Mat4(rotation));
    const Vec3 size = glm::max(bulk.size(), largest(bulk.size()) * 1e-3);
    Bounds foot;
    Bounds crown;
    Vec2 contact(0); // The ground contact at the sides, and in total.
    const Vec3 upward = directionOf(up);
    shape.forEachSample([&](const Vec3& sample, double area) {
        if (const double height = glm::dot(sample, upward) - bulk.min.y;
            height > size.y * 0.12 && height < size.y * 0.88) {
            return;
        }
        const Vec3 place = (rotation * sample - bulk.min) / size;
        if (place.y < 0.12) {
            foot.add(place);
        } else if (place.y > 0.88) {
            crown.add(place);
        }
        contact += place.y < 0.04 ? Vec2(std::abs(place.x - 0.5) > 0.2 ? area : 0, area) : Vec2(0);
    });
    const auto plan = [](const Bounds& slab) { return std::min(slab.size().x, 1.0) * std::min(slab.size().z, 1.0); };
    const std::size_t across = 3 - static_cast<std::size_t>(up) / 2 - static_cast<std::size_t>(lengthways) / 2;
    const double custom = up == Axis::PlusY ? 0.3 : up == Axis::PlusZ ? 0.15 : 0;
    return 4 * evidence.symmetry[static_cast<int>(across)] +
           2.5 * wheelRows(evidence.discs[across], Mat4(rotation), bulk) + 1.5 * (plan(foot) - plan(crown)) +
           (contact.y > 0 ? contact.x / contact.y : 0) + 1.5 * std::clamp(std::log(size.z / size.x), -0.5, 0.5) +
           1.5 * std::clamp(std::log(size.z / size.y), -0.7, 0.5) +
           0.5 * std::clamp(std::log(size.x / size.y), -0.5, 0.3) + custom;
}

} // namespace

Vec3 straighteningDeg(const Shape& shape) {
    const std::vector<FaceGroup> groups = faceGroups(shape);
    const std::span<const FaceGroup> leading = std::span(groups).first(std::min<std::size_t>(groups.size(), 16));
    Mat3 best(1);
    double needed = std::max(squareness(groups, best) * 3, shape.area() * 0.015);
    std::vector<Mat3> tried{best};
    for (const FaceGroup& first : leading) {
        for (const FaceGroup& second : leading) {
            if (&second <= &first || std::abs(glm::dot(first.normal, second.normal)) > 0.015) {
                continue;
            }
            const Vec3 third = glm::normalize(glm::cross(first.normal, second.normal));
            const Mat3 frame(first.normal, glm::cross(third, first.normal), third);
            const auto isAlike = [&](const Mat3& other) {
                return largest(glm::abs(frame[0] * other)) > 1 - 1e-7 && largest(glm::abs(frame[1] * other)) > 1 - 1e-7;
            };
            if (std::ranges::any_of(tried, isAlike)) {
                continue;
            }
            tried.push_back(frame);
            if (const double area = squareness(groups, frame); area > needed) {
                needed = area;
                best = frame;
            }
        }
    }
    // All 24 orientations of the frame are equally straight, so take the one nearest to the model's own.
    Mat3 least(0);
    const auto trace = [](const Mat3& m) { return m[0][0] + m[1][1] + m[2][2]; };
    for (const Axis up : allOf<Axis>()) {
        for (const Axis forward : allOf<Axis>()) {
            const Mat3 turn = ImportSettings{up, forward}.rotation() * glm::transpose(best);
            least = !areParallel(up, forward) && trace(turn) > trace(least) ? turn : least;
        }
    }
    return glm::round(anglesOfRotation(least) * 100.0) / 100.0 + 0.0;
}

AxesGuess guessAxes(const Shape& shape, std::optional<Axis> up, std::optional<Axis> forward) {
    if (up && forward) {
        return {*up, *forward};
    }
    Evidence evidence{shape.bulk()};
    const bool hasBulk = shape.area() > 0 && smallest(evidence.bulk.size()) > largest(evidence.bulk.size()) * 0.02;
    tbb::parallel_for(0, hasBulk ? 3 : 0, [&](int axis) {
        evidence.symmetry[axis] = symmetryAcross(shape, evidence.bulk, axis);
        for (const Island& island : shape.islands()) {
            const Vec3 size = island.bounds.size();
            const double across = size[(axis + 1) % 3];
            if (across > largest(evidence.bulk.size()) * 0.03 && size[axis] < across * 2 &&
                discRadius(shape, island, axis)) {
                evidence.discs[static_cast<std::size_t>(axis)].push_back(island.bounds);
            }
        }
    });
    std::vector<std::pair<double, AxesGuess>> ranked;
    for (const Axis tryUp : {Axis::PlusY, Axis::PlusZ, Axis::PlusX, Axis::MinusY, Axis::MinusZ, Axis::MinusX}) {
        for (const Axis along : {Axis::PlusZ, Axis::MinusY, Axis::PlusX}) {
            if (!areParallel(tryUp, along) && tryUp == up.value_or(tryUp) &&
                areParallel(along, forward.value_or(along))) {
                ranked.emplace_back(0, AxesGuess{tryUp, forward.value_or(along)});
            }
        }
    }
    tbb::parallel_for(std::size_t{0}, hasBulk ? ranked.size() : 0, [&](std::size_t i) {
        ranked[i].first = scoreAxes(shape, evidence, ranked[i].second.up, ranked[i].second.lengthways);
    });
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    AxesGuess best = ranked.front().second;
    for (const auto& [score, rival] : ranked) {
        if (score > ranked.front().first - 0.4) {
            best.isSureOfUp = best.isSureOfUp && rival.up == best.up;
            best.isSureOfLength = best.isSureOfLength && rival.lengthways == best.lengthways;
        }
    }
    return best;
}

double noseLeaning(const Shape& shape) {
    const std::vector<Hint> hints = hintsOfNodes(shape.model());
    const Bounds bulk = shape.bulk();
    Vec2 slopes(0); // The front slope area minus the rear, and the total.
    double named = 0;
    for (const Island& island : shape.islands()) {
        const Hint hint = hints[shape.nodeOf(island.triangles[0])];
        named += glm::sign(island.centroid.z - bulk.centre().z) * (hint == Hint::Front  ? 1
                                                                   : hint == Hint::Rear ? -1
                                                                                        : 0);
        for (const TriangleNumber number : island.triangles) {
            const Triangle triangle = shape.triangle(number);
            const Vec3 normal = triangle.normal() * (island.outwardness < -0.3 ? -1.0 : 1.0);
            const Vec3 place = (triangle.centre() - bulk.centre()) / glm::max(bulk.size(), 1e-30);
            if (normal.y > 0.25 && normal.z * place.z > 0 && std::abs(normal.z) > 0.2 && std::abs(place.z) > 0.15 &&
                place.y > -0.15) {
                slopes += Vec2(glm::sign(place.z), 1) * (triangle.area() * std::abs(normal.z));
            }
        }
    }
    const double bySlope = slopes.x / (slopes.y + bulk.size().x * bulk.size().y * 0.02 + 1e-30);
    return std::clamp(bySlope + std::clamp(named, -1.0, 1.0), -1.0, 1.0);
}

} // namespace glacis::rig
