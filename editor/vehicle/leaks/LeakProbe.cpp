#include "editor/vehicle/leaks/LeakProbe.h"

#include "editor/vehicle/leaks/OpenEdges.h"
#include "sim/core/Raster.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace glacis {
namespace {

constexpr std::size_t directionCount = 20;

/// Returns one of the directions that evenly cover the hemisphere about `side`, ordered from its pole outward.
Vec3 spreadDirection(std::size_t index, const Vec3& side) {
    static const std::array<Vec3, directionCount> around = [] {
        std::array<Vec3, directionCount> all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            const double height = 1 - static_cast<double>(i) / directionCount;
            all[i] = towardBearing(137.508 * static_cast<double>(i), glm::degrees(std::asin(height)));
        }
        return all;
    }();
    const Vec3 across = perpendicular(side);
    return Mat3(across, side, glm::cross(across, side)) * around[index];
}

} // namespace

LeakProbe::LeakProbe(PosedVehicle posed, const std::vector<bool>& reversed, double widthM)
    : posed_(std::move(posed)), reversed_(reversed), isMain_(posed_.vehicle()), widthM_(widthM) {
    for (const Plate& plate : posed_.vehicle().plates) {
        isMain_[plate.id] = plate.kind == PlateKind::Main;
    }
}

bool LeakProbe::isMain(TriangleNumber number) const {
    return isMain_[posed_.vehicle().trianglePlate[number]] && posed_.isInUse(posed_.vehicle().trianglePart[number]);
}

std::optional<SurfaceHit> LeakProbe::firstMain(const Ray& ray) const {
    const auto isFront = [this](const SurfaceHit& hit) { return hit.fromFront != reversed_[hit.triangle]; };
    std::optional<SurfaceHit> first =
        posed_.firstArmourHit(ray, [this](const SurfaceHit& hit) { return isMain_[hit.plate]; });
    if (first) {
        first->fromFront = isFront(*first);
    }
    return first;
}

double LeakProbe::openness(const Vec3& point, const Vec3& side) const {
    double open = 0;
    for (std::size_t i = 0; i < directionCount; i += 2) {
        open += firstMain({point, spreadDirection(i, side)}) ? 0 : 2;
    }
    return open / directionCount;
}

bool LeakProbe::isBuried(const Vec3& point, const Vec3& side, PartId part) const {
    const PartId mover = moverOf(posed_.vehicle(), part);
    const auto hides = [&](const SurfaceHit& hit) {
        return isMain_[hit.plate] && (hit.part == part || hit.part == mover);
    };
    for (std::size_t i = 0; i < directionCount; ++i) {
        if (!posed_.firstArmourHit({point, spreadDirection(i, side)}, std::cref(hides))) {
            return false;
        }
    }
    return true;
}

bool LeakProbe::looksIntoArmour(const Vec3& point, const Vec3& side) const {
    std::size_t backs = 0;
    for (std::size_t i = 0; i < directionCount; ++i) {
        backs += firstMain({point, spreadDirection(i, side)}).value_or(SurfaceHit{}).fromFront ? 0 : 1;
    }
    return backs * 2 > directionCount;
}

bool LeakProbe::isInside(const Vec3& point) const {
    std::vector<double> spansM;
    for (std::size_t i = 0; i < directionCount; ++i) {
        const Vec3 direction = spreadDirection(i, axisX);
        const std::optional<SurfaceHit> ahead = firstMain({point, direction});
        const std::optional<SurfaceHit> behind = ahead ? firstMain({point, -direction}) : std::nullopt;
        if (ahead && behind && !(ahead->fromFront && behind->fromFront)) {
            spansM.push_back(ahead->distanceM + behind->distanceM);
        }
    }
    // A floorless hull is still walled in along a quarter of the lines. A fender's lip or a locker is too small.
    return std::ranges::count_if(spansM, [this](double spanM) { return spanM > widthM_ * 0.2; }) >=
           static_cast<std::ptrdiff_t>(directionCount / 4);
}

