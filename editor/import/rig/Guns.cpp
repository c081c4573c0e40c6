#include "editor/import/rig/Guns.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <numbers>

namespace glacis::rig {
namespace {

/// Returns how far a bounding box, in a tube's frame, reaches from the tube's axis.
double reachFromAxis(const Bounds& place) {
    return largest(glm::max(-place.min, place.max) * Vec3(1, 1, 0));
}

bool mayTouchAxis(const Tube& tube, const Island& island, double margin) {
    return passageThrough(island.bounds.grown(margin), {tube.tip, tube.direction}).has_value();
}

/// Adds the islands that continue a tube: sleeves, a muzzle brake, a fume extractor.
void followTube(const Upperworks& works, FoundBarrel& barrel) {
    Tube& tube = barrel.tube;
    std::vector<std::pair<const Island*, Bounds>> inLine;
    for (const Island& island : works.shape.islands()) {
        if (&island != barrel.pieces[0] && mayTouchAxis(tube, island, tube.radius * 0.2)) {
            const Bounds place = tube.placeOf(works.shape, island.triangles);
            if (reachFromAxis(place) < std::min(tube.radius * 3.2, works.width() * 0.17) &&
                glm::length(Vec2(place.centre())) < tube.radius * 0.8) {
                inLine.emplace_back(&island, place);
            }
        }
    }
    Range along{-tube.length, 0};
    for (bool grew = true; grew;) {
        grew = std::erase_if(inLine, [&](const auto& entry) {
                   const Bounds& place = entry.second;
                   if (place.min.z > along.max + tube.radius || place.max.z < along.min - tube.radius) {
                       return false;
                   }
                   along = {std::min(along.min, place.min.z), std::max(along.max, place.max.z)};
                   barrel.pieces.push_back(entry.first);
                   return true;
               }) > 0;
    }
    tube.tip += tube.direction * along.max;
    tube.length = along.max - along.min;
}

/// The area, other than that of rods and of the barrel itself, at points that pass a test.
template <typename Test>
double areaWhere(const Upperworks& works, const FoundBarrel& barrel, const Bounds& region, Test test) {
    double area = 0;
    for (const Island& island : works.shape.islands()) {
        if (island.bounds.gapTo(region) == 0 && median(island.bounds.size()) > works.width() * 0.1 &&
            std::ranges::count(barrel.pieces, &island) == 0) {
            area += island.areaPerSample() *
                    static_cast<double>(std::ranges::count_if(island.samples, [&](const Vec3& point) {
                        return region.contains(point) && test(island, point);
                    }));
        }
    }
    return area;
}

/// The share of a square, straight above a point, that is roofed over by the islands that pass a test.
template <typename Test>
double coverOver(const Upperworks& works, const FoundBarrel& barrel, const Vec3& point, double halfSide, Test test) {
    const Bounds column{point - Vec3(halfSide, -barrel.tube.radius, halfSide),
                        point + Vec3(halfSide, works.length(), halfSide)};
    return areaWhere(works, barrel, column, [&](const Island& island, const Vec3&) { return test(island); }) /
           (4 * halfSide * halfSide);
}

void findMount(const Upperworks& works, FoundBarrel& barrel) {
    const Tube& tube = barrel.tube;
    const Mat3 level = levelFrame(tube.direction);
    double largestVolume = 0;
    for (const Island& island : works.shape.islands()) {
        const double margin = tube.radius * 1.5;
        if (std::ranges::count(barrel.pieces, &island) > 0 || !mayTouchAxis(tube, island, margin) ||
            !couldBeTurret(works, island, level)) {
            continue;
        }
        const Bounds own = works.shape.boundsOf(island.triangles, level);
        const std::optional<Passage> passage =
            passageThrough(own.grown(margin), {tube.tip * level, -tube.direction * level});
        // A roof counts for more than an outline, since a ring of skirts has the larger outline.
        const double outline = own.size().x * own.size().z;
        const double volume = (std::min(island.levelArea, outline) + outline * 0.15) * own.size().y *
                              (works.hintOf(island) == Hint::Turret ? 2 : 1);
        if (passage && passage->enterM + margin > tube.radius * 0.8 &&
            passage->enterM < tube.length + works.width() * 0.2 && volume > largestVolume) {
            largestVolume = volume;
            barrel.turret = &island;
        }
    }
    // What looks like a small turret is a mantlet, if the hull rises above the bore just behind it.
    const Vec3 behind = barrel.turret != nullptr ? barrel.turret->centroid : tube.root();
    const double hullCover =
        coverOver(works, barrel, {behind.x, tube.root().y, behind.z}, works.width() * 0.22, [&](const Island& island) {
            return &island != barrel.turret &&
                   (barrel.turret == nullptr || island.bounds.radius() > barrel.turret->bounds.radius() * 1.5);
        });
    barrel.isMounted = barrel.turret != nullptr || hullCover > 0.1;
    if (hullCover > 0.2 && (barrel.turret == nullptr || works.hintOf(*barrel.turret) != Hint::Turret)) {
        barrel.turret = nullptr;
    }
}

/// A barrel that is hardly longer than it is thick has no long axis to go by, and is known by its round section.
std::optional<Tube> stubOf(const Upperworks& works, const Island& island) {
    for (const int axis : {2, 0}) {
        const std::optional<double> radius = discRadius(works.shape, island, axis);
        if (const double length = island.bounds.size()[axis]; radius && length > *radius * 1.4) {
            const Vec3 along = Mat3(1)[axis];
            return Tube{island.bounds.centre() + along * (length / 2), along, length, *radius};
        }
    }
    return std::nullopt;
}

/// Whether the tube runs most of the hull's length and sticks out at neither end, as a fender or a locker does.
bool liesAlongTheHull(const Upperworks& works, const FoundBarrel& barrel) {
    const Tube& tube = barrel.tube;
    const Bounds around = works.chassis.grown(works.length() * 0.06);
    const auto isWithin = [&](const Vec3& end) { return around.contains({end.x, around.centre().y, end.z}); };
    return tube.length > works.length() * 0.6 && isWithin(tube.tip) && isWithin(tube.root()) &&
           std::abs(tube.tip.x - works.chassis.centre().x) > works.width() * 0.2 &&
           (barrel.turret == nullptr || tube.root().y < barrel.turret->bounds.min.y);
}

bool isPlacedLikeAGun(const Upperworks& works, const Tube& tube) {
    return tube.length >= works.length() * 0.05 && tube.direction.y >= -0.35 &&
           tube.root().y >= works.chassis.min.y + works.chassis.size().y * 0.3;
}

double scoreBarrel(const Upperworks& works, const FoundBarrel& barrel) {
    const Tube& tube = barrel.tube;
    const double width = works.width();
    const bool isStub = tube.length < tube.radius * 4.5;
    if ((isStub && barrel.turret == nullptr) || liesAlongTheHull(works, barrel)) {
        return 0;
    }
    // A fat barrel lies close over the deck, which does not block it.
    const double clearance = std::max(std::min(tube.radius * 1.5, tube.radius + width * 0.02), width * 0.025);
    const Bounds muzzle = Bounds{tube.tip, tube.tip}.grown(clearance);
    const bool isBlocked =
        areaWhere(works, barrel, muzzle, [](const Island&, const Vec3&) { return true; }) > clearance * clearance * 2;
    const bool isRoofed = coverOver(works, barrel, tube.tip, width * 0.04, [](const Island&) { return true; }) > 0.6;
    const Vec3 mount = barrel.turret != nullptr ? barrel.turret->centroid : tube.root();
    const double offCentre = std::hypot((mount.x - works.chassis.centre().x) / (width * 0.4),
                                        glm::dot(mount - tube.tip, tube.frame()[0]) / (width * 0.4));
    // A gun in the hull points ahead, and stands well out of it.
    const double exposed = barrel.isMounted ? glm::distance(trunnionsOf(works, barrel), tube.tip) : 0;
    if (tube.isFlat && (barrel.turret == nullptr || exposed < tube.length * 0.4 || offCentre > 0.6)) {
        return 0;
    }
    const bool suitsHull = barrel.isMounted && std::abs(tube.direction.z) > 0.7 && std::abs(tube.direction.x) < 0.35 &&
                           exposed > works.length() * 0.09 && tube.radius > width * 0.008;
    return tube.length / works.length() * std::sqrt(tube.radius * 2 / width) * std::exp(-offCentre * offCentre) *
           (barrel.turret != nullptr ? 1
            : suitsHull              ? 0.6
                                     : 0.08) *
           (isBlocked ? 0.15 : 1) * (isRoofed ? 0.1 : 1) * (isStub ? 0.2 : 1) *
           (works.hintOf(*barrel.pieces[0]) == Hint::Gun ? 2 : 1);
}

} // namespace

Mat3 levelFrame(const Vec3& direction) {
    return rotationAbout(axisY, glm::degrees(std::atan2(direction.x, direction.z)));
}

bool couldBeTurret(const Upperworks& works, const Island& island, const Mat3& frame) {
    const Vec3 chassis = works.chassis.size();
    const Vec3 rough = island.bounds.size();
    if (std::min(rough.x, rough.z) < chassis.x * 0.14 || rough.y < chassis.x * 0.04 ||
        island.centroid.y < works.chassis.min.y + chassis.y * 0.45 ||
        island.bounds.min.y < works.chassis.min.y + chassis.y * 0.12) {
        return false;
    }
    const Vec3 size = works.shape.boundsOf(island.triangles, frame).size();
    const double narrow = std::min(size.x, size.z);
    if (narrow < chassis.x * 0.14 || size.y < narrow * 0.12 || std::max(size.x, size.z) > narrow * 3.2 ||
        size.x * size.z > chassis.x * chassis.z * 0.72) {
        return false;
    }
    // A turret stands on something larger than itself.
    double areaBelow = 0;
    for (const Island& other : works.shape.islands()) {
        areaBelow += &other != &island && other.bounds.min.y < island.bounds.min.y + size.y * 0.3 ? other.area : 0;
    }
    return areaBelow > island.area * 0.7;
}

std::vector<FoundBarrel> findBarrels(const Upperworks& works) {
    constexpr std::size_t mostTried = 40;
    std::vector<FoundBarrel> tubes;
    for (const Island& island : works.shape.islands()) {
        if (largest(island.bounds.size()) >= works.length() * 0.035 &&
            island.bounds.max.y >= works.chassis.min.y + works.chassis.size().y * 0.3) {
            tubes.push_back({.pieces = {&island}});
        }
    }
    tbb::parallel_for_each(tubes, [&](FoundBarrel& barrel) {
        std::optional<Tube> tube = tubeOf(works.shape, barrel.pieces[0]->triangles);
        // Only a truly round island may be very thick, since a long turret also looks like a tube.
        const Range radiusShare{0.003, tube ? 0.15 : 0.18};
        tube = tube ? tube : stubOf(works, *barrel.pieces[0]);
        // A small turret is about as long as it is thick, and from the side could pass for a stub.
        if (tube && !discRadius(works.shape, *barrel.pieces[0], 1) && std::abs(tube->direction.y) < 0.9 &&
            radiusShare.contains(tube->radius / works.width())) {
            barrel.tube = *tube;
            barrel.score = tube->length * std::sqrt(tube->radius);
        }
    });
    const auto isNone = [](const FoundBarrel& barrel) { return barrel.score <= 0; };
    std::erase_if(tubes, isNone);
    std::ranges::stable_sort(tubes, std::greater(), &FoundBarrel::score);
    tubes.resize(std::min(tubes.size(), mostTried));
    std::vector<FoundBarrel> barrels;
    for (const FoundBarrel& forward : tubes) {
        const auto hasIt = [&](const FoundBarrel& other) {
            return std::ranges::count(other.pieces, forward.pieces[0]) > 0;
        };
        if (std::ranges::none_of(barrels, hasIt)) {
            followTube(works, barrels.emplace_back(forward));
        }
    }
    tbb::parallel_for_each(barrels, [&](FoundBarrel& forward) {
        FoundBarrel backward = forward;
        backward.tube = forward.tube.reversed();
        for (FoundBarrel* barrel : {&forward, &backward}) {
            if (isPlacedLikeAGun(works, barrel->tube)) {
                findMount(works, *barrel);
                barrel->score = scoreBarrel(works, *barrel);
            } else {
                barrel->score = 0;
            }
        }
        if (backward.score > forward.score) {
            forward = backward;
        }
    });
    std::erase_if(barrels, isNone);
    std::ranges::stable_sort(barrels, std::greater(), &FoundBarrel::score);
    return barrels;
}

TriangleList gunTriangles(const Upperworks& works, const FoundBarrel& barrel, const std::vector<FoundBarrel>& others) {
    const Tube& tube = barrel.tube;
    std::vector<const Island*> pieces = barrel.pieces;
    const double wall = glm::dot(trunnionsOf(works, barrel) - tube.tip, tube.direction);
    for (const FoundBarrel& other : others) {
        const Vec3 place = (other.tube.root() - tube.tip) * tube.frame();
        if (other.turret == barrel.turret && other.isMounted &&
            glm::dot(other.tube.direction, tube.direction) > 0.999 &&
            glm::length(Vec2(place)) < works.width() * (barrel.turret != nullptr ? 0.5 : 0.2) &&
            Range{0.6, 1.7}.contains(other.tube.radius / tube.radius) && other.tube.length > tube.length * 0.4) {
            pieces.insert(pieces.end(), other.pieces.begin(), other.pieces.end());
        }
    }
    const Vec3 mount = barrel.turret != nullptr ? tube.placeOf(works.shape, barrel.turret->triangles).size()
                                                : works.chassis.size() * Vec3(0.55, 0.5, 0.4);
    const double surround = std::max(tube.radius * 3, mount.x * 0.42);
    std::vector<std::pair<const Island*, Bounds>> near;
    std::vector<Bounds> carriers{
        {{-tube.radius * 1.3, -tube.radius * 1.3, wall}, {tube.radius * 1.3, tube.radius * 1.3, 0}}};
    for (const Island& island : works.shape.islands()) {
        if (&island != barrel.turret && mayTouchAxis(tube, island, surround) &&
            island.bounds.radius() < works.length() * 0.5) {
            const Bounds& place = near.emplace_back(&island, tube.placeOf(works.shape, island.triangles)).second;
            const bool ringsTheBore = place.min.x < 0 && place.max.x > 0 && place.min.y < 0 && place.max.y > 0;
            if (ringsTheBore && reachFromAxis(place) < surround && place.min.z > wall - mount.z * 0.3 &&
                place.max.z > wall - tube.radius && place.min.z < 0 &&
                (place.max.z < wall + mount.z * 0.6 || reachFromAxis(place) < tube.radius * 3.2)) {
                pieces.push_back(&island);
                carriers.push_back(place);
            }
        }
    }
    for (const auto& [island, place] : near) {
        const auto carries = [&, &own = place](const Bounds& carrier) {
            return carrier.grown(tube.radius * 0.4).contains(own.centre()) && own.radius() < carrier.radius() &&
                   own.max.z > wall && reachFromAxis(own) < reachFromAxis(carrier) + tube.radius * 1.5;
        };
        if (std::ranges::any_of(carriers, carries)) {
            pieces.push_back(island);
        }
    }
    std::ranges::sort(pieces);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    TriangleList triangles;
    for (const Island* piece : pieces) {
        append(triangles, piece->triangles);
    }
    return triangles;
}

Vec3 trunnionsOf(const Upperworks& works, const FoundBarrel& barrel) {
    const Tube& tube = barrel.tube;
    const Mat3 frame = tube.frame();
    // Rings of growing width are tried, since the wall has a hole where the mantlet is.
    for (const double share : {0.04, 0.09, 0.16}) {
        double wall = -infinity;
        for (const Island& island : works.shape.islands()) {
            const bool isMount = barrel.turret != nullptr ? &island == barrel.turret
                                                          : median(island.bounds.size()) > works.width() * 0.4;
            if (!isMount || !mayTouchAxis(tube, island, (tube.radius + works.width() * share) * 1.5) ||
                std::ranges::count(barrel.pieces, &island) > 0) {
                continue;
            }
            for (const Vec3& sample : island.samples) {
                const Vec3 place = (sample - tube.tip) * frame;
                if (std::abs(place.x) < tube.radius + works.width() * share &&
                    std::abs(place.y) < tube.radius + works.width() * share * 0.3 && place.z < 0) {
                    wall = std::max(wall, place.z);
                }
            }
        }
        if (wall > -tube.length - works.width() * 0.2) {
            return tube.tip + tube.direction * (wall - works.width() * 0.03);
        }
    }
    return tube.root();
}

} // namespace glacis::rig