bool LeakProbe::isInRoom(const Vec3& point) const {
    constexpr std::size_t mostOpen = 2;
    std::size_t open = 0;
    std::size_t wide = 0;
    for (std::size_t i = 0; i < directionCount && open <= mostOpen; ++i) {
        const Vec3 direction = spreadDirection(i, axisY);
        const std::optional<SurfaceHit> ahead = firstMain({point, direction});
        const std::optional<SurfaceHit> behind = ahead ? firstMain({point, -direction}) : std::nullopt;
        open += behind ? 0 : 1;
        wide += behind && ahead->distanceM + behind->distanceM > widthM_ * 0.2 ? 1 : 0;
    }
    return open <= mostOpen && wide >= directionCount * 3 / 4;
}

/// A front face that coincides with a back face is hit first, as on a double-sided sheet.
bool LeakProbe::hasFrontAt(const Ray& ray, double distanceM) const {
    constexpr double seamM = 1e-4;
    const std::optional<SurfaceHit> front = posed_.firstArmourHit(
        ray, [this](const SurfaceHit& hit) { return isMain_[hit.plate] && hit.fromFront != reversed_[hit.triangle]; });
    return front && front->distanceM <= distanceM + seamM;
}

std::vector<Sighting> LeakProbe::lookAllRound(const Bounds& boundsM) const {
    constexpr int side = 96;
    std::vector<std::vector<Sighting>> seen(directionCount * 2);
    tbb::parallel_for(std::size_t{0}, seen.size(), [&](std::size_t view) {
        const Vec3 outward = spreadDirection(view / 2, view % 2 == 0 ? axisY : -axisY);
        const Mat3 axes(perpendicular(outward), glm::cross(outward, perpendicular(outward)), outward);
        Bounds ownM;
        std::ranges::for_each(boundsM.corners(), [&](const Vec3& corner) { ownM.add(corner * axes); });
        GridRect::ofSize(side, side).forEach([&](GridPoint p) {
            const Ray ray{axes * (ownM.min + ownM.size() * Vec3((p.vec() + 0.37) / double{side}, 2)), -outward};
            const std::optional<SurfaceHit> hit = firstMain(ray);
            if (hit && (hit->fromFront ? isInRoom(hit->point + hit->normal * (widthM_ * 0.02))
                                       : !hasFrontAt(ray, hit->distanceM))) {
                // On average, an opening shows a quarter of its area to a view.
                seen[view].push_back(
                    {ray, *hit, ownM.size().x * ownM.size().y / (side * side) * 4 / static_cast<double>(seen.size())});
            }
        });
    });
    std::vector<Sighting> all;
    std::ranges::for_each(seen,
                          [&](const std::vector<Sighting>& some) { all.insert(all.end(), some.begin(), some.end()); });
    return all;
}

std::optional<Vec3> LeakProbe::wayIn(const Vec3& point, const Vec3& outward, bool toInside, const Vec3& lean) const {
    constexpr std::array leans{0.004, 0.016, 0.06};

    int triesLeft = 3;
    for (std::size_t i = 0; i < directionCount + (lean == Vec3(0) ? 0 : leans.size()) && triesLeft > 0; ++i) {
        const Vec3 back = i < directionCount ? spreadDirection(i, outward)
                                             : glm::normalize(outward + lean * leans[i - directionCount]);
        const std::optional<SurfaceHit> struck = firstMain({point, -back});
        if (!struck || struck->fromFront || firstMain({point, back}) || hasFrontAt({point, -back}, struck->distanceM)) {
            continue;
        }
        // A nearby back face is the inside of a fitting, unless it is an inner wall with a room behind it.
        const bool isClose = struck->distanceM < widthM_ * 0.08;
        if (!toInside || (isClose ? i < 3 && isInRoom(struck->point - back * (widthM_ * 0.03))
                                  : isInside(point - back * (struck->distanceM / 2)))) {
            return -back;
        }
        if (isClose) {
            continue;
        }
        --triesLeft;
    }
    return std::nullopt;
}

} // namespace glacis
